import type { Role } from '../../widgets/theme';
import type { Canvas, Rect } from '../../widgets';

const VIGNETTE = [
  '     ###########                    ',
  '  ####""".....,####      #########  ',
  ' ##"""""..O...O...##    ##.|.|.|.## ',
  '##"""".............######.........# ',
  '#.""..f..r.....g...#....+....>....# ',
  '#........@.........#.####.........# ',
  "#.....i..n...!...g.'.#  ##.|.|.|.## ",
  '##.................###   #########  ',
  ' ##.~~~...O...O...##                ',
  '  ##~~~~~~~....,###                 ',
  '   ##############                   ',
];
export const VIGNETTE_WIDTH = 36;
const HERO = { x: 9, y: 5 };
const LIGHT_RADIUS = 12.5;

const FIGURES: Record<string, [string, Role]> = {
  '@': ['@', 'hero'],
  f: ['@', 'fire'],
  i: ['@', 'ice'],
  n: ['@', 'necrotic'],
  r: ['@', 'radiant'],
  g: ['g', 'monster'],
  '!': ['!', 'item'],
};

/** The party by torchlight. */
export function drawVignette(canvas: Canvas, { x: left, y: top }: Rect): void {
  const { theme } = canvas;
  VIGNETTE.forEach((row, y) => {
    [...row].forEach((cell, x) => {
      const lit = Math.hypot(x - HERO.x, 2 * (y - HERO.y)) < LIGHT_RADIUS;
      const figure = FIGURES[cell];
      const style = figure ? theme.figure(figure[1]) : theme.terrain(cell, lit, 'halls');
      canvas.cell(
        left + x,
        top + y,
        figure?.[0] ?? (cell === '.' && !canvas.ascii ? '·' : cell),
        style,
      );
    });
  });
}

/** Dust in the air round `clear`, so that a large terminal is not a void. It never moves. */
export function drawMotes(canvas: Canvas, area: Rect, clear: Rect): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const noise = Math.abs(Math.sin(x * 12.3 + y * 71.9) * 9973) % 1;
      if (noise < 0.012)
        canvas.cell(
          area.x + x,
          area.y + y,
          canvas.ascii ? '.' : '·',
          noise < 0.002 ? 'accent' : 'track',
        );
    }
  }
  canvas.fill(clear);
}
