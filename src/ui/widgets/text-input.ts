import { typedBy } from '../terminal/keys';
import type { Canvas } from './canvas';
import { glyphsOf } from './glyphs';
import type { Rect } from './layout';
import type { Key } from './scene';
import { fit, span, widthOf } from './text';

const LONGEST = 200;

const split = (text: string): string[] => glyphsOf(text).map((glyph) => glyph.text);

/** One line to type in. Offer it keys first, since it takes letters that are also commands. */
export class TextInput {
  private before: string;
  private after = '';

  constructor(
    value = '',
    private readonly placeholder = '',
  ) {
    this.before = value;
  }

  get value(): string {
    return this.before + this.after;
  }

  set value(text: string) {
    [this.before, this.after] = [text, ''];
  }

  insert(text: string): void {
    const typed = [...text.replace(/[\r\n\t]+/g, ' ').replace(/\p{Cc}/gu, '')];
    this.before += typed.slice(0, Math.max(0, LONGEST - this.value.length)).join('');
  }

  key({ name }: Key): boolean {
    const typed = typedBy(name);
    if (typed !== undefined) {
      this.insert(typed);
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

  draw(canvas: Canvas, rect: Rect, focused = true): void {
    const style = { role: this.value ? 'heading' : 'dim', underline: true } as const;
    const before = split(this.before);
    const [under = ' ', ...after] = split(this.value ? this.after : this.placeholder);
    while (before.length > 0 && widthOf([before, under]) >= rect.width) before.shift();
    const caret = focused && canvas.active ? ({ role: 'accent', inverse: true } as const) : style;
    const text = [before.join(''), span(under, caret), after.join('')];
    canvas.line(rect, 0, fit(text, rect.width), { style });
  }
}
