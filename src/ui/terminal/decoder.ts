/* eslint-disable no-control-regex */

export type Input =
  /** `name` is the character typed, or a word such as `enter`, `up`, `f2` or `ctrl-c`. */
  | { type: 'key'; name: string }
  | { type: 'paste'; text: string }
  | { type: 'click' | 'wheelup' | 'wheeldown'; x: number; y: number };

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 4096;

/** An old-style mouse report, the Linux console's own keys, rxvt's with Shift, a CSI or an SS3. */
const SEQUENCE =
  /^\x1b(?:\[M[^]{3}|\[\[[A-E]|\t|\[\d\d?\$|\[(?![M[])[0-?]{0,32}[ -/]?[@-~]|O\d?[@-~])/;
const UNFINISHED = /^\x1b{1,2}(?:\[M[^]{0,2}|\[\[|\[(?!\d\d?\$)[0-?]{0,32}[ -/]?|O\d?)?$/;
const ONLY_ESCAPES = /^\x1b+$/;
/**
 * Alt sends ESC before its key, and no command has Alt. A character goes with it. Ctrl-C and Ctrl-Z
 * stay, and so does a named key such as an arrow, as it does with Shift or Ctrl.
 */
const ALT = /^\x1b(?:[^\0\x03\x1a\x1b]|(?=[\x03\x1a]|\x1b[[O][^<M]))/u;

// prettier-ignore
const BY_LETTER: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', E: 'center', G: 'center', F: 'end', H: 'home',
  P: 'f1', Q: 'f2', R: 'f3', S: 'f4', Z: 'shift-tab', '\t': 'shift-tab',
  a: 'up', b: 'down', c: 'right', d: 'left',
};
// prettier-ignore
const BY_NUMBER: Record<number, string> = {
  1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end',
  11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9',
  21: 'f10', 23: 'f11', 24: 'f12',
};
// prettier-ignore
const CONTROLS: Record<string, string> = {
  '\r': 'enter', '\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x7f': 'backspace',
  ' ': 'space', [ESC]: 'escape',
};

function nameOfSequence(body: string): string | undefined {
  const last = body.slice(-1);
  // An old-style mouse report, or the terminal's answer to a question.
  if (/^\[[M?>]/.test(body)) return undefined;
  if (body.startsWith('[[')) return `f${last.charCodeAt(0) - 64}`;
  // rxvt ends these with another character when Shift or Ctrl is down.
  if ('~$^@'.includes(last)) return BY_NUMBER[parseInt(body.slice(1))];
  if (body === 'OM') return 'enter';
  // A number pad in application mode sends its character moved up by 64.
  if (/^O[j-y]$/.test(body)) return String.fromCharCode(last.charCodeAt(0) - 64);
  return BY_LETTER[last];
}

function decodeSequence(body: string): Input | undefined {
  const mouse = /^\[<(\d+);(\d+);(\d+)M$/.exec(body);
  if (!mouse) {
    const name = nameOfSequence(body);
    return name ? { type: 'key', name } : undefined;
  }
  const button = Number(mouse[1]) & ~0b11100; // Without Shift, Alt and Ctrl.
  const at = { x: Number(mouse[2]) - 1, y: Number(mouse[3]) - 1 };
  if (button === 0) return { type: 'click', ...at };
  if (button !== 64 && button !== 65) return undefined;
  return { type: button === 64 ? 'wheelup' : 'wheeldown', ...at };
}

function decodeCharacter(character: string): Input | undefined {
  const code = character.charCodeAt(0);
  const control = code >= 1 && code <= 26 ? `ctrl-${String.fromCharCode(code + 96)}` : undefined;
  const printable = code > 0x9f || (code > 0x20 && code < 0x7f) ? character : undefined;
  const name = CONTROLS[character] ?? control ?? printable;
  return name ? { type: 'key', name } : undefined;
}

/** Turns what a terminal sends into inputs, however the reads happen to be cut. */
export class Decoder {
  private pending = '';
  private pasted: string | null = null;
  private afterReturn = false;

  /** How long to wait for the rest of a sequence before calling `flush`, if one is open. */
  get patienceMs(): number | null {
    if (this.pasted !== null) return 1000;
    if (this.pending === '') return null;
    return ONLY_ESCAPES.test(this.pending) ? 40 : 500;
  }

  feed(text: string): Input[] {
    const inputs: Input[] = [];
    this.pending += text;
    while (this.pending !== '') {
      if (this.pasted !== null) {
        if (!this.readPaste(inputs)) break;
      } else if (this.pending.startsWith(ESC) && UNFINISHED.test(this.pending)) {
        break;
      } else {
        const input = this.readOne();
        if (input) inputs.push(input);
      }
    }
    return inputs;
  }

  /** Nothing more came: a lone ESC was the Esc key, and any other fragment is noise. */
  flush(): Input[] {
    const { pending, pasted } = this;
    this.pending = '';
    this.pasted = null;
    if (pasted !== null) return [{ type: 'paste', text: pasted }];
    if (!ONLY_ESCAPES.test(pending)) return [];
    return Array.from(pending, () => ({ type: 'key', name: 'escape' }));
  }

  private readOne(): Input | undefined {
    const sequence = SEQUENCE.exec(this.pending)?.[0];
    const alt = sequence ? undefined : ALT.exec(this.pending)?.[0];
    const token = sequence ?? alt ?? String.fromCodePoint(this.pending.codePointAt(0) ?? 0);
    const endsCrLf = this.afterReturn && token === '\n';
    this.pending = this.pending.slice(token.length);
    this.afterReturn = token === '\r';
    if (token === PASTE_START) this.pasted = '';
    if (endsCrLf || alt) return undefined;
    return sequence ? decodeSequence(sequence.slice(1)) : decodeCharacter(token);
  }

  private readPaste(inputs: Input[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The tail is held back because it may be the start of the end marker.
    const taken = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    const text = (this.pasted + this.pending.slice(0, taken)).slice(0, LONGEST_PASTE);
    this.pending = this.pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    this.pasted = end >= 0 ? null : text;
    if (end >= 0) inputs.push({ type: 'paste', text });
    return end >= 0;
  }
}
