import type { Ruleset } from '../../content/ruleset';
import { hasCaptain } from '../../content/schema/monsters';
import type { Region } from '../../content/schema/world';
import { at, best } from '../../core/lists';
import type { Random } from '../../core/random';

const TWIN_PERCENT = 25;

function kindsAt(ruleset: Ruleset, depth: number): string[] {
  return Object.keys(ruleset.monsters).filter((id) => {
    const { floors } = ruleset.monster(id);
    return floors !== null && depth >= floors.min && depth <= floors.max;
  });
}

/** The kinds in each of a floor's packs. No two packs have the same leader, or two helpers. */
export function rollPacks(
  ruleset: Ruleset,
  random: Random,
  depth: number,
  sizes: readonly number[],
): string[][] {
  const kinds = kindsAt(ruleset, depth);
  const fighters = random.shuffled(kinds.filter((id) => !ruleset.monster(id).support));
  return sizes.map((size, index) => {
    const leader = at(fighters, index % fighters.length);
    const pack = [leader];
    while (pack.length < size) {
      const helped = pack.some((id) => ruleset.monster(id).support);
      pack.push(random.chance(TWIN_PERCENT) ? leader : random.pick(helped ? fighters : kinds));
    }
    return pack;
  });
}

/** The same from a region's own packs. None comes twice while another of its size is left. */
export function pickPacks(
  ruleset: Ruleset,
  { packs }: Region,
  random: Random,
  sizes: readonly number[],
): string[][] {
  const deck = random.shuffled(packs.filter((pack) => !hasCaptain(ruleset, pack)));
  return sizes.map((size) => {
    const pack = best(deck, ({ length }) => -Math.abs(length - size)) ?? [];
    deck.push(...deck.splice(deck.indexOf(pack), 1));
    return [...pack];
  });
}

/** A captain with one of its escorts, if the region has any. */
export function pickCaptain(
  ruleset: Ruleset,
  { packs }: Region,
  random: Random,
): string[] | undefined {
  const led = packs.filter((pack) => hasCaptain(ruleset, pack));
  return led.length > 0 ? [...random.pick(led)] : undefined;
}
