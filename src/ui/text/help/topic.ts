import { type Text, span } from '../../widgets/text';

export interface Topic {
  id: string;
  title: string;
  /** Not yet wrapped. An empty one is a blank line. */
  paragraphs: Text[];
  /** What sort of thing it is about, which tells it from another of the same title. */
  kind?: string;
  /** Those that it leads to, if it is a section. */
  topics?: Topic[];
}

/** A paragraph that starts with the word it explains. */
export const defined = (term: string, meaning: Text): Text => [
  span(`${term}: `, 'heading'),
  meaning,
];

/** A paragraph, lines that stay together, or words with what each means. */
type Block = string | Text[] | Record<string, string>;

function linesOf(block: Block): Text[] {
  if (typeof block === 'string') return [block];
  return Array.isArray(block) ? block : Object.entries(block).map((term) => defined(...term));
}

/** Puts a blank line between blocks. */
export function topic(id: string, title: string, ...blocks: Block[]): Topic {
  return { id, title, paragraphs: blocks.flatMap((block) => ['', ...linesOf(block)]).slice(1) };
}
