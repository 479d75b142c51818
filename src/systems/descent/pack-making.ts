import { DESCENT_KINDS, monsterKind } from '../../content/monsters';
import { at } from '../../core/lists';
import type { Random } from '../../core/random';

const TWIN_PERCENT = 25;

function kindsAt(depth: number): string[] {
  return Object.keys(DESCENT_KINDS).filter((id) => {
    const { floors } = monsterKind(id);
    return floors !== null && depth >= floors.min && depth <= floors.max;
  });
}

/** The kinds in each of a floor's packs. No two packs have the same leader, or two helpers. */
export function rollPacks(random: Random, depth: number, sizes: readonly number[]): string[][] {
  const kinds = kindsAt(depth);
  const fighters = random.shuffled(kinds.filter((id) => !monsterKind(id).support));
  return sizes.map((size, index) => {
    const leader = at(fighters, index % fighters.length);
    const pack = [leader];
    while (pack.length < size) {
      const helped = pack.some((id) => monsterKind(id).support);
      pack.push(random.chance(TWIN_PERCENT) ? leader : random.pick(helped ? fighters : kinds));
    }
    return pack;
  });
}
