import type { Ruleset } from '../../../content/ruleset';
import type { Ground } from '../../../core/terrain';
import type { Canvas, Rect } from '../../widgets';

const FLOORS: Readonly<Record<Ground, string>> = {
  stone: '____.___,______.__',
  water: '~~~-~~ ~~~~-~ ~',
  grass: '",,"\'",.""\',',
  grave: '__+___.n__,__+_',
  shrine: '_=_.__=__._',
};

/** Each row of a bay: its left end, what fills its middle, and its right end. */
const ARCH = [
  ['_|___|_.--', "'", '--._|___|_'],
  ["__|_.-'", ' ', "'-._|__"],
  ["=='", ' ', "'=="],
] as const;
const PILLAR = [' |', ' ', '| '] as const;
const NARROWEST_BAY = 28;

const repeated = (pattern: string, width: number): string =>
  pattern.repeat(Math.ceil(width / pattern.length)).slice(0, width);

/** The line that the fighters stand on, in the colour of the element that it favours. */
export function drawFloor(
  canvas: Canvas,
  rect: Rect,
  row: number,
  ground: Ground,
  ruleset: Ruleset,
): void {
  canvas.line(rect, row, repeated(FLOORS[ground], rect.width), {
    style: ruleset.grounds[ground].favours ?? 'track',
  });
}

/** One bay of the hall, from the middle of a pillar to the middle of the next. */
function bayRow(row: number, width: number): string {
  const [left, fill, right] = ARCH[row] ?? PILLAR;
  return left + fill.repeat(Math.max(0, width - left.length - right.length)) + right;
}

/** Arches and pillars that frame the fighters, on a screen with room for them. `bay` is one place. */
export function drawHall(canvas: Canvas, rect: Rect, bay: Rect, headroom: number): void {
  if (headroom < ARCH.length || bay.width < NARROWEST_BAY) return;
  const offset = (bay.width - ((bay.x - rect.x) % bay.width)) % bay.width;
  for (let row = 0; row < rect.height; row++) {
    const wall = repeated(bayRow(row, bay.width), rect.width + offset).slice(offset);
    canvas.line(rect, row, wall, { style: 'track' });
  }
}
