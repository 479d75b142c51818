import type { World } from '../components/world';
import type { Stat } from '../content/vocabulary/passives';
import { holds, type Occasion } from './conditions';
import { passivesOf } from './passives';

/** One change to a number, and the name of what made it. */
export interface Term {
  source: string;
  add?: number;
  percent?: number;
  /** How long it will last, if it comes from a status that fades. */
  rounds?: number;
}

/** A number with its reasons: a base, and each change to it. */
export interface Figure {
  base: number;
  terms: Term[];
  /** It never comes to less. The default is 0. */
  least?: number;
}

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

/** All that is added comes first. Then each percent is applied in turn, and rounded down. */
export function total({ base, terms, least = 0 }: Figure): number {
  let value = base;
  for (const { add = 0 } of terms) value += add;
  for (const { percent } of terms) if (percent) value = percentOf(value, 100 + percent);
  return Math.max(least, value);
}

/** The changes that an owner's relics, nature, mark and statuses make to each stat, on one occasion. */
export function modifiersOf(world: World, occasion: Occasion): (stat: Stat) => Term[] {
  const passives = occasion.owner === undefined ? [] : passivesOf(world, occasion.owner);
  return (wanted) => {
    const terms: Term[] = [];
    for (const { passive, points = 0 } of passives) {
      if (!passive.modifiers) continue;
      for (const { stat, add = 0, perPoint = 0, percent, when } of passive.modifiers) {
        if (stat === wanted && holds(world, when, occasion))
          terms.push({
            source: passive.name,
            add: add + perPoint * points,
            percent,
            rounds: passive.fades ? points : undefined,
          });
      }
    }
    return terms;
  };
}

/** A number that nothing changes but its owner's modifiers. */
export function modified(world: World, stat: Stat, base: number, occasion: Occasion): number {
  return total({ base, terms: modifiersOf(world, occasion)(stat) });
}
