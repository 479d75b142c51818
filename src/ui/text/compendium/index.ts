import type { Ruleset } from '../../../content/ruleset';
import type { View } from '../../../game/views';
import { type Findings, search } from '../help/search';
import type { Topic } from '../help/topic';
import { buildSections } from './builds';
import { worldSections } from './world';

const NOTHING_LEARNED = { depth: 1, bestiary: { kinds: [], families: {} } };

/** Everything in a ruleset, by section. A Descent's view gives the floor, and what has been checked. */
export function compendium(ruleset: Ruleset, view?: View): Topic[] {
  const { depth, bestiary } = view && 'bestiary' in view ? view : NOTHING_LEARNED;
  const reader = { ruleset, depth, bestiary };
  return [...buildSections(reader), ...worldSections(reader)];
}

/** A section holds every word of its entries, so it is found only by its title. */
export function searchCompendium(sections: readonly Topic[], query: string): Findings {
  const phrase = query.trim().toLowerCase();
  const named = sections.filter(({ id }) => ` ${id}`.includes(` ${phrase}`));
  return search([...named, ...sections.flatMap(({ topics = [] }) => topics)], phrase);
}
