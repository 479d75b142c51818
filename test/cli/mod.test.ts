import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { linesOf, openCommand } from '../support/command';
import { NEWT, writeMod } from '../support/mods';
import { scaled } from '../support/stress';

const BOMBARDIER = resolve('examples/bombardier.json');

it('writes a mod that passes its check, and never writes over one', () => {
  const { run, folder } = openCommand();
  expect(run(['mod', 'new', 'my bog']).stdout).toContain("battlecode mod try 'my bog' cellar-newt");
  const { status, stdout } = run(['mod', 'check', 'my bog']);
  expect(status).toBe(0);
  expect(stdout).toContain('When the hero blocks a whole blow, gives that monster 3 poison.');
  expect(stdout.match(/Played once: .*in round \d/g)).toHaveLength(3);

  const file = join(folder, 'my bog/mod.json');
  const mistaken = readFileSync(file, 'utf8').replace('"poison"', '"posion"');
  writeFileSync(file, mistaken);
  expect(run(['mod', 'new', 'my bog']).status).toBe(1);
  expect(readFileSync(file, 'utf8')).toBe(mistaken);
  expect(run(['mod', 'check', 'my bog'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^my bog\/mod.json, line 24, .*status: .*"poison"\?\n1 mistake\.\n$/,
    ),
  });
});

it('tries a monster in plain text, and saves nothing', () => {
  const { run, folder } = openCommand();
  writeMod({ monsters: { newt: NEWT } }, 'bog.json', folder);
  expect(run(['mod', 'try', 'bog.json', 'newt']).stdout).toMatch(/Trying Newt, unsaved[^]*nips/);
  expect(run(['runs', '--json']).replies()).toEqual([[]]);
});

it("plays a mod's class from a program, and resumes it when the mod has gone", () => {
  const { run, folder } = openCommand();
  const file = writeMod(readFileSync(BOMBARDIER), 'b.json', folder);
  const start = [
    'headless',
    'descent',
    '--mod',
    file,
    '--class',
    'Bombardier',
    '--wizards',
    'fire,ice',
  ];
  run([...start, '--save', 'run']).replies();
  rmSync(file);
  const pick = linesOf({ type: 'pick-hero', hero: 0 });
  const [, { view }] = run(['headless', '--resume', 'run'], pick).replies();
  expect(view.hero).toMatchObject({
    class: 'bombardier',
    techniques: expect.arrayContaining(['short-fuse']),
  });
});

it('simulates with two mods on a thread, and keeps a run that verifies', () => {
  const { run } = openCommand();
  const mods = ['--mod', BOMBARDIER, '--mod', resolve('examples/great-hive.json')];
  const rest = '--class bombardier --bot random --runs 1 --threads 1 --save kept --json'.split(' ');
  expect(run(['simulate', 'descent', ...mods, ...rest]).replies()).toMatchObject([
    {
      ruleset: 'standard',
      mods: ['Bombardier', 'Great Hive'],
      classes: { bombardier: { runs: 1 } },
    },
  ]);
  expect(run(['replay', '--verify', 'kept/descent-1.jsonl']).stdout).toContain('is verified');
});

describe('weighing a relic in a game that is lost at the first blow', () => {
  const blows = (percent: number) => ({
    modifiers: [{ stat: 'blow-damage-taken', add: 1000, percent }],
  });
  function weigh(fields: object, ...flags: string[]) {
    const { run, folder } = openCommand();
    const relics = { charm: { name: 'Charm', rarity: 'boss', ...fields } };
    writeMod({ classes: { knight: blows(0) }, relics }, 'bog.json', folder);
    return run(['mod', 'weigh', 'bog.json', 'charm', '--runs', '1', ...flags]);
  }

  it('finds no change if it does not help, and says how unsure that is', () => {
    expect(weigh(blows(0)).stdout).toMatch(
      /relics.charm +had from the start +0% +0% +0 +-65 to \+65/,
    );
  });

  // This plays a Descent to its end, and so is left to `npm run stress`.
  if (scaled(1) > 1)
    it('finds that it wins the run if it stops every blow', () => {
      const slay = { on: 'round-start', effects: [{ do: 'wound', to: 'monsters', percent: 100 }] };
      expect(weigh({ ...blows(-100), triggers: [slay] }, '--json').replies()).toMatchObject([
        { weights: [{ id: 'relics.charm', wins: { with: 1, without: 0 }, difference: 1 }] },
      ]);
    });
});

it.each([
  ['continue --mod bog.json', 2, '--mod is for a new Descent'],
  ['descent --mod bog.json --daily', 2, 'Leave out --mod, or --daily'],
  ['descent --mod bog.json --class knight', 2, 'Choose from gambler'],
  ['descent --mod nowhere.json', 1, 'Cannot read nowhere.json'],
  ['mod try bog.json nwet', 1, 'Did you mean "newt"?'],
  ['mod', 2, 'weigh'],
])('refuses: %s', (line, status, reason) => {
  const { run, folder } = openCommand();
  writeMod({ classes: { knight: null }, monsters: { newt: NEWT } }, 'bog.json', folder);
  expect(run(line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(reason) });
});
