import type { Action } from '../../core/actions';
import type { Entry } from '../menus/entry';
import { plainText } from '../widgets/text';
import type { Option } from './options';

/** What an answer in a game comes to. */
export type Answer = { action: Action; confirm?: string } | { target: string } | 'title';

const SYNONYMS: Partial<Record<Action['type'], string[]>> = {
  'check-vulnerability': ['vulnerability'],
  'check-resistance': ['resistance'],
  descend: ['>', 'down', 'stairs'],
  explore: ['o'],
  'take-relic': ['take'],
  leave: ['back', 'decline'],
  decline: ['fight on'],
};

/** The screen's shorthand, spelled out: a reader would skip a question mark, and stumble on "L2". */
const spokenOdds = (detail: string): string =>
  detail
    .replace(/^(\d[\d-]*)(?= kills|\?|$)/, '$1 damage')
    .replace(/^(\d[\d-]*) vs /, 'blocks $1 from ')
    .replace(/^x2\b/, 'double damage')
    .replace(/ (kills|takes|falls|will) /, ', $1 ')
    .replace(/\?$/, ', unchecked');

const spokenLabel = (label: string): string =>
  label.replace(/ L(\d+) (\d+\/\d+)$/, ', level $1, $2 HP');

/** An entry of the shared menu, worded to be heard and typed. */
export function optionOf(entry: Entry): Option<Answer> {
  const { name, label, about, disabled, action, confirm, choices } = entry;
  const detail = spokenOdds(plainText(entry.detail ?? '').trim());
  return {
    name,
    aliases: action
      ? [action.type, ...(SYNONYMS[action.type] ?? [])]
      : name === 'items'
        ? ['use', 'item', 'i']
        : [],
    label: [spokenLabel(plainText(label)), detail && `: ${detail}`],
    // A screen sets paragraphs apart, and here each choice is one line.
    about: about && plainText(about).replace(/\n+/g, ' '),
    disabled,
    value: action && { action, confirm },
    choices: choices?.map(optionOf),
  };
}
