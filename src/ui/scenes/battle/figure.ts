import type { Role } from '../../widgets/theme';
import { type Canvas, type Rect, type Text, span, spansOf, widthOf } from '../../widgets';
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
 * Stands a portrait on the bottom of `rect`. It flashes and reels when hit, lights up when it
 * acts, and keeps the step's damage by its head. Returns where it stands.
 */
export function drawFigure(
  canvas: Canvas,
  rect: Rect,
  portrait: Portrait,
  cue: Cue,
  tint?: Role,
): Rect {
  const width = Math.min(portrait.width, rect.width);
  const height = Math.min(portrait.rows.length, rect.height);
  const x = rect.x + ((rect.width - width) >> 1);
  const place = { x, y: rect.y + rect.height - height, width, height };
  const shift = x === rect.x ? 0 : cue.flash ? 1 : cue.acting ? -1 : 0;
  const picture = paint(portrait, cue.acting ? 'heading' : tint).map((row) => flashed(row, cue));
  canvas.lines({ ...place, x: x + shift }, picture);
  const change = changeText(cue);
  const left = Math.max(rect.x, x - widthOf(change) - 1);
  canvas.write(left, Math.max(rect.y, place.y - 1), change, rect.width);
  return place;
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
