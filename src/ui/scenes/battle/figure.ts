import {
  bold,
  joined,
  span,
  spansOf,
  widthOf,
  type Canvas,
  type Role,
  type Text,
} from '../../widgets';
import type { Cue } from './playback';
import { paint, type Portrait } from './portraits';

/** What a step cost a unit, and what it gave back. */
export function changeText({ lost, gained }: Cue): Text {
  return joined([
    lost > 0 ? bold(`-${lost}`, 'danger') : '',
    gained > 0 ? bold(`+${gained}`, 'good') : '',
  ]);
}

export const flashed = (text: Text, { flash }: Cue): Text =>
  flash ? spansOf(text).map((part) => span(part.text, { role: 'danger', inverse: true })) : text;

/**
 * Stands a portrait on the bottom of a canvas. It flashes and reels when hit, lights up when it
 * acts, and keeps the step's damage by its head.
 */
export function paintFigure(canvas: Canvas, portrait: Portrait, cue: Cue, tint?: Role): void {
  const x = Math.max(0, (canvas.width - portrait.width) >> 1);
  const y = Math.max(0, canvas.height - portrait.rows.length);
  const shift = x === 0 ? 0 : cue.flash ? 1 : cue.acting ? -1 : 0;
  const picture = paint(portrait, cue.acting ? 'heading' : tint).map((row) => flashed(row, cue));
  canvas.crop(x + shift, y).lines(picture);
  const change = changeText(cue);
  canvas.write(Math.max(0, x - widthOf(change) - 1), Math.max(0, y - 1), change);
}
