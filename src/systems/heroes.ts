import type { Components } from '../components/world';
import { HERO_DICE, HERO_HEALTH, HERO_STAMINA } from '../content/heroes';
import { rollDice, splitDice, type Die } from '../core/dice';
import type { HeroStats } from '../core/modes';
import { Random } from '../core/random';

export interface RolledHero extends HeroStats {
  dice: Die[];
}

/** Each `slot` has a stream of its own, so one hero's dice never depend on another's. */
export function rollHero(seed: string, slot: string): RolledHero {
  const dice = rollDice(Random.stream(seed, `hero:${slot}`), HERO_DICE);
  const { highest, others } = splitDice(dice);
  return { strength: highest, agility: others, dice };
}

/** What every hero starts with, in any mode. */
export function heroParts({ strength, agility }: HeroStats): Partial<Components> {
  return {
    Attributes: { strength, agility },
    Health: { current: HERO_HEALTH, max: HERO_HEALTH },
    Stamina: { current: HERO_STAMINA, max: HERO_STAMINA },
  };
}
