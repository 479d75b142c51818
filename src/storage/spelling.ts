import { closest } from 'fastest-levenshtein';

/** Letter case and width, spaces, hyphens and underscores make no difference to a word. */
function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function matchWord<Word extends string>(
  text: string,
  words: readonly Word[],
): Word | undefined {
  return words.find((word) => fold(word) === fold(text));
}

export function nearestWord(text: string, words: readonly string[]): string {
  return closest(text.slice(0, 100).toLowerCase(), words);
}
