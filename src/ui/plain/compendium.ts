import type { Ruleset } from '../../content/ruleset';
import type { ShownFrame } from '../../game/shown';
import { quote } from '../../storage/text';
import { compendium, searchCompendium } from '../text/compendium';
import type { Topic } from '../text/help';
import type { Text } from '../widgets/text';

const OTHER_MATCHES = 20;

const inFull = ({ title, paragraphs }: Topic): Text[] => [
  `${title}:`,
  ...paragraphs.filter((text) => text !== ''),
];

/** With no query, the sections and how to search. Otherwise the best match in full. */
export function compendiumLines(ruleset: Ruleset, query: string, frame?: ShownFrame): Text[] {
  const sections = compendium(ruleset, frame?.view);
  if (query.trim() === '') {
    const titles = sections.map(({ title }) => title.toLowerCase());
    return [
      `The compendium has these sections: ${titles.join(', ')}.`,
      'Type compendium and a section, a name, or any word of a rule, as in "compendium poison".',
    ];
  }
  const found = searchCompendium(sections, query).topics;
  const [best] = found;
  if (!best) return [`The compendium has nothing on ${quote(query)}. Try one word.`];
  // Nothing that could be typed would tell two of one name apart, so both are given.
  const alike = found.filter(({ title }) => title === best.title);
  const others = [...new Set(found.map(({ title }) => title))].slice(1);
  const more = others.length > OTHER_MATCHES ? `; and ${others.length - OTHER_MATCHES} more` : '';
  return [
    ...alike.flatMap(inFull),
    ...(others.length > 0
      ? [`See also: ${others.slice(0, OTHER_MATCHES).join('; ')}${more}.`]
      : []),
  ];
}
