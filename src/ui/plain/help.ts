import type { Ruleset } from '../../content/ruleset';
import { quote } from '../../storage/text';
import { helpTopics, searchHelp } from '../text/help';
import type { Dialogue } from './dialogue';

const OTHER_MATCHES = 8;

const HOW_TO_PLAY = [
  'Type the number of a choice, or its name, or the start of its name. Enter alone repeats the choices.',
  'Two choices fit in one answer: "swap ice", "firebolt imp b", or just "1 b".',
  'These words work throughout a game, and take no turn:',
  '  status: the party, and the battle. Add a name for a full sheet, as in "status fire".',
  '  look: the monsters, or what is in sight, in full. Add a name for just one.',
  '  about: what the choices do. Add a number or a name for just one.',
  '  why: every term and sum of a battle. Add a name or a word, as in "why attack".',
  '  coach: the best moves here, with the chance to win after each. It marks the run as assisted.',
  '  build: your class, techniques, spells and relics.',
  '  route: the way down so far, what lies below, and the boss ahead.',
  '  compendium: everything that there is. Add a section, a name or a word.',
  '  map, items, bestiary, log: what you have found, carry, have met, and did last.',
  '  brief: from now on, say only the choices that have changed. Again to undo it.',
  '  inspector: the states and latest transitions of the turn. "inspector help" lists what else it can tell.',
  '  settings, title, quit. The run is already saved. To give it up: forfeit or abandon.',
  'On the map, a direction takes a step: n, ne, e, se, s, sw, w or nw.',
];

/** With no query, how to play and what can be looked up. Otherwise the best match in full. */
export function sayHelp(io: Dialogue, ruleset: Ruleset, query: string, depth = 1): void {
  if (query === '') {
    const topics = helpTopics(ruleset)
      .map(({ id }) => id)
      .join(', ');
    io.say(...HOW_TO_PLAY, `For the rules, type help and any word, or a topic: ${topics}.`);
    return;
  }
  const [best, ...others] = searchHelp(ruleset, query, depth).topics;
  if (!best) {
    io.say(`Help has nothing on ${quote(query)}. Try one word, or "help glossary".`);
    return;
  }
  io.say(`${best.title}:`, ...best.paragraphs);
  const names = others.slice(0, OTHER_MATCHES).map(({ title }) => title);
  if (names.length > 0) io.say(`See also: ${names.join('; ')}.`);
}
