import { expect, it, vi } from 'vitest';
import { Random } from '../../src/core/random';
import { COMMANDS } from '../../src/ui/keys';
import { openApp } from '../support/app';
import { STRESS_TIMEOUT, scaled } from '../support/stress';
import { drawnFloor } from './map/support';

const EVENTS = scaled(2400);

const hostile = { name: '李 {b}e\u0301"', stats: null };
const STARTS = {
  title: { at: 'title' },
  duel: {
    at: 'new-run',
    options: { mode: 'duel', seed: 'a', heroes: [hostile], opponent: 'human' },
  },
  campaign: { at: 'new-run', options: { mode: 'campaign', seed: 'b' } },
  descent: { at: 'new-run', options: { mode: 'descent', seed: 'c', name: '李'.repeat(12) } },
  sites: { at: 'title' },
};

/** Random keys seldom get far in a real Descent, so here every kind of place is within a few steps. */
const CROWDED_FLOOR = `
  ###########
  #m.&.r.%~~#
  #!.^.@.w"j#
  #&.m.r.%.>#
  ###########`;

const LETTERS = Object.values(COMMANDS).flatMap(({ keys }) =>
  keys.filter((key) => key.length === 1),
);
const SEQUENCES = [
  '\t',
  '\x1b[Z',
  '\x1b\0',
  '\x1bOQ',
  '\x1bOR',
  '\x1b[5~',
  '\x1b[6~',
  '\x1b[H',
  '\x1b[F',
  ' ',
  '\x7f',
];
const ARROWS = [...'ABCD'].map((letter) => `\x1b[${letter}`);
const NOISE = [
  '\x1b[200~李\r\x1b[31m\x1b[201~',
  '\x1b[99;99X',
  '\x9b',
  '李',
  '\x0c',
  '\x1b[<0;999;999M',
];
const SIZES = [
  [80, 24],
  [80, 24],
  [81, 25],
  [100, 30],
  [128, 24],
  [160, 50],
  [200, 60],
  [40, 10],
];

/** Where the focused panel's border is not whole. A hint may cover its bottom edge. */
function brokenBorders({ emulator }) {
  const at = (x: number, y: number) => emulator.buffer.active.getLine(y)?.getCell(x)?.getChars();
  const broken: string[] = [];
  for (let y = 0; y < emulator.rows; y++) {
    for (let x = 0; x < emulator.cols; x++) {
      if (at(x, y) !== '╔') continue;
      let [right, bottom] = [x, y];
      while (right < emulator.cols && at(right, y) !== '╗') right++;
      while (at(x, ++bottom) === '║')
        if (at(right, bottom) !== '║') broken.push(`${right},${bottom}`);
      if (at(x, bottom) !== '╚' && !at(1, bottom)?.match(/★/)) broken.push(`${x},${bottom}`);
    }
  }
  return broken;
}

it.each(Object.keys(STARTS))(
  'survives random input from the %s',
  async (name) => {
    const app = await openApp({ start: STARTS[name], hints: true });
    if (name === 'sites') {
      const change = ({ run }) => (run.Satchel.gold = 300);
      app.app.play(await app.store.startUnsaved(drawnFloor(CROWDED_FLOOR, { change })));
    }
    const random = Random.stream(name, 'stress');
    const pick = (list) => random.pick(list);
    const place = () =>
      `${random.between(1, app.emulator.cols)};${random.between(1, app.emulator.rows)}`;
    const kinds = [
      ...Array(6).fill(() => '\r'),
      ...Array(5).fill(() => pick(LETTERS)),
      ...Array(3).fill(() => pick(ARROWS)),
      ...Array(3).fill(() => pick(SEQUENCES)),
      () => 'o',
      () => `\x1b[<${pick([0, 0, 64, 65])};${place()}M`,
      () => pick(NOISE),
    ];
    vi.spyOn(app.ui, 'guardInput').mockReturnValue();
    vi.spyOn(app.app, 'quit').mockImplementation(() => app.app.showTitle());
    const listeners = () => process.eventNames().map((event) => process.listenerCount(event));
    const before = listeners();

    for (let event = 0; event < EVENTS / 4; event++) {
      const shown = await (random.chance(2) ? app.resize(...pick(SIZES)) : app.send(pick(kinds)()));
      app.takeOutput();
      expect(brokenBorders(app), shown).toEqual([]);
      expect(shown).not.toMatch(/undefined|NaN|\[object/);
      if (app.emulator.cols < 80) await app.resize(80, 24);
      else expect(shown.split('\n').at(-1), `no key is offered:\n${shown}`).not.toBe('');
    }
    expect(listeners()).toEqual(before);
  },
  STRESS_TIMEOUT,
);
