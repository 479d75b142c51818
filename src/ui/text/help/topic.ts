import { type Text, span } from '../../widgets/text';

export interface Topic {
  id: string;
  title: string;
  /** Not yet wrapped. An empty one is a blank line. */
  paragraphs: Text[];
}

/** A paragraph that starts with the word it explains. */
export const defined = (term: string, meaning: Text): Text => [
  span(`${term}: `, 'heading'),
  meaning,
];

/** Puts a blank line between paragraphs. A list of lines stays together. */
export function topic(id: string, title: string, ...blocks: (string | Text[])[]): Topic {
  const paragraphs = blocks.flatMap((block, index) => [
    ...(index > 0 ? [''] : []),
    ...(typeof block === 'string' ? [block] : block),
  ]);
  return { id, title, paragraphs };
}
