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

function divide(start: number, total: number, sizes: readonly Size[]): [number, number][] {
  let sharers = sizes.filter((size) => size === '*').length;
  let spare = sizes.reduce<number>((left, size) => left - (size === '*' ? 0 : size), total);
  let used = 0;
  return sizes.map((size) => {
    const length = clamp(size === '*' ? Math.ceil(spare / sharers--) : size, 0, total - used);
    if (size === '*') spare -= length;
    used += length;
    return [start + used - length, length];
  });
}

export function rows<const Sizes extends readonly Size[]>(area: Rect, sizes: Sizes): Pieces<Sizes> {
  const pieces = divide(area.y, area.height, sizes);
  return pieces.map(([y, height]) => ({ ...area, y, height })) as Pieces<Sizes>;
}

export function columns<const Sizes extends readonly Size[]>(
  area: Rect,
  sizes: Sizes,
): Pieces<Sizes> {
  const pieces = divide(area.x, area.width, sizes);
  return pieces.map(([x, width]) => ({ ...area, x, width })) as Pieces<Sizes>;
}
