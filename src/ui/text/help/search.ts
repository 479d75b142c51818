import { closest, distance } from 'fastest-levenshtein';
import { plainText } from '../../widgets/text';
import type { Topic } from './topic';

const FILLERS = new Set(
  'a an and are can do does how i in is it mean means my of the to what when why'.split(' '),
);

/** Other games' words, and other spellings, with this game's own. */
// prettier-ignore
const OUR_WORDS = new Map(Object.entries({
  armor: 'armour', color: 'colour', colors: 'colour', defense: 'defend', defence: 'defend',
  xp: 'experience', exp: 'experience', mana: 'slot', mp: 'slot', potion: 'draught',
  potions: 'draught', inventory: 'item', money: 'gold', shop: 'merchant', retreat: 'flee',
  enemy: 'monster', enemies: 'monster', dead: 'death', dying: 'death',
  permadeath: 'death', weakness: 'fears', vulnerability: 'fears', vulnerable: 'fears',
  condition: 'status', conditions: 'status', upgrade: 'improved', card: 'technique',
  options: 'settings', config: 'settings',
  autoexplore: 'explore', autofight: 'fight', food: 'hunger', morgue: 'summary',
  chardump: 'summary', regen: 'healing', regenerate: 'healing', resurrect: 'revive',
  weapon: 'equipment', weapons: 'equipment', wield: 'equipment', identify: 'equipment',
  drop: 'equipment', quaff: 'item', stealth: 'asleep', sneak: 'asleep', legend: 'map',
}));

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+|[^\s\p{L}\p{N}]/gu) ?? [];

/** A word is found at the start of another, so dropping its ending is enough to find its kin. */
const stemOf = (word: string): string => word.replace(/(?<=\p{L}{4})(ing|ed|s)$/u, '');

const indexed = new WeakMap<Topic, string[]>();

function wordsIn(topic: Topic): string[] {
  const words =
    indexed.get(topic) ?? wordsOf([topic.title, ...topic.paragraphs.map(plainText)].join(' '));
  indexed.set(topic, words);
  return words;
}

const holds = (words: readonly string[], stem: string): boolean =>
  words.some((word) => word.startsWith(stem));

function corrected(word: string, vocabulary: string[]): string {
  if (holds(vocabulary, stemOf(word)) || word.length < 5) return word;
  const nearest = closest(word, vocabulary);
  return distance(word, nearest) <= (word.length < 7 ? 1 : 2) ? nearest : word;
}

export interface Findings {
  /** Best first. */
  topics: Topic[];
  /** What was looked for in the end, in lower case. */
  stems: string[];
}

/** The topics that hold every word of a query. It forgives filler, endings and a slip of the finger. */
export function search(topics: readonly Topic[], query: string): Findings {
  const pages = topics.map((topic) => ({ topic, words: wordsIn(topic) }));
  const vocabulary = [...new Set(pages.flatMap(({ words }) => words))];
  const typed = wordsOf(query.replace('run away', 'flee').replace(/(?<=\p{L})[?!.]+\s*$/u, ''));
  const meant = typed.filter((word) => !FILLERS.has(word));
  const sought = (meant.length > 0 ? meant : typed).map(
    (word) => OUR_WORDS.get(word) ?? corrected(word, vocabulary),
  );
  const stems = sought.map(stemOf);

  const rank = ({ id, title }: Topic, words: string[]): number => {
    const heading = wordsOf(title).filter((word) => !FILLERS.has(word));
    if (id === sought.join(' ') || heading.join() === sought.join()) return 5;
    if (heading.map(stemOf).join() === stems.join()) return 4;
    if (stems.every((stem) => holds(heading, stem))) return 3;
    if (!stems.every((stem) => holds(words, stem))) return 0;
    const mentions = words.filter((word) => stems.some((stem) => word.startsWith(stem))).length;
    return 2 - 1 / mentions;
  };
  const ranked = pages
    .map(({ topic, words }) => ({ topic, rank: rank(topic, words) }))
    .filter((page) => page.rank > 0)
    .sort((one, other) => other.rank - one.rank);
  return { topics: ranked.map(({ topic }) => topic), stems };
}
