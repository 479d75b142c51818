import { typedBy } from '../terminal/keys';
import type { Canvas } from './canvas';
import { glyphsOf } from './glyphs';
import { type Key, Pane, type PaneOptions } from './pane';
import { fit, span, widthOf } from './text';

const LONGEST = 200;

const split = (text: string): string[] => glyphsOf(text).map((glyph) => glyph.text);

/** One line to type in. blessed's textbox reads the keys itself, and cannot move its caret. */
export class TextInput extends Pane {
  /** For a box that is typed into while the focus is elsewhere. */
  alwaysShowsCaret = false;
  private before = '';
  private after = '';

  constructor(
    options: PaneOptions,
    private readonly placeholder = '',
  ) {
    super(options);
    this.on('paste', (text: string) => this.paste(text));
  }

  get value(): string {
    return this.before + this.after;
  }

  paste(text: string): void {
    const typed = [...text.replace(/[\r\n\t]+/g, ' ').replace(/\p{Cc}/gu, '')];
    this.before += typed.slice(0, Math.max(0, LONGEST - this.value.length)).join('');
  }

  override press({ name }: Key): boolean {
    const typed = typedBy(name);
    if (typed !== undefined) {
      this.paste(typed);
      return true;
    }
    const [before, after] = [split(this.before), split(this.after)];
    if (name === 'backspace') before.pop();
    else if (name === 'delete') after.shift();
    else if (name === 'left') after.unshift(...before.splice(-1));
    else if (name === 'right') before.push(...after.splice(0, 1));
    else if (name === 'home' || name === 'ctrl-a') after.unshift(...before.splice(0));
    else if (name === 'end' || name === 'ctrl-e') before.push(...after.splice(0));
    else if (name === 'ctrl-u') before.length = 0;
    else return false;
    [this.before, this.after] = [before.join(''), after.join('')];
    return true;
  }

  protected override paint(canvas: Canvas): void {
    const style = { role: this.value ? 'heading' : 'dim', underline: true } as const;
    const before = split(this.before);
    const [under = ' ', ...after] = split(this.value ? this.after : this.placeholder);
    while (before.length > 0 && widthOf([before, under]) >= canvas.width) before.shift();
    const typing = this.focused || this.alwaysShowsCaret;
    const caret = typing ? ({ role: 'accent', inverse: true } as const) : style;
    const text = [before.join(''), span(under, caret), after.join('')];
    canvas.line(0, fit(text, canvas.width), { style });
  }
}
