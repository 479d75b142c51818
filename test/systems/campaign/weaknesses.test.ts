import { describe, expect, it } from 'vitest';
import type { Element } from '../../../src/core/elements';
import { cast, stage, winBattle } from '../../support/campaign';
import { damageTo, only } from '../../support/table';

const aimed = (
  type: 'check-vulnerability' | 'check-resistance' | 'special',
  wizard: Element = 'fire',
) => ({ type, wizard, target: 'm1' }) as const;

describe('a check', () => {
  it("teaches one fact about every monster of the target's level, and costs the turn", () => {
    const table = stage({ wizards: { fire: 5 }, monsters: [2, 1, 2] });
    expect(damageTo(table.play(aimed('check-vulnerability'), 1, 1, 1), 'fire')).toBe(3);
    expect(table.view.monsters).toMatchObject([
      { vulnerability: 'ice', resistance: null },
      { vulnerability: null, resistance: null },
      { vulnerability: 'ice', resistance: null },
    ]);
    expect(table.offered('check-vulnerability')).toMatchObject([{ target: 'm2' }]);
    expect(table.offered('check-resistance')).toHaveLength(3);
  });

  it('holds for the rest of the run', () => {
    const table = stage({ battle: 4, monsters: [2] });
    table.play(aimed('check-resistance'));
    winBattle(table);
    expect(table.view).toMatchObject({ battle: 5, phase: 'deploy' });
    expect(table.view.monsters[0]).toMatchObject({ vulnerability: null, resistance: 'necrotic' });
  });

  it('finds nothing on the boss', () => {
    const table = stage({ wizards: { fire: 5 }, monsters: [10] });
    table.play(aimed('check-vulnerability'));
    table.play(aimed('check-resistance'));
    expect(table.view.monsters[0]).toMatchObject({ vulnerability: 'none', resistance: 'none' });
  });

  it.each([
    ['radiant', 'check-vulnerability', 'check-resistance', 'vulnerable'],
    ['fire', 'check-resistance', 'check-vulnerability', 'resisted'],
  ] as const)(
    'is needed before a %s hit is said to be unusual',
    (wizard, right, wrong, affinity) => {
      const table = stage({ wizards: { [wizard]: 5 }, monsters: [3] });
      const hit = () => only(table.play(cast(wizard), 2), 'damage')[0].affinity;
      table.play(aimed(wrong, wizard));
      expect(hit()).toBeUndefined();
      table.play(aimed(right, wizard));
      expect(hit()).toBe(affinity);
    },
  );
});

describe('the special skill', () => {
  it('needs level 4, and is not offered against the boss', () => {
    expect(stage({ wizards: { fire: 3 } }).offered('special')).toEqual([]);
    expect(stage({ wizards: { fire: 4 } }).offered('special')).toEqual([aimed('special')]);
    expect(stage({ wizards: { fire: 5 }, monsters: [10] }).offered('special')).toEqual([]);
  });

  it('makes one monster vulnerable to an element that it resisted, and tells no secret', () => {
    const table = stage({ wizards: { fire: 5 }, monsters: [3, 3] });
    table.play(aimed('special'), 2, 2);
    const hit = (target: string) => only(table.play(cast('fire', 1, target), 4, 2, 2), 'damage')[0];
    expect(hit('m1')).toMatchObject({ amount: 8, affinity: 'vulnerable' });
    expect(hit('m2').amount).toBe(2);
    expect(table.view.monsters[0]).toMatchObject({ vulnerability: null, resistance: null });
  });

  it('keeps the old vulnerability, and does not double it twice', () => {
    const table = stage({ wizards: { fire: 5, radiant: 5 }, monsters: [3] });
    const twice = table.fork();
    table.play(aimed('special'));
    table.play({ type: 'swap', wizard: 'radiant' });
    expect(damageTo(table.play(cast('radiant'), 4), 'm1')).toBe(8);
    twice.play({ type: 'swap', wizard: 'radiant' });
    twice.play(aimed('special', 'radiant'));
    expect(damageTo(twice.play(cast('radiant'), 4), 'm1')).toBe(8);
  });

  it('is used once a battle by the whole party', () => {
    const table = stage({ wizards: { fire: 4, ice: 4 } });
    table.play(aimed('special'));
    table.play({ type: 'swap', wizard: 'ice' });
    expect(table.offered('special')).toEqual([]);
    winBattle(table);
    table.play({ type: 'deploy', wizard: 'ice' });
    expect(table.offered('special')).not.toEqual([]);
    expect(table.view.monsters[0].exposedTo).toEqual([]);
  });
});
