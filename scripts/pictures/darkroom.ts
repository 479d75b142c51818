import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Cell, Grid } from './terminal';

/* Runs in Chromium, which has the fonts: turns grids of cells into PNG and GIF files. */

/** DejaVu Sans Mono's own cell at this size, so that its box-drawing glyphs join. */
const [WIDTH, HEIGHT, FONT, BASELINE] = [10, 19, '16.6px "DejaVu Sans Mono"', 15];
const MARGIN = 10;
const [INK, PAPER] = ['#d0d0d0', '#121212'];
const TRANSPARENT = 255;
// prettier-ignore
const BASIC = [
  '#000000', '#cd3131', '#0dbc79', '#e5e510', '#2472c8', '#bc3fbc', '#11a8cd', '#e5e5e5',
  '#666666', '#f14c4c', '#23d18b', '#f5f543', '#3b8eea', '#d670d6', '#29b8db', '#ffffff',
];

function colourOf(index: number, otherwise: string): string {
  if (index < 16) return BASIC[index] ?? otherwise;
  const level = (place: number): number => Math.floor((index - 16) / place) % 6;
  const cube = [36, 6, 1].map((place) => level(place) && 55 + 40 * level(place));
  return `rgb(${(index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232))).join(' ')})`;
}

function paintCell(pen: CanvasRenderingContext2D, [glyph, ink, paper, flags]: Cell): void {
  const colours = [colourOf(ink, INK), colourOf(paper, PAPER)];
  const [front = INK, back = PAPER] = flags.includes('i') ? colours.reverse() : colours;
  pen.beginPath();
  pen.rect(0, 0, WIDTH, HEIGHT);
  pen.clip();
  pen.fillStyle = back;
  pen.fill();
  pen.fillStyle = front;
  // The bold font has no box-drawing glyphs of the same shape.
  const bold = flags.includes('b') && !/[─-▟]/.test(glyph);
  pen.font = `${bold ? 'bold ' : ''}${FONT}`;
  pen.fillText(glyph, 0, BASELINE);
  if (flags.includes('u')) pen.fillRect(0, HEIGHT - 2, WIDTH, 1);
}

/** Given the grid before, what has not changed is left transparent. */
function paint(grid: Grid, before?: Grid, scale = 1): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = scale * (WIDTH * (grid[0]?.length ?? 0) + 2 * MARGIN);
  canvas.height = scale * (HEIGHT * grid.length + 2 * MARGIN);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = PAPER;
  if (!before) pen.fillRect(0, 0, canvas.width, canvas.height);
  grid.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (cell.join() === before?.[y]?.[x]?.join()) return;
      pen.save();
      pen.scale(scale, scale);
      pen.translate(MARGIN + x * WIDTH, MARGIN + y * HEIGHT);
      paintCell(pen, cell);
      pen.restore();
    }),
  );
  return pen;
}

function pixelsOf(pen: CanvasRenderingContext2D): ImageData {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Every style of cell that the film has, side by side, for choosing its 255 colours from. */
function swatchOf(grids: Grid[]): Grid {
  const styles = new Map(grids.flat(2).map(([, ...style]) => [style.join(), style]));
  return [...styles.values()].map((style) => [...' █@a'].map((glyph): Cell => [glyph, ...style]));
}

/** In base64, as is the GIF. */
export function png(grid: Grid): string {
  return paint(grid, undefined, 2).canvas.toDataURL().split(',')[1] ?? '';
}

export function gif(film: { grid: Grid; delay: number }[]): string {
  const swatch = pixelsOf(paint(swatchOf(film.map(({ grid }) => grid))));
  const palette = quantize(swatch.data, TRANSPARENT);
  const padded = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const encoder = GIFEncoder();
  film.forEach(({ grid, delay }, number) => {
    const { data, width, height } = pixelsOf(paint(grid, film[number - 1]?.grid));
    const indexes = applyPalette(data, palette);
    for (let at = 0; at < indexes.length; at++)
      if (data[4 * at + 3] === 0) indexes[at] = TRANSPARENT;
    encoder.writeFrame(indexes, width, height, {
      ...(number === 0 && { palette: padded }),
      delay,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: 1,
    });
  });
  encoder.finish();
  return btoa(Array.from(encoder.bytes(), (byte: number) => String.fromCharCode(byte)).join(''));
}
