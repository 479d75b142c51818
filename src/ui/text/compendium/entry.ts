import type { Ruleset } from '../../../content/ruleset';
import { span, type Text } from '../../widgets/text';
import type { Topic } from '../help/topic';

/** What the entries are written for: the rules, and the floor that amounts are given for. */
export interface Reader {
  ruleset: Ruleset;
  depth: number;
}

/** One thing in the compendium. */
export interface Page extends Topic {
  /** Its line in the overview of its section. */
  gist: Text;
}

/** Paragraphs in blocks, with a blank line between one and the next. Empty ones are left out. */
export function page(
  kind: string,
  id: string,
  title: string,
  gist: Text,
  ...blocks: Text[][]
): Page {
  const kept = blocks.map((block) => block.filter((text) => text !== ''));
  const paragraphs = kept.flatMap((block) => (block.length > 0 ? ['', ...block] : [])).slice(1);
  return { id: `${kind}:${id}`, kind, title, gist, paragraphs };
}

export const aside = (text: string): Text => span(text, 'dim');

/** A section with no entries is left out. Its own text is an overview of them all. */
export function section(title: string, intro: string, pages: Page[]): Topic[] {
  if (pages.length === 0) return [];
  const lines = pages.map(({ title: name, gist }): Text => [span(`${name}: `, 'heading'), gist]);
  return [
    { id: title.toLowerCase(), title, paragraphs: [aside(intro), '', ...lines], topics: pages },
  ];
}
