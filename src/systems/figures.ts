import { idOf, type Entity, type World } from '../components/world';
import type { Reckoning } from '../components/world/tracer';
import type { Stat } from '../content/vocabulary/passives';
import { total, type Term } from '../core/figure';
import { holds } from './conditions';
import { growthOf, type Occasion } from './measures';
import { passivesOf } from './passives';

/** The changes that an owner's passives, and the ability in use, make to each stat on one occasion. */
export function modifiersOf(world: World, occasion: Occasion): (stat: Stat) => Term[] {
  const passives = occasion.owner === undefined ? [] : passivesOf(world, occasion.owner);
  if (occasion.ability) passives.unshift({ passive: occasion.ability });
  return (wanted) => {
    const terms: Term[] = [];
    for (const { passive, points = 0 } of passives) {
      for (const modifier of passive.modifiers ?? []) {
        const { stat, add = 0, perPoint = 0, percent, when } = modifier;
        if (stat === wanted && holds(world, when, occasion))
          terms.push({
            source: passive.name,
            add: add + perPoint * points + growthOf(world, modifier, occasion),
            percent,
            rounds: passive.spentOn ? 1 : passive.fades ? points : undefined,
          });
      }
    }
    return terms;
  };
}

/** What is taken from a hit or a block that the monsters expected. It comes after all else. */
export const forceTerms = ({ force }: Occasion): Term[] =>
  force === undefined ? [] : [{ source: 'expected', percent: force - 100 }];

/** A number that nothing changes but its owner's modifiers. */
export function modified(world: World, stat: Stat, base: number, occasion: Occasion): number {
  return total({ base, terms: modifiersOf(world, occasion)(stat) });
}

/** The total of a figure that the rules are about to use, told to whoever has asked why. */
export function reckon(world: World, unit: Entity, sum: Reckoning): number {
  const { what, from, figure } = sum;
  world.onSum?.({ what, from, unit: idOf(world, unit), figure });
  world.tracer?.reckoned(sum);
  return total(figure);
}
