import { keysOf } from '../../../core/lists';
import {
  COMMAND_NAMES,
  COMMANDS,
  CONTEXT_TITLES,
  type Context,
  type Keymap,
} from '../../terminal/keys';
import type { Topic } from '../../text/help';
import { fit, span, widthOf, type Text } from '../../widgets';

const KEY_COLUMN = 12;

/** Their keys stand beside the entries, so they need not head the list. */
const SELF_EVIDENT: readonly Context[] = ['menu', 'picker', 'title', 'main', 'run', 'question'];

type Row = [keys: string, does: string];

const FIXED_KEYS: Row[] = [
  ['Ctrl-C', 'Quit at once'],
  ['Ctrl-Z', 'Suspend'],
  ['Ctrl-L', 'Redraw the screen'],
];

function rowsOf(keymap: Keymap, context: Context): Row[] {
  const commands = COMMAND_NAMES.filter((command) => COMMANDS[command].context === context);
  const rows = commands.map((it): Row => [keymap.spell(keymap.keysFor(it)), COMMANDS[it].does]);
  return context === 'global' ? [...rows, ...FIXED_KEYS] : rows;
}

function lineOf([keys, does]: Row): Text {
  return [fit(span(keys, 'key'), Math.max(KEY_COLUMN, widthOf(keys))), ' ', does];
}

/** The real bindings that match a query, those of the screen that help was opened from first. */
export function keysTopic(keymap: Keymap, live: readonly Context[], query: string): Topic {
  const own = live.filter((context) => !SELF_EVIDENT.includes(context));
  const contexts = new Set([...own, ...keysOf(CONTEXT_TITLES)]);
  const paragraphs = [...contexts].flatMap((context) => {
    const rows = rowsOf(keymap, context).filter((row) =>
      `keys ${row.join(' ')}`.toLowerCase().includes(query),
    );
    return rows.length > 0
      ? [span(CONTEXT_TITLES[context], 'accent'), ...rows.map(lineOf), '']
      : [];
  });
  return { id: 'keys', title: 'Keys', paragraphs };
}
