import type { Random } from '../../src/core/random';
import { COMMANDS } from '../../src/ui/terminal/keys';
import type { TestScreen } from './screen';

const LETTERS = [
  ...Object.values(COMMANDS).flatMap(({ keys }) => keys.filter((key) => key.length === 1)),
  ...'cdeqrstuy',
];
const ARROWS = [...'ABCD'].map((letter) => `\x1b[${letter}`);
// prettier-ignore
const SEQUENCES = [
  '\t', '\x1b[Z', '\x1b\0', '\x1b\0', '\x1bOP', '\x1bOQ', '\x1bOR', '\x1b[5~', '\x1b[6~', '\x1b[H',
  '\x1b[F', '\x1b[3~', '\x1bOS', ' ', '\x7f',
];
const NOISE = ['\x1b[99;99X', '\x9b', '李', '\x0c', '\x1b[<0;999;999M', '\x1b[<0;0;0M', '\x1b[I'];
const PASTES = ['李\r\x1b[31m', '', 'a'.repeat(5000), '{bold}e\u0301👩‍👩‍👧', '\r\r\r', '-1', '\u202e9'];
// prettier-ignore
const SIZES = [[80, 24], [80, 24], [127, 24], [128, 24], [200, 60], [40, 10], [2, 1]];

/** Returns what does one random thing to the screen, and tells what it shows afterwards. */
export function monkeyAt(screen: TestScreen, random: Random) {
  const { emulator } = screen;
  const place = () => `${random.between(1, emulator.cols)};${random.between(1, emulator.rows)}`;
  const inputs: (() => string)[] = [
    ...Array(5).fill(() => '\r'),
    ...Array(5).fill(() => random.pick(LETTERS)),
    ...Array(3).fill(() => random.pick(ARROWS)),
    ...Array(3).fill(() => random.pick(SEQUENCES)),
    ...Array(3).fill(() => `\x1b[<${random.pick([0, 0, 0, 2, 35, 64, 65])};${place()}M`),
    () => `\x1b[200~${random.pick(PASTES)}\x1b[201~`,
    () => random.pick(NOISE),
  ];
  const size = () =>
    random.chance(60) ? random.pick(SIZES) : [random.between(80, 160), random.between(24, 45)];

  return () => {
    if (random.chance(emulator.cols < 80 ? 60 : 3)) return screen.resize(...size());
    // Several inputs in one read are what a slow link, or a held key, delivers.
    const count = random.chance(5) ? random.between(2, 5) : 1;
    return screen.send(Array.from({ length: count }, () => random.pick(inputs)()).join(''));
  };
}

/** Arrows on a border say that there is more that way. */
const isSide = (cell = ' ') => /[║◀▶▲▼]/.test(cell);

/** Where the focused panel's border is not whole. A hint may cover its bottom edge. */
export function brokenBorders({ emulator }: TestScreen, shown: string) {
  const at = (x: number, y: number) => emulator.buffer.active.getLine(y)?.getCell(x)?.getChars();
  const broken: string[] = [];
  shown.split('\n').forEach((line, y) => {
    if (!line.includes('╔')) return;
    for (let x = 0; x < emulator.cols; x++) {
      if (at(x, y) !== '╔') continue;
      let [right, bottom] = [x, y];
      while (right < emulator.cols && at(right, y) !== '╗') right++;
      while (isSide(at(x, ++bottom)))
        if (!isSide(at(right, bottom))) broken.push(`${right},${bottom}`);
      const closed = at(x, bottom) === '╚' && at(right, bottom) === '╝';
      if (!closed && at(1, bottom) !== '★') broken.push(`${x},${bottom}`);
    }
  });
  return broken;
}
