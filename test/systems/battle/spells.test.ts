import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../../src/core/elements';
import { cast } from '../../support/campaign';
import { kindNamed, POST } from '../../support/content';
import { arena, type Arena } from '../../support/descent';
import { CLASSIC_RULES } from '../../support/rules';
import { only } from '../../support/table';

const STRANGER = kindNamed('stranger', { family: 'oozes' });
const CHECK = { type: 'check', wizard: 'fire', target: 'm1' } as const;

const hit = (table: Arena, ...action: Parameters<Arena['wizard']>) =>
  only(table.wizard(...action), 'damage')[0];

describe('a spell in the Descent', () => {
  it('ignores armour', () => {
    expect(hit(arena([POST], { armour: 50 }), cast('fire'), 4).amount).toBe(4);
  });

  it('is doubled by a vulnerability only once that is known', () => {
    const table = arena([POST]).set('run', 'Weaknesses', {
      vermin: { vulnerability: 'fire', resistance: 'ice' },
    });
    expect(hit(table, cast('fire'), 4).amount).toBe(4);
    table.wizard(CHECK);
    expect(hit(table, cast('fire'), 4)).toMatchObject({ amount: 8, affinity: 'vulnerable' });
  });

  it('is halved by a resistance from the start, but says so only once that is known', () => {
    const table = arena([POST]).set('run', 'Weaknesses', {
      vermin: { vulnerability: 'ice', resistance: 'fire' },
    });
    const blind = hit(table, cast('fire'), 4);
    expect([blind.amount, blind.affinity]).toEqual([2, undefined]);
    table.wizard(CHECK);
    expect(hit(table, cast('fire'), 4)).toMatchObject({ amount: 2, affinity: 'resisted' });
  });

  it.each([
    ['grass', 'fire'],
    ['water', 'ice'],
    ['grave', 'necrotic'],
    ['shrine', 'radiant'],
    ['stone', null],
  ] as const)('on %s is stronger for %s alone', (ground, favoured) => {
    for (const wizard of ELEMENTS) {
      const { amount } = hit(arena([POST], { ground, wizards: [wizard] }), cast(wizard, 2), 10);
      expect(amount).toBe(
        10 + (wizard === favoured ? Math.floor(CLASSIC_RULES.descent.groundBonusPercent / 10) : 0),
      );
    }
  });
});

it('one check tells both facts about a whole family, and fills in the bestiary', () => {
  const facts = { vulnerability: 'radiant', resistance: 'ice' };
  const table = arena([POST, POST, STRANGER]).set('run', 'Weaknesses', { vermin: facts });
  table.wizard(CHECK);
  expect(table.view.monsters).toMatchObject([
    facts,
    facts,
    { vulnerability: null, resistance: null },
  ]);
  expect(table.view.bestiary).toEqual({
    kinds: [POST, STRANGER.name],
    families: { vermin: facts },
  });
  expect(table.toWizard().offered('check')).toEqual([{ ...CHECK, target: 'm3' }]);
});
