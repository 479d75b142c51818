import { describe, expect, it } from 'vitest';
import type { PackState } from '../../../src/components/map';
import { BRUTE } from '../../support/content';
import { floor, move, pack, type Setting } from '../../support/descent';
import { CLASSIC_RULES } from '../../support/rules';
import { only } from '../../support/table';

const WAIT = { type: 'wait' } as const;

const withPack = (state: PackState, drawing: string[], setting?: Setting) =>
  floor(drawing, { ...setting, legend: { P: pack({ state, monsters: [BRUTE] }) } });

/** Waits until a battle begins, or for long enough that none will. */
function waitOut(table: ReturnType<typeof floor>) {
  const events = [];
  for (let turn = 0; turn < 150 && table.view.scene === 'map'; turn++)
    events.push(...table.play(WAIT));
  return events;
}

describe('a pack', () => {
  it('that sleeps is caught off guard, and one that is awake is not', () => {
    const ambush = (state: PackState) =>
      only(withPack(state, ['@P']).play(move('e')), 'battle-began')[0].ambush;
    expect([ambush('asleep'), ambush('wandering')]).toEqual([true, false]);
  });

  it('that sleeps wakes in time to a party within earshot, and comes for it', () => {
    const events = waitOut(
      withPack('asleep', [`@${'.'.repeat(CLASSIC_RULES.descent.packs.hearing - 1)}P`]),
    );
    expect(only(events, 'pack-woke')).toHaveLength(1);
    expect(only(events, 'battle-began')).toMatchObject([{ ambush: false }]);
  });

  it.each([`@${'.'.repeat(CLASSIC_RULES.descent.packs.hearing)}P`, '@+P'])(
    'sleeps on at %s',
    (row) => {
      expect(waitOut(withPack('asleep', [row]))).toEqual([]);
    },
  );

  it('that wanders moves about, but opens no door', () => {
    const table = withPack('wandering', ['@+...P', '##....']);
    const places = new Set<string>();
    for (let turn = 0; turn < 60; turn++) {
      table.play(WAIT);
      places.add(JSON.stringify(table.entity('P').Position));
    }
    expect(places.size).toBeGreaterThan(2);
    expect(table.view.map[1]).toBe('#.+     ');
  });

  it('that wanders gives chase when it sees the party', () => {
    const table = withPack('wandering', ['@..P']);
    expect(only(table.play(WAIT), 'stopped')).toMatchObject([{ reason: 'hunted', thing: 'P' }]);
  });

  it('that hunts comes through doors, and gives up when the trail is cold', () => {
    expect(only(waitOut(withPack('hunting', ['@+.P'])), 'battle-began')).toHaveLength(1);
    const lost = withPack('hunting', ['@#.P']);
    waitOut(lost);
    expect(lost.entity('P').Pack?.state).toBe('wandering');
  });

  it('that guards never stirs', () => {
    expect(waitOut(withPack('guarding', ['@P']))).toEqual([]);
  });

  it('is shown where it was last seen, until that place is seen empty', () => {
    const table = withPack('guarding', ['.#.', '.#.', '@.P']);
    table.play(move('n'));
    table.play(move('n'));
    table.set('P', 'Position', { x: 3, y: 1 }).play(WAIT);
    expect(table.view.things).toMatchObject([{ x: 3, y: 3, inSight: false }]);
    table.play(move('s'));
    table.play(move('s'));
    expect(table.view.things).toEqual([]);
  });
});

describe('the ground of a battle', () => {
  const flooded = (drawing: string[]) => {
    const table = withPack('guarding', drawing);
    const terrain = table.entity('floor').Floor?.terrain.map((row) => row.replaceAll('.', '~'));
    return table.set('floor', 'Floor', { terrain });
  };

  it.each([
    [['@P'], true, CLASSIC_RULES.descent.corridorReach],
    [['@P', '..'], false, null],
  ])('on %j is what the map said it would be', (drawing, corridor, reach) => {
    const table = flooded(drawing);
    expect(table.view.things[0].pack).toMatchObject({ ground: 'water', corridor });
    table.play(move('e'));
    expect(table.view).toMatchObject({ scene: 'battle', ground: 'water', reach });
  });

  it("is the party's own when a pack comes to it", () => {
    const table = withPack('hunting', ['@".P']);
    table.play(move('e'));
    waitOut(table);
    expect(table.view).toMatchObject({ scene: 'battle', ground: 'grass' });
  });
});
