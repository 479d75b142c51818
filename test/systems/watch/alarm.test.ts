import { expect, it } from 'vitest';
import { give } from '../../../src/content/shorthand';
import { move, pack, use } from '../../support/descent';
import { only } from '../../support/table';
import {
  clearOffers,
  DEN,
  flee,
  travel,
  WATCH,
  watched,
  watchWith,
  win,
} from '../../support/watch';

const { marks, noise } = WATCH;
const ASLEEP = { legend: { P: pack({ state: 'asleep' }) } };

it('rises by one for a step or a wait, and by more for a visit or a battle', () => {
  const table = watched(['@.C......P']);
  table.play(move('e'));
  table.play({ type: 'wait' });
  expect(table.view.alarm.level).toBe(2);
  table.play(travel('C'));
  table.play({ type: 'leave' });
  expect(table.view.alarm.level).toBe(3 + noise.visit);
  table.play(travel('P'));
  flee(table);
  table.play(travel('P'));
  win(table);
  clearOffers(table);
  expect(table.view.alarm.level).toBe(7 + noise.visit + 2 * noise.battle);
});

it.each(Object.entries(marks))('says once that it has come to %s', (mark, level) => {
  const table = watched(['@...'], { alarm: level - 1 }).set('floor', 'Alarm', { hunterAt: 999 });
  expect(only(table.play(move('e')), 'alarm-marked')).toEqual([{ type: 'alarm-marked', mark }]);
  expect(only(table.play(move('e')), 'alarm-marked')).toEqual([]);
});

it.each([
  [marks.awake - 2, true],
  [marks.awake - 1, false],
])('at %i, a step before a battle leaves it an ambush: %s', (alarm, ambush) => {
  const events = watched(['@...P'], { ...ASLEEP, alarm }).play(travel('P'));
  expect(only(events, 'battle-began')).toMatchObject([{ ambush }]);
});

it('lets the packs sleep again when it falls, and never falls below nothing', () => {
  const hush = { name: 'Hush', glyph: '?', flavour: '', price: 1, weight: 1, usable: 'map' };
  const ruleset = watchWith({
    items: { hush: { ...hush, effects: [{ do: 'alarm', amount: -500 }] } },
  });
  const table = watched(['@.....P'], {
    ...ASLEEP,
    ruleset,
    alarm: marks.awake - 1,
    items: { hush: 1 },
  });
  table.play(move('e'));
  expect(table.view.things[0].pack.state).toBe('guarding');
  table.play(use('hush'));
  expect(table.view).toMatchObject({
    alarm: { level: 0 },
    things: [{ pack: { state: 'asleep' } }],
  });
});

it('rouses the monsters from its second mark on', () => {
  const statusesAt = (alarm: number) => {
    const table = watched(['@..P'], { alarm });
    table.play(travel('P'));
    return table.statuses('m1');
  };
  expect(statusesAt(marks.roused - 1)).toEqual({});
  expect(statusesAt(marks.roused)).toEqual({ might: 2 });
});

it("a relic makes no more of a region's hazard, or of a rung", () => {
  const ruleset = watchWith({
    regions: { den: { ...DEN, hazard: [give('monsters', 'ward', 2)] } },
    ladder: [
      { name: 'Rung', triggers: [{ on: 'battle-start', effects: [give('monsters', 'might', 1)] }] },
    ],
    relics: {
      ladle: { name: 'Ladle', glyph: '%', flavour: '', modifiers: [{ stat: 'dose', add: 5 }] },
    },
  });
  const table = watched(['@..P'], { ruleset, relics: ['ladle'] }).set('hero', 'Difficulty', {
    rung: 1,
  });
  table.play(travel('P'));
  expect(table.statuses('m1')).toEqual({ ward: 2, might: 1 });
});

it('content that acts on roaming packs is refused under a watch', () => {
  const traps = {
    gong: { name: 'Gong', glyph: '^', flavour: '', effects: [{ do: 'wake-packs' }] },
  };
  expect(() => watchWith({ traps })).toThrow(
    'traps.gong: "wake-packs" means nothing under a watch',
  );
});
