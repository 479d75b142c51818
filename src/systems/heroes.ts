import type { Parts } from '../components';
import type { Ruleset } from '../content/ruleset';
import { rollDice, splitFaces, type Die } from '../core/dice';
import type { HeroStats } from '../core/modes';
import { Random } from '../core/random';

export interface RolledHero extends HeroStats {
  dice: Die[];
}

/** Each `slot` has a stream of its own, so one hero's dice never depend on another's. */
export function rollHero({ heroes }: Ruleset, seed: string, slot: string): RolledHero {
  const dice = rollDice(Random.stream(seed, `hero:${slot}`), heroes.dice);
  const { highest, others } = splitFaces(dice.map(({ value }) => value));
  return { strength: highest, agility: others, dice };
}

/** What every hero starts with, in any mode. */
export function heroParts(
  { heroes }: Ruleset,
  { strength, agility }: HeroStats,
  health = heroes.health,
): Parts {
  return {
    Attributes: { strength, agility },
    Health: { current: health, max: health },
    Stamina: { current: heroes.stamina, max: heroes.stamina },
  };
}
