import type { Ruleset } from '../../content/ruleset';
import type { ShownFrame } from '../../game/shown';
import { searchHelp } from '../text/help';
import { depthOf } from '../text/names';
import type { Text } from '../widgets/text';

/** With no query, the sections and how to search. Otherwise what was found. */
export function compendiumLines(ruleset: Ruleset, query: string, frame?: ShownFrame): Text[] {
  return searchHelp(ruleset, query, frame && depthOf(frame.view)).topics[0]?.paragraphs ?? [];
}
