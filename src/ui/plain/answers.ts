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

/** The screen's shorthand, spelled out: a reader cannot see which column a number is in. */
const spokenOdds = (detail: string): string =>
  detail
    .replace(/^(\d[\d-]*)(?= kills| should|$)/, '$1 damage')
    .replace(/(?<=[\d%]|damage) (kills|should|takes|falls|will) /, ', $1 ');

const spokenLabel = (label: string): string => label.replace(/ (\d+\/\d+)$/, ', $1 HP');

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
