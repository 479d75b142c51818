import { eventsOf } from '../../../core/events';
import { clamp, mean } from '../../../core/lists';
import type { Replay } from '../../../storage/types';
import { bold, span, widthOf, type Canvas, type Role, type Text } from '../../widgets';

/* The chance to win over a run, as columns. Above them are the turning points, and below the stages. */

export interface Plot {
  lastStep: number;
  /** By step. Those that are missing are drawn as the latest before them. */
  chances: ReadonlyMap<number, number>;
  landmarks: readonly Landmark[];
  turningPoints: readonly number[];
  cursor: number;
}

export interface Landmark {
  step: number;
  sign: string;
}

export const BOSS_SIGN = '♦';
const AXIS_WIDTH = 5;

/** Where each floor, battle or round begins, and each battle with a boss. */
export function landmarksOf({ entry, chapters, frame, ruleset }: Replay): Landmark[] {
  return chapters.flatMap(({ kind, number, step }) => {
    const stage = { step, sign: `${number}` };
    if (kind !== 'battle') return stage;
    const hasBoss = eventsOf(frame(step).events, 'battle-began').some(({ monsters }) =>
      monsters.some((it) => ruleset.monster(it.kind).boss),
    );
    if (hasBoss) return { step, sign: BOSS_SIGN };
    return entry.mode === 'descent' ? [] : stage;
  });
}

/** How many steps one column stands for, in a graph of this width. It is under 1 for a short run. */
export const stepsPerColumn = (lastStep: number, width: number): number =>
  (lastStep + 1) / (width - AXIS_WIDTH);

export const stepAt = (x: number, lastStep: number, width: number): number =>
  clamp(Math.floor((x - AXIS_WIDTH) * stepsPerColumn(lastStep, width)), 0, lastStep);

function columnsOf({ lastStep, chances }: Plot, width: number): (number | undefined)[] {
  let latest: number | undefined;
  const filled = Array.from(
    { length: lastStep + 1 },
    (_, it) => (latest = chances.get(it) ?? latest),
  );
  return Array.from({ length: width - AXIS_WIDTH }, (_, column) => {
    const [first = 0, next = 0] = [0, 1].map((it) =>
      stepAt(AXIS_WIDTH + column + it, lastStep, width),
    );
    const known = filled.slice(first, Math.max(first + 1, next)).filter((it) => it !== undefined);
    return known.length > 0 ? mean(known) : undefined;
  });
}

const toneOf = (chance: number): Role =>
  chance < 0.25 ? 'danger' : chance < 0.5 ? 'warn' : 'good';

/** Writes each sign at its place, or as near to the right of it as there is room. */
function writeSigns(canvas: Canvas, row: number, signs: { x: number; text: Text }[]): void {
  let limit = canvas.width + 1;
  let free = 0;
  const placed = signs.map(({ x, text }) => {
    const left = Math.max(x, free);
    free = left + widthOf(text) + 1;
    return { left, text };
  });
  for (const { left, text } of placed.toReversed()) {
    limit = Math.min(left, limit - 1 - widthOf(text));
    if (limit >= AXIS_WIDTH) canvas.write(limit, row, text);
  }
}

export function paintGraph(canvas: Canvas, plot: Plot): void {
  const { width, height } = canvas;
  const rows = height - 2;
  const xOf = (step: number): number =>
    Math.min(width - 1, AXIS_WIDTH + Math.ceil(step / stepsPerColumn(plot.lastStep, width)));
  // The fonts of 16-colour consoles have no eighths of a block.
  const blocks = canvas.ascii || canvas.theme.depth === 16 ? ' ▁▄█' : ' ▁▂▃▄▅▆▇█';
  const notches = blocks.length - 1;
  const cursor = xOf(plot.cursor);
  columnsOf(plot, width).forEach((chance, column) => {
    const x = AXIS_WIDTH + column;
    for (let row = 0; row < rows && chance !== undefined; row++) {
      const fill = clamp(Math.ceil((chance * rows - row) * notches - 0.5), 0, notches);
      if (fill > 0)
        canvas.cell(x, rows - row, blocks.charAt(fill), x === cursor ? 'heading' : toneOf(chance));
      else if (x === cursor) canvas.cell(x, rows - row, '│', 'heading');
    }
  });
  canvas.write(0, 1, span('100%', 'dim'));
  canvas.write(1, (rows >> 1) + 1, span('50%', 'dim'));
  canvas.write(2, rows, span('0%', 'dim'));
  canvas.cell(cursor, 0, '▼', 'heading');
  writeSigns(
    canvas,
    0,
    plot.turningPoints.map((step, index) => ({ x: xOf(step), text: bold(index + 1, 'accent') })),
  );
  writeSigns(
    canvas,
    rows + 1,
    plot.landmarks.map(({ step, sign }) => ({
      x: xOf(step),
      text: span(sign, sign === BOSS_SIGN ? 'danger' : 'dim'),
    })),
  );
}
