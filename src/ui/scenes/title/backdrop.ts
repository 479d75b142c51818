import { Pane, type Canvas, type Role } from '../../widgets';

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
export function paintVignette(canvas: Canvas): void {
  const { theme } = canvas;
  VIGNETTE.forEach((row, y) => {
    [...row].forEach((cell, x) => {
      const lit = Math.hypot(x - HERO.x, 2 * (y - HERO.y)) < LIGHT_RADIUS;
      const figure = FIGURES[cell];
      const style = figure ? theme.figure(figure[1]) : theme.terrain(cell, lit, 'halls');
      canvas.cell(x, y, figure?.[0] ?? (cell === '.' && !canvas.ascii ? '·' : cell), style);
    });
  });
}

/** Dust in the air behind a page, so that a large terminal is not a void. It never moves. */
function paintMotes(canvas: Canvas): void {
  const mote = canvas.ascii ? '.' : '·';
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const noise = Math.abs(Math.sin(x * 12.3 + y * 71.9) * 9973) % 1;
      if (noise < 0.012) canvas.cell(x, y, mote, noise < 0.002 ? 'accent' : 'track');
    }
  }
}

/** The part of a scene under its header, with dust in the air. */
export function addBackdrop(scene: Pane, top = 1): Pane {
  const backdrop = new Pane({ parent: scene, top });
  new Pane({ parent: backdrop, paint: paintMotes });
  return backdrop;
}
