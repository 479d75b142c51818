import { expect, it } from 'vitest';
import { BRUTE, POST, STALKER } from '../../support/content';
import { pack } from '../../support/descent';
import { only } from '../../support/table';
import {
  clearOffers,
  dally,
  flee,
  strikeDown,
  travel,
  WATCH,
  watched,
  win,
} from '../../support/watch';

const { round } = WATCH.joining;

/** A battle with P in the given round. Q stands near, beside some gold. */
function battle(inRound: number, own = [POST], alarm = 0) {
  const legend = { P: pack({ monsters: own }, 3), Q: pack({ monsters: [BRUTE, STALKER] }, 5) };
  const table = watched(['@..P....Q$'], { legend, alarm });
  table.play(travel('P'));
  while (table.view.round < inRound) dally(table);
  return table;
}

const packsOn = ({ view }) =>
  Object.fromEntries(view.things.filter((it) => it.pack).map((it) => [it.id, it.pack.monsters]));

it('names the ally beforehand: the nearest pack in range, and none behind a door', () => {
  const allies = (row: string) =>
    watched([row], { legend: { Q: pack(), T: pack() } }).view.things.map((it) => it.pack.ally);
  expect(allies('@..P...Q.T')).toEqual(['Q', 'T', 'Q']);
  expect(allies('@..P.....Q')).toEqual([undefined, undefined]);
  expect(allies('@..P.+.Q')).toEqual([undefined, undefined]);
});

it('says who is coming, and they come in that round with a move to show', () => {
  const table = battle(round - 1);
  expect(table.view.coming).toEqual({ kinds: [BRUTE, STALKER], round });
  expect(only(dally(table), 'reinforced')).toHaveLength(2);
  expect(table.view.coming).toBeUndefined();
  expect(table.view.monsters[1]).toMatchObject({ kind: BRUTE, intent: { name: 'hits' } });
});

it('they wait for room, and are as roused as the rest', () => {
  const most = watched(['@']).game.ruleset.descent.mostMonsters;
  const table = battle(round, Array(most).fill(POST), WATCH.marks.roused);
  expect(table.view.coming.kinds).toHaveLength(2);
  strikeDown(table, 'm1');
  dally(table);
  expect(table.view.coming.kinds).toEqual([STALKER]);
  expect(table.statuses(`m${most + 1}`)).toEqual({ might: 2 });
});

it.each([
  [1, { Q: [BRUTE, STALKER] }, 3],
  [round, {}, 8],
])('a win in round %i leaves %j, and pays for those who were beaten', (inRound, left, gold) => {
  const table = battle(inRound);
  win(table);
  expect(table.view.gold).toBe(gold);
  clearOffers(table);
  expect(packsOn(table)).toEqual(left);
});

it.each([1, round])('after a flight in round %i, each pack is at its own post', (inRound) => {
  const table = battle(inRound);
  flee(table);
  expect(packsOn(table)).toEqual({ P: [POST], Q: [BRUTE, STALKER] });
});

it('those of either pack who were slain before a flight stay slain', () => {
  const table = battle(round);
  strikeDown(table, 'm1', 'm2');
  flee(table);
  expect(packsOn(table)).toEqual({ Q: [STALKER] });
});
