import type { Canvas, Gradient } from '../../widgets';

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

/** The cell's upper and lower half, for drawing it at twice the size. */
const HALVES: Record<string, string> = { '█': '██', '▀': '█ ', '▄': ' █', ' ': '  ' };

/**
 * Words in large capitals, centred at the top of the canvas, and twice as large if it has the room.
 * Only the letters of FONT exist.
 */
export function paintBanner(canvas: Canvas, ...words: [string, Gradient][]): void {
  const letters = words.flatMap(([word, colours]) => [...word].map((it) => [it, colours] as const));
  const width = letters.length * LETTER_WIDTH - 1;
  const scale = canvas.height >= 2 * BANNER_HEIGHT && canvas.width >= 2 * width ? 2 : 1;
  const left = (canvas.width - width * scale) >> 1;
  letters.forEach(([letter, gradient], index) => {
    const start = LETTERS.indexOf(letter) * LETTER_WIDTH;
    for (let y = 0; y < BANNER_HEIGHT * scale; y++) {
      const row = Math.floor(y / scale);
      const cells = FONT[row]?.slice(start, start + LETTER_WIDTH - 1) ?? '';
      const text =
        scale === 1
          ? cells
          : cells.replace(/./g, (cell) => (HALVES[cell]?.[y % 2] ?? ' ').repeat(2));
      const plain = text.replaceAll('▄', '.').replaceAll('▀', "'");
      const x = left + index * LETTER_WIDTH * scale;
      canvas.write(x, y, {
        text: canvas.ascii ? plain : text,
        style: canvas.theme.shade(gradient, row),
      });
    }
  });
}
