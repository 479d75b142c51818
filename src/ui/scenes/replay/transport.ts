import {
  type Canvas,
  type Rect,
  type Text,
  columns,
  fit,
  inset,
  span,
  truncate,
  widthOf,
} from '../../widgets';
import { runResult } from '../../text/history';
import type { Player } from './player';

const STATE_WIDTH = 15;

function stateOf({ playing, atEnd, speed }: Player): Text {
  const pace = span(` ×${speed}`, 'dim');
  if (playing) return [span('▶ playing', 'good'), pace];
  return atEnd ? span('■ the end', 'accent') : [span('║ paused', 'warn'), pace];
}

/** The whole run as a line, with a mark at each floor, or at each battle where there are no floors. */
function drawTrack(canvas: Canvas, rect: Rect, player: Player): void {
  const { chapters, lastStep } = player.replay;
  const reach = Math.max(1, rect.width - 1);
  const columnOf = (step: number): number => Math.round((step / Math.max(1, lastStep)) * reach);
  const marks = new Set(
    chapters.filter(({ kind }) => kind === chapters[0]?.kind).map(({ step }) => columnOf(step)),
  );
  const head = columnOf(player.step);
  for (let column = 0; column < rect.width; column++) {
    const glyph = column === head ? '●' : marks.has(column) ? '┼' : '─';
    canvas.cell(
      rect.x + column,
      rect.y,
      glyph,
      column === head ? 'heading' : column < head ? 'accent' : 'track',
    );
  }
  canvas.onClick(rect, (x) => player.seek(Math.round(((x - rect.x) / reach) * lastStep)));
}

/** The line under a replay: whether it plays, how far it has got, and at the end how the run went. */
export function drawTransport(canvas: Canvas, rect: Rect, player: Player): void {
  const { ruleset, entry, lastStep } = player.replay;
  const counter = [
    'step ',
    fit(`${player.step}`, `${lastStep}`.length, 'right'),
    ` of ${lastStep}`,
  ];
  const result = span(`${runResult(ruleset, entry)}, score ${entry.score}`, 'heading');
  const words = player.atEnd ? [truncate(result, rect.width >> 1), '  ', counter] : counter;
  canvas.fill(rect);
  const [state, track, , right] = columns(inset(rect, 1), [STATE_WIDTH, '*', 2, widthOf(words)]);
  canvas.line(state, 0, stateOf(player));
  canvas.onClick(state, () => player.toggle());
  drawTrack(canvas, track, player);
  canvas.line(right, 0, words, { style: 'dim' });
}
