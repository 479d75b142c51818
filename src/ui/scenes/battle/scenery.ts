import type { Ruleset } from '../../../content/ruleset';
import type { Ground } from '../../../core/terrain';
import type { Canvas } from '../../widgets';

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
export function paintGround(canvas: Canvas, row: number, ground: Ground, ruleset: Ruleset): void {
  canvas.line(row, repeated(FLOORS[ground], canvas.width), {
    style: ruleset.grounds[ground].favours ?? 'track',
  });
}

/** One bay of the hall, from the middle of a pillar to the middle of the next. */
function bayRow(row: number, width: number): string {
  const [left, fill, right] = ARCH[row] ?? PILLAR;
  return left + fill.repeat(Math.max(0, width - left.length - right.length)) + right;
}

/** Arches and pillars, one of them round `bay`, if there is room over figures that are so tall. */
export function paintHall(
  canvas: Canvas,
  bay: { left: number; width: number },
  tallest: number,
): void {
  if (canvas.height - tallest < ARCH.length || bay.width < NARROWEST_BAY) return;
  const offset = (bay.width - (bay.left % bay.width)) % bay.width;
  for (let row = 0; row < canvas.height; row++) {
    const wall = repeated(bayRow(row, bay.width), canvas.width + offset).slice(offset);
    canvas.line(row, wall, { style: 'track' });
  }
}
