import { expect, it } from 'vitest';
import { samePoint } from '../../../src/core/grid';
import { POST } from '../../support/content';
import { Arena, attack, HP, OFFER, pack } from '../../support/descent';
import { floorsAlong, thingsOf } from '../../support/floors';
import { STANDARD_RULES } from '../../support/rules';
import { only } from '../../support/table';
import { flee, travel, WATCH, watched, watchWith, win } from '../../support/watch';

function guardedStairs() {
  const legend = { P: { ...pack({ rank: 'elite' }), Offer: { relics: OFFER } } };
  const table = watched(['@..$>', 'P....'], { legend });
  return table.set('P', 'Position', table.view.stairs);
}

it('stand on the stairs of the floors that have them, with a trait and a relic', () => {
  floorsAlong('sentries').forEach((snapshot, index) => {
    const { stairs } = snapshot.entities.floor.Floor;
    const { sentries: size, captain } = STANDARD_RULES.floors[index];
    if (captain) return;
    const sentries = thingsOf(snapshot)
      .filter(({ Pack, Position }) => Pack?.rank === 'elite' && samePoint(Position, stairs))
      .map(({ Pack, Offer }) => [Pack.monsters.length, 'trait' in Pack, Offer.relics.length]);
    expect(sentries).toEqual(size ? [[size, true, 3]] : []);
  });
});

it('leave alone a party that only passes by, and are in the cost of going down', () => {
  const table = guardedStairs();
  table.play(travel('$'));
  expect(table.view).toMatchObject({ scene: 'map', gold: 7, alarm: { stairs: { fights: ['P'] } } });
});

it('still hold the stairs after a flight, and give up their relic when beaten', () => {
  const table = guardedStairs();
  table.play(travel('P'));
  flee(table);
  expect(table.view.alarm.stairs.fights).toEqual(['P']);
  table.play(travel('P'));
  win(table);
  while (table.view.scene === 'draft') table.play(table.frame.actions[0]);
  expect(table.view).toMatchObject({ scene: 'relic-choice', offer: OFFER });
});

it.each([
  [undefined, 0, 0],
  [40, HP * 0.6, 0],
])(
  'where elites hold at %s, a blow that could kill anything leaves the leader %i HP, and a follower %i',
  (elitesHold, ...left) => {
    const ruleset = watchWith({ descent: { watch: { ...WATCH, elitesHold } } });
    const after = ['m1', 'm2'].map((id) => {
      const legend = { P: pack({ rank: 'elite', monsters: [POST, POST] }) };
      const table = new Arena(watched(['@...P'], { legend, ruleset }).game);
      table.play(travel('P'));
      table.set(id, 'Health', { current: HP, max: HP }).set('hero', 'Statuses', { might: 2 * HP });
      return only(table.hero(attack(id), 10), 'damage').find(({ target }) => target === id).hp;
    });
    expect(after).toEqual(left);
  },
);
