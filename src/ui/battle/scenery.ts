import { GROUNDS, type Ground } from '../../content/terrain';
import type { Canvas, Rect } from '../toolkit';

const FLOORS: Readonly<Record<Ground, string>> = {
  stone: '____.___,______.__',
  water: '~~~-~~ ~~~~-~ ~',
  grass: '",,"\'",.""\',',
  grave: '__+___.n__,__+_',
  shrine: '_=_.__=__._',
};

const VAULT = ['=======================', "-._|   |_.---''^''---._", '   |___|               '];
const PILLAR = '    | |                ';

const repeated = (pattern: string, width: number): string =>
  pattern.repeat(Math.ceil(width / pattern.length)).slice(0, width);

/** The line that the fighters stand on, in the colour of the element that it favours. */
export function drawFloor(canvas: Canvas, rect: Rect, row: number, ground: Ground): void {
  canvas.line(rect, row, repeated(FLOORS[ground], rect.width), {
    style: GROUNDS[ground].favours ?? 'track',
  });
}

/** Arches over the fighters' heads, on a screen that has rows to spare. */
export function drawVault(canvas: Canvas, rect: Rect): void {
  if (rect.height < VAULT.length) return;
  for (let row = 0; row < rect.height; row++) {
    canvas.line(rect, row, repeated(VAULT[row] ?? PILLAR, rect.width), { style: 'track' });
  }
}
