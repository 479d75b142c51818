import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { playOn, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, startRun, verifyRun } from '../support/storage';

/** A run at step 4, and its file as it was at step 2. */
function playing() {
  const file = join(scratchFolder(), 'runs', 'run.jsonl');
  const session = startRun(file, setupOf('campaign'));
  playOn(session, 2);
  const older = fs.readFileSync(file);
  playOn(session, 2);
  return { file, session, older };
}

function replace(file, bytes) {
  fs.writeFileSync(`${file}.new`, bytes);
  fs.renameSync(`${file}.new`, file);
}

const expectWhole = (file, lastStep) =>
  expect(verifyRun(file)).toMatchObject({ lastStep, difference: null });

describe.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['deleted with its folder', (file) => fs.rmSync(dirname(file), { recursive: true })],
  ['replaced by a copy', (file) => replace(file, fs.readFileSync(file))],
  ['replaced by an older copy', replace],
  ['overwritten with an older copy', fs.writeFileSync],
  ['cut short', (file) => fs.truncateSync(file, fs.statSync(file).size - 9)],
  ['renamed', (file) => fs.renameSync(file, `${file}.old`)],
])('a file that is %s during play', (_, change) => {
  it('gets every step, and stays locked', () => {
    const { file, session, older } = playing();
    change(file, older);
    playOn(session, 3);
    expect(session.saving).toBe('on');
    expectWhole(file, 7);
    expect(() => continueRun(file)).toThrow('in use');
  });

  it('is whole after quitting at once', () => {
    const { file, session, older } = playing();
    change(file, older);
    session.close();
    expectWhole(file, 4);
  });
});

it('leaves another run in its place alone, says so, and saves once that has moved', () => {
  const { file, session } = playing();
  const other = fs.readFileSync(recordRun('duel', 2).file);
  replace(file, other);
  playOn(session, 1);
  expect(session.saveProblem).toContain('has changed');
  expect(fs.readFileSync(file)).toEqual(other);
  fs.rmSync(file);
  expect(session.retry()).toBe(true);
  expectWhole(file, 5);
});

it('gives each of two games a whole file when the second continues a renamed one', () => {
  const { file, session } = playing();
  const renamed = join(dirname(file), 'renamed.jsonl');
  fs.renameSync(file, renamed);
  const second = continueRun(renamed);
  for (const game of [session, second, session, second, second]) playOn(game, 1);
  expectWhole(file, 6);
  expectWhole(renamed, 7);
});

it('lets only one of two games write to a file that has two names', () => {
  const { file, session } = playing();
  fs.linkSync(file, `${file}.link`);
  const second = continueRun(`${file}.link`);
  for (const game of [second, session, second]) playOn(game, 1);
  expect([session.saving, second.saving]).toEqual(['failed', 'on']);
  expectWhole(file, 6);
});

it('sends steps on to the disk while the game is still open', async () => {
  const handle = await open(import.meta.filename);
  await handle.close();
  const { sync } = Object.getPrototypeOf(handle);
  const synced = [];
  const spy = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(function () {
    synced.push(fs.fstatSync(this.fd).ino);
    return sync.call(this);
  });
  onTestFinished(() => spy.mockRestore());
  const { file } = playing();
  const wanted = [file, dirname(file)].map((path) => fs.statSync(path).ino);
  await expect.poll(() => synced, { timeout: 60_000 }).toEqual(expect.arrayContaining(wanted));
});
