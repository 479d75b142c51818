import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { playOn } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay } from '../support/storage';

// These files outlive the rules that played them, so nothing here simulates what they hold.
const FOLDER = 'test/fixtures/runs';
const fixtures = readdirSync(FOLDER);

it('keeps a finished and an unfinished run of each mode', () => {
  const kinds = new Set(fixtures.map((name) => name.split('-format')[0]));
  expect(kinds).toEqual(
    new Set(MODES.flatMap((mode) => [`${mode}-finished`, `${mode}-unfinished`])),
  );
});

it.each(fixtures)('shows every step of %s', (name) => {
  const replay = openReplay(join(FOLDER, name));
  for (let step = 0; step <= replay.lastStep; step++) {
    const outcome = step === replay.lastStep ? replay.entry.outcome : null;
    expect(replay.frame(step)).toMatchObject({ mode: name.split('-')[0], step, outcome });
  }
  expect(replay.entry.outcome === null).toBe(name.includes('unfinished'));
});

it.each(fixtures.filter((name) => name.includes('unfinished')))('plays on from %s', (name) => {
  const file = join(scratchFolder(), name);
  copyFileSync(join(FOLDER, name), file);
  const last = playOn(continueRun(file), 20).at(-1);
  expect(last.step).toBeGreaterThan(openReplay(join(FOLDER, name)).lastStep);
  expect(openReplay(file).frame(last.step)).toEqual(last);
});
