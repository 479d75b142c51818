import { type Command, type Keymap, keyLabel } from '../terminal/keys';

/** Commands that share one entry of the bottom line. */
const GROUPS = {
  vertical: ['up', 'down'],
  horizontal: ['left', 'right'],
  pages: ['page-up', 'page-down'],
  chapters: ['replay-previous', 'replay-next'],
  compass: ['west', 'north', 'south', 'east'],
} satisfies Record<string, Command[]>;

/** A command, a group of them, or a key that cannot be rebound. */
type Keys = Command | keyof typeof GROUPS | 'enter' | 'escape';

/** What keys do, for the bottom line, the most important first. One with no words is left out. */
export type Hints = Partial<Record<Keys, string | false>>;

/** The keys as they are shown, and the one that a click on them presses. */
export function resolveKeys(keys: Keys, keymap: Keymap): [label: string, pressed?: string] {
  if (keys === 'enter' || keys === 'escape') return [keyLabel(keys), keys];
  if (keys in GROUPS) return [keymap.label(...GROUPS[keys as keyof typeof GROUPS])];
  return [keymap.label(keys as Command), keymap.keysFor(keys as Command)[0]];
}
