import type { Role } from '../theme';
import type { Canvas, Rect } from '../toolkit';

export const BANNER_HEIGHT = 5;
const LETTER_WIDTH = 7;
const LETTERS = 'ABCDEFILORTVWY';
const FONT = [
  '▄████▄ █████▄ ▄█████ █████▄ ██████ ██████ ██████ ██     ▄████▄ █████▄ ██████ ██  ██ █    █ ██  ██ ',
  '██  ██ ██  ██ ██     ██  ██ ██     ██       ██   ██     ██  ██ ██  ██   ██   ██  ██ █ ▄▄ █ ██  ██ ',
  '██████ █████  ██     ██  ██ █████  █████    ██   ██     ██  ██ █████    ██   ██  ██ █ ██ █ ▀████▀ ',
  '██  ██ ██  ██ ██     ██  ██ ██     ██       ██   ██     ██  ██ ██  ██   ██   ▀█▄▄█▀ ██████   ██   ',
  '██  ██ █████▀ ▀█████ █████▀ ██████ ██     ██████ ██████ ▀████▀ ██  ██   ██    ▀██▀  ▀█  █▀   ██   ',
];

/** The colour of each row, from the top. */
export type Gradient = readonly [Role, Role, Role, Role, Role];

export const FLAME: Gradient = ['radiant', 'key', 'warn', 'accent', 'fire'];
export const FROST: Gradient = ['ice', 'ice', 'stamina', 'magic', 'necrotic'];
export const BLOOD: Gradient = ['danger', 'danger', 'boss', 'boss', 'necrotic'];

/** Words in large capitals, centred at the top of `rect`. Only the letters of FONT exist. */
export function drawBanner(canvas: Canvas, rect: Rect, ...words: [string, Gradient][]): void {
  const letters = words.flatMap(([word, colours]) => [...word].map((it) => [it, colours] as const));
  const left = rect.x + ((rect.width - letters.length * LETTER_WIDTH + 1) >> 1);
  letters.forEach(([letter, colours], index) => {
    const start = LETTERS.indexOf(letter) * LETTER_WIDTH;
    colours.forEach((style, row) => {
      const text = FONT[row]?.slice(start, start + LETTER_WIDTH - 1) ?? '';
      canvas.write(left + index * LETTER_WIDTH, rect.y + row, { text, style });
    });
  });
}
