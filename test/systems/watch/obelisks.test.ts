import { describe, expect, it } from 'vitest';
import { makeBot } from '../../../src/bots/registry';
import type { Snapshot } from '../../../src/components/world/stored';
import { percent } from '../../../src/content/shorthand';
import { trait } from '../../../src/content/standard/traits';
import { restoreGame } from '../../../src/game/game';
import { positionOf } from '../../../src/game/view/position';
import { BRUTE, POST } from '../../support/content';
import { move, newStandard, pack } from '../../support/descent';
import { floorsAlong, thingsOf } from '../../support/floors';
import { STANDARD_RULES } from '../../support/rules';
import { worldOf, type Table } from '../../support/table';
import {
  clearOffers,
  flee,
  strikeDown,
  travel,
  WATCH,
  watched,
  watchWith,
  win,
} from '../../support/watch';

const ruleset = watchWith({
  statuses: {
    fierce: trait('fierce', { modifiers: [percent('blow-damage', 100)] }),
    testy: trait('testy', { modifiers: [percent('blow-damage', 5)] }),
  },
});

const obelisk = (what: string) => ({ Thing: { kind: 'obelisk', what, gold: 0 } }) as const;

/** `K` keeps the stairs, and `F` and `T` are obelisks. */
function lair(drawing: string, rank: 'boss' | 'elite' = 'boss', alarm = 0) {
  const legend = {
    F: obelisk('fierce'),
    T: obelisk('testy'),
    K: pack({ rank, monsters: rank === 'boss' ? [BRUTE] : [POST, POST] }),
  };
  const table = watched([drawing], { legend, ruleset, depth: 6, alarm });
  const stairs = table.entity('K').Position;
  const terrain = table
    .entity('floor')
    .Floor.terrain.with(1, `#${drawing.replace(/[^K]/g, '.').replace('K', '>')}#`);
  return table.set('floor', 'Floor', { stairs, terrain }).set('floor', 'Memory', { rows: terrain });
}

const thing = (table: Table, id: string) => table.view.things.find((it) => it.id === id);

describe('an obelisk', () => {
  it('gives its boon to each monster on the stairs, and to nobody else', () => {
    const table = lair('FT@....K', 'elite');
    expect(thing(table, 'K').pack.boons).toEqual(['fierce', 'testy']);
    table.play(travel('K'));
    expect([table.statuses('m1'), table.statuses('m2')]).toEqual([
      { fierce: 1, testy: 1 },
      { fierce: 1, testy: 1 },
    ]);

    const other = lair('FP....@....K');
    expect(thing(other, 'P').pack.boons).toBeUndefined();
    other.play(travel('P'));
    expect(other.statuses('m1')).toEqual({});
  });

  it('is broken for the alarm that was shown, and its boon is gone for good', () => {
    const table = lair('TF.@....K');
    const { alarm } = thing(table, 'F').trip;
    expect(table.play(travel('F'))).toContainEqual({ type: 'obelisk-broken', boon: 'fierce' });
    expect([alarm, table.view.alarm.level]).toEqual(Array(2).fill(2 + WATCH.noise.obelisk));
    table.play(travel('K'));
    expect(table.statuses('m1')).toEqual({ testy: 1 });
  });

  it('is left alone by a party that is only passing, and broken by a step of its own', () => {
    const table = lair('$F@....K');
    table.play(travel('$'));
    expect(table.view.alarm.level).toBe(2);
    table.play(move('e'));
    expect(thing(table, 'F')).toBeUndefined();
  });

  it('crumbles with its keeper, and not with another pack', () => {
    const table = lair('FP....@....K');
    const standsAfter = (id: string) => {
      table.play(travel(id));
      win(table);
      clearOffers(table);
      return thing(table, 'F') !== undefined;
    };
    expect([standsAfter('P'), standsAfter('K')]).toEqual([true, false]);
  });

  it.each([
    ['m1', false],
    ['m2', true],
  ])('after a flight from sentries whose %s is slain, stands: %s', (id, stands) => {
    const table = lair('F@....K', 'elite');
    table.play(travel('K'));
    strikeDown(table, id);
    flee(table);
    expect(thing(table, 'F') !== undefined).toBe(stands);
  });

  it("is in the coach's position, even during a battle", () => {
    const table = lair('FP....@....K');
    table.play(travel('P'));
    expect(positionOf(worldOf(table.game)).floor.boons).toEqual(['fierce']);
  });

  it('draws the expert to the worse boon, when there is time for one', () => {
    const choice = (drawing: string) => {
      const { game } = lair(drawing, 'boss', WATCH.marks.hunted - 24).setHp('hero', 60);
      return makeBot('descent', 'expert', { seed: '' })(game);
    };
    expect(['F..@..T....K', 'T..@..F....K'].map(choice)).toEqual([travel('F'), travel('F')]);
  });
});

describe('the obelisks of a run', () => {
  const obelisksOn = (floor: Snapshot) =>
    thingsOf(floor).filter(({ Thing }) => Thing.kind === 'obelisk');
  const boonsOn = (floor: Snapshot) => obelisksOn(floor).map(({ Thing }) => Thing.what);
  const runs = Array.from({ length: 12 }, (_, seed) => floorsAlong(`obelisks-${seed}`));

  it('stand on floors 6, 8, 9 and 10, with one boon of each list', () => {
    for (const floors of runs) {
      expect(floors.map((it) => boonsOn(it).length)).toEqual([0, 0, 0, 0, 0, 3, 0, 3, 3, 3]);
      for (const list of STANDARD_RULES.boons)
        expect(new Set(floors.flatMap(boonsOn).filter((id) => list.includes(id))).size).toBe(4);
    }
  });

  it("can all be reached, and never hold the keeper's own trait", () => {
    for (const floor of runs.flat().filter((it) => boonsOn(it).length > 0)) {
      const { things } = restoreGame(floor, STANDARD_RULES).frame().view;
      expect(things.filter(({ kind, trip }) => kind === 'obelisk' && trip)).toHaveLength(3);
      const { boons, trait } = things.find(({ pack }) => pack?.boons).pack;
      expect(boons).not.toContain(trait);
    }
  });

  it('are the same for any party on the same route', () => {
    const other = newStandard('obelisks-0', 'gambler', ['necrotic', 'radiant']);
    expect(floorsAlong('obelisks-0', 'obelisks-0', other).map(obelisksOn)).toEqual(
      runs[0].map(obelisksOn),
    );
  });
});
