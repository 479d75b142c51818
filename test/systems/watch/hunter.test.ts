import { expect, it } from 'vitest';
import { move } from '../../support/descent';
import { only } from '../../support/table';
import { flee, strikeDown, WATCH, watched, win } from '../../support/watch';

const { hunterEvery, marks } = WATCH;

function hunted() {
  const ruleset = watched(['@']).game.ruleset;
  const relics = Object.keys(ruleset.relics).filter((id) =>
    ruleset.relic(id).triggers?.every(({ on }) => on === 'victory'),
  );
  const table = watched([`@${'.'.repeat(60)}>`], { alarm: marks.hunted - 2, relics });
  table.play(move('e'));
  const before = { score: table.game.score(), run: table.entity('run') };
  const events = table.play({ type: 'descend' });
  return { table, events, before };
}

const stepsToNext = (table) => only(table.play({ type: 'descend' }), 'walked')[0].steps;

it('comes on the step that reaches its mark, led by an elite with a trait', () => {
  const { table, events } = hunted();
  expect(only(events, 'walked')).toMatchObject([{ steps: 1 }]);
  expect(only(events, 'stopped')).toMatchObject([{ reason: 'battle', thing: 'hunter' }]);
  expect(table.entity('m1').Elite.family).toMatch(/ elites$/);
});

it('pays nothing when it is beaten, and makes no noise, so the next is a whole wait away', () => {
  const { table, before } = hunted();
  win(table);
  const { Satchel, Tally, Renown } = table.entity('run');
  expect({ Satchel, Tally }).toEqual({ Satchel: before.run.Satchel, Tally: before.run.Tally });
  expect([Renown, table.game.score()]).toEqual([undefined, before.score]);
  expect(table.view).toMatchObject({ scene: 'map', things: [] });
  expect(stepsToNext(table)).toBe(hunterEvery);
});

it('is soon back after a flight, which pays nothing, though the party does get on', () => {
  const { table, before } = hunted();
  strikeDown(table, 'm2');
  flee(table);
  expect([table.entity('run').Renown, table.game.score()]).toEqual([undefined, before.score]);
  expect(stepsToNext(table)).toBe(hunterEvery / 4);
});

it('never catches the party on the stairs', () => {
  const table = watched(['@>.'], { alarm: marks.hunted });
  table.play(move('e'));
  expect(table.view.scene).toBe('map');
  table.play(move('e'));
  expect(table.view.scene).toBe('battle');
});
