// prettier-ignore
const LABELS: Readonly<Record<string, string>> = {
  enter: 'Enter', escape: 'Esc', tab: 'Tab', 'shift-tab': 'Shift-Tab', space: 'Space',
  backspace: 'Backspace', delete: 'Del', insert: 'Ins', up: '↑', down: '↓', left: '←', right: '→',
  home: 'Home', end: 'End', pageup: 'PgUp', pagedown: 'PgDn', center: 'Pad5',
};

// prettier-ignore
const SPELLINGS: Readonly<Record<string, string>> = {
  esc: 'escape', return: 'enter', del: 'delete', ins: 'insert', pgup: 'pageup', pgdn: 'pagedown',
  'page-up': 'pageup', 'page-down': 'pagedown', pad5: 'center',
};

/** Ctrl with C, L or Z keeps its usual job, and with H, I, J or M it is another key. */
const CONTROL_KEYS = [...'abdefgknopqrstuvwxy'].map((letter) => `ctrl-${letter}`);
const FUNCTION_KEYS = Array.from({ length: 12 }, (_, index) => `f${index + 1}`);

/** Every key that can be bound, apart from single characters. */
export const KEY_NAMES = [...Object.keys(LABELS), ...FUNCTION_KEYS, ...CONTROL_KEYS];

const isCharacter = (name: string): boolean => [...name].length === 1;

/** A key as a person writes it ("Ctrl+P", "ESC", "é"), or undefined if there is no such key. */
export function parseKey(written: string): string | undefined {
  if (written === ' ') return 'space';
  if (isCharacter(written)) return /\p{C}/u.test(written) ? undefined : written;
  const name = written.trim().toLowerCase().replace(/[+ _]/g, '-');
  return KEY_NAMES.find((known) => known === name || known === SPELLINGS[name]);
}

const ARROW_WORDS: Readonly<Record<string, string>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
};

/** In ASCII the arrows are spelled out, because `v` and `>` are keys themselves. */
export function keyLabel(name: string, ascii = false): string {
  if (isCharacter(name)) return name;
  return (
    (ascii ? ARROW_WORDS[name] : undefined) ??
    LABELS[name] ??
    name.toUpperCase().replace('CTRL', 'Ctrl')
  );
}

/** The character that a key types, if it types one. */
export function typedBy(name: string): string | undefined {
  if (name === 'space') return ' ';
  return isCharacter(name) ? name : undefined;
}
