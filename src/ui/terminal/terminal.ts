import { StringDecoder } from 'node:string_decoder';
import { type Screen, createScreen } from './blessed';
import { Decoder, type Input } from './decoder';

export interface Streams {
  input: NodeJS.ReadableStream & { setRawMode?(raw: boolean): unknown };
  output: NodeJS.WritableStream & { columns?: number; rows?: number };
}

/** Bracketed paste on, and wrapping off so that nothing in the last column can scroll. */
const MODES_ON = '\x1b[?2004h\x1b[?7l';
const MODES_OFF = '\x1b[?2004l\x1b[?7h\x1b[m';
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

/** Owns the terminal's modes and its input. Whatever `enter` changes, `leave` changes back. */
export class Terminal {
  readonly screen: Screen;
  onInput: (inputs: Input[]) => void = () => undefined;
  /** The terminal lost its contents, by a resize or a return from the shell. */
  onExposed: () => void = () => undefined;

  private readonly decoder = new Decoder();
  private readonly utf8 = new StringDecoder('utf8');
  private patience: NodeJS.Timeout | undefined;
  private entered = false;
  private mouse = false;

  constructor(private readonly streams: Streams) {
    this.screen = createScreen(...this.size(), (text) => streams.output.write(text));
    this.enter();
  }

  get active(): boolean {
    return this.entered;
  }

  setMouse(on: boolean): void {
    if (this.entered && on !== this.mouse) this.streams.output.write(on ? MOUSE_ON : MOUSE_OFF);
    this.mouse = on;
  }

  enter(): void {
    if (this.entered) return;
    const { input, output } = this.streams;
    this.entered = true;
    input.setRawMode?.(true);
    input.on('data', this.read).resume();
    output.on('resize', this.repaint);
    output.write(MODES_ON + (this.mouse ? MOUSE_ON : ''));
    this.screen.enter();
  }

  leave(): void {
    if (!this.entered) return;
    const { input, output } = this.streams;
    this.entered = false;
    clearTimeout(this.patience);
    input.off('data', this.read).pause();
    output.off('resize', this.repaint);
    output.write((this.mouse ? MOUSE_OFF : '') + MODES_OFF);
    this.screen.leave();
    input.setRawMode?.(false);
  }

  close(): void {
    this.leave();
    this.screen.program.destroy();
  }

  readonly repaint = (): void => {
    this.screen.resize(...this.size());
    this.onExposed();
  };

  private size(): [number, number] {
    return [this.streams.output.columns || 80, this.streams.output.rows || 24];
  }

  private readonly read = (chunk: Buffer | string): void => {
    clearTimeout(this.patience);
    const inputs = this.decoder.feed(this.utf8.write(chunk));
    const wait = this.decoder.patienceMs;
    if (wait !== null) this.patience = setTimeout(() => this.onInput(this.decoder.flush()), wait);
    if (inputs.length > 0) this.onInput(inputs);
  };
}
