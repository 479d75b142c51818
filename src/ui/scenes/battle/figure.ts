import type { Role } from '../../widgets/theme';
import { type Canvas, type Text, span, spansOf, widthOf } from '../../widgets';
import type { Cue } from './playback';
import { type Portrait, paint } from './portraits';

/** What a step cost a unit, and what it gave back. */
export function changeText({ lost, gained }: Cue): Text {
  return [
    lost > 0 ? span(`-${lost}`, { role: 'danger', bold: true }) : '',
    lost > 0 && gained > 0 ? ' ' : '',
    gained > 0 ? span(`+${gained}`, { role: 'good', bold: true }) : '',
  ];
}

export const flashed = (text: Text, { flash }: Cue): Text =>
  flash ? spansOf(text).map((part) => span(part.text, { role: 'danger', inverse: true })) : text;

/**
 * Stands a portrait on the bottom of a canvas. It flashes and reels when hit, lights up when it
 * acts, and keeps the step's damage by its head. Returns the column after it.
 */
export function paintFigure(canvas: Canvas, portrait: Portrait, cue: Cue, tint?: Role): number {
  const x = Math.max(0, (canvas.width - portrait.width) >> 1);
  const y = Math.max(0, canvas.height - portrait.rows.length);
  const shift = x === 0 ? 0 : cue.flash ? 1 : cue.acting ? -1 : 0;
  const picture = paint(portrait, cue.acting ? 'heading' : tint).map((row) => flashed(row, cue));
  canvas.crop(x + shift, y).lines(picture);
  const change = changeText(cue);
  canvas.write(Math.max(0, x - widthOf(change) - 1), Math.max(0, y - 1), change);
  return x + portrait.width;
}

/** The first wording that fits, or else the last. */
export function fitting(width: number, ...wordings: [Text, ...Text[]]): Text {
  return wordings.find((text) => widthOf(text) <= width) ?? wordings.at(-1) ?? '';
}

/** The parts that are not empty, with something between them. */
export function joined(parts: readonly Text[], between: Text = ' '): Text {
  const kept = parts.filter((part) => widthOf(part) > 0);
  return kept.length === 0 ? '' : kept.map((part, index) => (index === 0 ? part : [between, part]));
}
