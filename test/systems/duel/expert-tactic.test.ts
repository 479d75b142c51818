import { describe, expect, it } from 'vitest';
import type { DuelFormat } from '../../../src/core/modes';
import { Random } from '../../../src/core/random';
import { expertTactic } from '../../../src/systems/duel/expert-tactic';
import type { Duellist } from '../../../src/systems/duel/situation';
import { CLASSIC_RULES } from '../../support/rules';

const FRESH: Duellist = { strength: 8, agility: 9, health: 50, stamina: 25 };
const TRIES = 100;

function attackShare(
  self: Partial<Duellist>,
  foe: Partial<Duellist>,
  format: DuelFormat = 'knockout',
) {
  const random = Random.stream('tactic', 'test');
  const situation = {
    ruleset: CLASSIC_RULES,
    round: 2,
    format,
    self: { ...FRESH, ...self },
    foe: { ...FRESH, ...foe },
  };
  const choices = Array.from({ length: TRIES }, () => expertTactic(situation, random));
  return choices.filter((choice) => choice === 'attack').length / TRIES;
}

describe("the Duel's expert", () => {
  it('strikes a foe who has to rest', () => {
    expect(attackShare({ health: 20 }, { health: 20, stamina: 1 })).toBe(1);
  });

  it('defends when one more exchange would lose', () => {
    expect(attackShare({ health: 14, stamina: 13 }, { health: 35, stamina: 7 })).toBe(0);
  });

  it('attacks when it is behind in the last round of a classic Duel', () => {
    expect(attackShare({ health: 27 }, { health: 33 }, 'classic')).toBe(1);
  });

  it('wears out a far stronger foe whose blows it can dodge', () => {
    const [self, foe] = [{ health: 30 }, { strength: 40, health: 15, stamina: 6 }];
    expect(attackShare({ ...self, agility: 60 }, foe)).toBe(0);
  });

  it('mixes its moves in a close call', () => {
    const healths = [10, 14, 18, 22, 26, 30, 34, 38];
    const shares = healths.flatMap((health) =>
      [0, 2, 4].map((gap) =>
        attackShare({ health, stamina: 13 }, { health: health + gap, stamina: 13 }),
      ),
    );
    expect(shares.some((share) => share > 0.1 && share < 0.9)).toBe(true);
  });
});
