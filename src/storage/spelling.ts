import { distance } from 'fastest-levenshtein';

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

/** One wrong letter, or two if they are swapped or the word is long. Another number is another word. */
function isSlip(typed: string, word: string): boolean {
  const digits = (text: string): string => text.replace(/\D/g, '');
  const letters = (text: string): string => [...text].sort().join('');
  if (typed.length < 3 || typed[0] !== word[0] || digits(typed) !== digits(word)) return false;
  return distance(typed, word) <= (typed.length > 6 || letters(typed) === letters(word) ? 2 : 1);
}

/** The word that `text` is a misspelling of, if there is just one. A wrong guess misleads. */
export function meantWord(text: string, words: readonly string[]): string | undefined {
  const typed = fold(text.slice(0, 100));
  const close = words.filter((word) => isSlip(typed, fold(word)));
  return matchWord(text, words) ?? (close.length === 1 ? close[0] : undefined);
}

/** A sentence that offers the word which was meant, or else `advice`. */
export function suggestion(text: string, words: readonly string[], advice: string): string {
  const word = meantWord(text, words);
  return word === undefined ? advice : `Did you mean "${word}"?`;
}
