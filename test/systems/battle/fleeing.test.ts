import { describe, expect, it } from 'vitest';
import { cast } from '../../support/campaign';
import { BRUTE, POST, STALKER } from '../../support/content';
import { arena, BLOW, HP, use } from '../../support/descent';
import { CLASSIC_RULES } from '../../support/rules';
import { only } from '../../support/table';

const FLEE = { type: 'flee' } as const;

describe('fleeing', () => {
  it('costs the blows that were shown, and the gold that was named', () => {
    const table = arena([BRUTE, STALKER], { gold: 100 });
    expect(table.view.fleeCost).toBe(CLASSIC_RULES.descent.fleeing.goldPercent);
    table.play(FLEE);
    expect(table.view).toMatchObject({
      scene: 'map',
      gold: 100 - CLASSIC_RULES.descent.fleeing.goldPercent,
      hero: { hp: HP - BLOW },
      wizards: [{ hp: HP - BLOW }],
    });
  });

  it('can be fatal', () => {
    const table = arena([BRUTE]).setHp('hero', BLOW);
    table.play(FLEE);
    expect(table.frame.ending).toEqual({ outcome: 'lost', cause: 'slain', by: BRUTE });
  });

  it('leaves the slain dead and the rest dazed, and they meet you again at full HP', () => {
    const table = arena([BRUTE, POST]).setHp('m1', 1).setHp('m2', 1);
    table.wizard(cast('fire'));
    expect(only(table.play(FLEE), 'experience')).toMatchObject([{ amount: 1 }]);
    expect(table.entity('P').Pack).toMatchObject({
      state: 'dazed',
      timer: CLASSIC_RULES.descent.packs.dazedTurns,
    });
    table.play({ type: 'move', direction: 'e' });
    expect(table.view.monsters).toMatchObject([{ kind: POST, hp: table.monster()?.maxHp }]);
  });

  it('behind smoke is free and immediate', () => {
    const table = arena([BRUTE], { gold: 100, items: { 'smoke-pellet': 1 } });
    table.play(use('smoke-pellet'));
    expect(table.view).toMatchObject({ scene: 'map', gold: 100, hero: { hp: HP } });
  });

  it.each(['lair', 'last-stand'] as const)('is not possible in a %s, even with smoke', (rules) => {
    const table = arena([BRUTE], { rules, items: { 'smoke-pellet': 1 } });
    expect([
      ...table.offered('flee'),
      ...table.offered('use'),
      ...table.offered('forfeit'),
    ]).toEqual([]);
  });
});
