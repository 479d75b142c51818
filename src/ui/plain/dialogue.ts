import type { Writable } from 'node:stream';
import type { Ruleset } from '../../content/ruleset';
import { printable } from '../../storage/text';
import { glyphsOf, toAscii } from '../widgets/glyphs';
import { type Text, plainText } from '../widgets/text';
import { type Input, LineReader } from './line-reader';

export interface Streams {
  input: Input;
  output: Writable;
}

/** Unwinds every menu: the player has quit, the input has ended, or nobody is reading. */
export class Goodbye extends Error {}

/** A screen reader would spell out spell slots' dots, so they become a count. */
function spoken(line: string): string {
  const left = (many: string, dots: string): string =>
    many || `${dots.replace(/[○◇]/g, '').length}`;
  return line.replace(/ (\d*)([●○◆◇]+)/, (_, many, dots) => ` (${left(many, dots)} left)`);
}

/** The only way that plain text reaches the player, and the player's answers come back. */
export class Dialogue {
  private readonly reader: LineReader;

  constructor(
    private readonly streams: Streams,
    private readonly asciiOnly: () => boolean,
    /** Help can be asked for at any question, and tells of this ruleset outside a game. */
    readonly ruleset: () => Promise<Ruleset>,
  ) {
    this.reader = new LineReader(streams.input);
  }

  get atTerminal(): boolean {
    return this.streams.input.isTTY === true;
  }

  /** Each text is one line. It is never wrapped, so that a reader hears whole sentences. */
  say(...lines: Text[]): void {
    if (lines.length > 0) this.write(lines.map((line) => `${this.render(line)}\n`).join(''));
  }

  /** The next answer, trimmed. A secret one is not echoed. */
  async listen(secret = false): Promise<string> {
    if (!this.streams.output.writable) throw new Goodbye();
    const interactive = this.atTerminal;
    const prompt = (): void => this.write(interactive ? '> ' : '\n');
    if (!secret) prompt();
    const line = await (secret ? this.reader.secretLine(prompt) : this.reader.line());
    if (interactive && (secret || line === null)) this.write('\n');
    if (line === null) throw new Goodbye();
    return line.trim();
  }

  close(): void {
    this.reader.close();
  }

  private render(text: Text): string {
    const line = printable(spoken(plainText(text))).trimEnd();
    if (!this.asciiOnly()) return line;
    return glyphsOf(line)
      .map((glyph) => toAscii(glyph.text))
      .join('');
  }

  private write(text: string): void {
    if (this.streams.output.writable) this.streams.output.write(text);
  }
}
