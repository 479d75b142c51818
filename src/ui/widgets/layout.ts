import type { Rect } from '../terminal/surface';

export type { Rect };

export function inset({ x, y, width, height }: Rect, dx: number, dy = 0): Rect {
  return {
    x: x + dx,
    y: y + dy,
    width: Math.max(0, width - 2 * dx),
    height: Math.max(0, height - 2 * dy),
  };
}

/** A rectangle of this size, or the largest that fits, in the middle of another. */
export function centered(area: Rect, wantedWidth: number, wantedHeight: number): Rect {
  const width = Math.min(wantedWidth, area.width);
  const height = Math.min(wantedHeight, area.height);
  const x = area.x + ((area.width - width) >> 1);
  return { x, y: area.y + ((area.height - height) >> 1), width, height };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function rowOf(rect: Rect, index: number): Rect {
  return { x: rect.x, y: rect.y + index, width: rect.width, height: 1 };
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** A number of cells, or `'*'` for an equal share of what is left. */
type Size = number | '*';
type Pieces<Sizes> = { [Index in keyof Sizes]: Rect };

/** `piece` makes the rectangle that starts so far along, and is so long. */
function divide(
  total: number,
  sizes: readonly Size[],
  piece: (offset: number, length: number) => Rect,
): Rect[] {
  let sharers = 0;
  let spare = total;
  for (const size of sizes) {
    if (size === '*') sharers++;
    else spare -= size;
  }
  let used = 0;
  return sizes.map((size) => {
    const length = clamp(size === '*' ? Math.ceil(spare / sharers--) : size, 0, total - used);
    if (size === '*') spare -= length;
    used += length;
    return piece(used - length, length);
  });
}

export function rows<const Sizes extends readonly Size[]>(area: Rect, sizes: Sizes): Pieces<Sizes> {
  const { x, y, width } = area;
  const row = (offset: number, height: number): Rect => ({ x, y: y + offset, width, height });
  return divide(area.height, sizes, row) as Pieces<Sizes>;
}

export function columns<const Sizes extends readonly Size[]>(
  area: Rect,
  sizes: Sizes,
): Pieces<Sizes> {
  const { x, y, height } = area;
  const column = (offset: number, width: number): Rect => ({ x: x + offset, y, width, height });
  return divide(area.width, sizes, column) as Pieces<Sizes>;
}
