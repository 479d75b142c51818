import { expect, it } from 'vitest';
import type { ModeOptions } from '../../../src/ui/launch';
import { widthOf } from '../../../src/ui/widgets';
import { shortName } from '../../../src/ui/text/names';
import { openApp } from '../../support/app';

const AWKWARD = '龍之介{bold}"Zoe\u0308"{/}Ωμέγ';
const ORDINARY = 'W'.repeat(widthOf(AWKWARD));

/** Each screen that the keys lead to: its text, and the columns of its upright borders. */
async function tour(options: ModeOptions, keys: string[]) {
  const app = await openApp({ start: { at: 'new-run', options } });
  const screens = [];
  for (const key of keys) {
    const text = await app.press(key);
    const { active } = app.emulator.buffer;
    const borders = Array.from({ length: 24 }, (_, y) =>
      Array.from({ length: 80 }, (_, x) => x).filter((x) =>
        /[│║┌┐└┘╔╗╚╝]/.test(active.getLine(y).getCell(x).getChars()),
      ),
    );
    screens.push({ text, borders });
  }
  return screens;
}

const duel = (name: string): ModeOptions => ({
  mode: 'duel',
  seed: 'oak',
  format: 'classic',
  opponent: 'naive',
  heroes: [{ name, stats: { strength: 5, agility: 5 } }],
});
const descent = (name: string): ModeOptions => ({ mode: 'descent', seed: 'oak', name });

it.each([
  ['a Duel, its end and its history', duel, ['a', 'a', 'enter', 't', 'i', 'enter']],
  [
    'a Descent and its history',
    descent,
    ['right', 'enter', 'tab', 'f2', 'f2', 'escape', 'escape', 't', 'i', 'enter'],
  ],
])('keeps every border in place in %s', async (_, optionsFor, keys) => {
  const awkward = await tour(optionsFor(AWKWARD), keys);
  const ordinary = await tour(optionsFor(ORDINARY), keys);
  expect(awkward.map(({ borders }) => borders)).toEqual(ordinary.map(({ borders }) => borders));
  expect(awkward.map(({ text }) => text.normalize().includes(AWKWARD.normalize()))).toEqual(
    ordinary.map(({ text }) => text.includes(ORDINARY)),
  );
  expect(awkward.at(-1).text).toContain('Watch the replay');
});

it.each([
  ['scroll of lore', 'scroll'],
  ['Storm in a Jar', 'Storm'],
  ['Fan of Knives+', 'Fan+'],
  ['Swarm of Bees B', 'Swarm B'],
  ['Goblin Shieldbearer A', 'Shieldbearer A'],
])('%s is %s for short', (name, short) => {
  expect(shortName(name)).toBe(short);
});
