import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startTimeOf } from '../../src/storage/lock';
import { openCommand } from '../support/command';
import { describeWith } from '../support/programs';
import { recordRun } from '../support/runs';
import { continueRun } from '../support/storage';

async function runInUse() {
  const game = openCommand();
  const owner = game.start(['headless', 'duel', '--save', 'run.jsonl']);
  await owner.read();
  return { game, owner, file: join(game.folder, 'run.jsonl') };
}

describe('a run in use', () => {
  it('is refused by any path, with status 1 and the owner', async () => {
    const { game, owner, file } = await runInUse();
    symlinkSync(file, join(game.folder, 'link'));
    for (const args of [
      ['headless', '--resume', 'link'],
      ['continue', file],
    ]) {
      const { status, stdout, stderr } = game.run(args);
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toContain(`in use by process ${owner.child.pid}`);
    }
    expect(await owner.send({ type: 'attack' })).toMatchObject({ step: 1 });
  });

  it('stays locked while its owner is stopped, and is free once that is killed', async () => {
    const { owner, file } = await runInUse();
    owner.child.kill('SIGSTOP');
    expect(() => continueRun(file)).toThrow('in use');
    owner.child.kill('SIGKILL');
    await owner.ended();
    continueRun(file).close();
    expect(existsSync(`${file}.lock`)).toBe(false);
  });

  it('goes to just one of many that come at once for a dead lock', async () => {
    const { game, owner, file } = await runInUse();
    owner.child.kill('SIGKILL');
    await owner.ended();
    const rivals = Array.from({ length: 5 }, () => game.start(['headless', '--resume', file]));
    const frames = await Promise.all(rivals.map((rival) => rival.read()));
    expect(frames.filter(Boolean)).toHaveLength(1);
  });

  it('is refused to its own process too', () => {
    const { file } = recordRun('duel', 1);
    const first = continueRun(file);
    expect(() => continueRun(file)).toThrow('in use');
    first.close();
    expect(continueRun(file).saving).toBe('on');
  });
});

it('is not blocked by a dead lock whose pid has been used again', () => {
  const { file } = recordRun('duel', 1);
  mkdirSync(`${file}.lock`);
  writeFileSync(join(`${file}.lock`, `${process.ppid}-1`), '');
  expect(continueRun(file).saving).toBe('on');
});

describeWith('ps', 'without /proc, as on macOS', () => {
  it('knows when a process started, and that it has ended', async () => {
    const { owner } = await runInUse();
    const pid = Number(owner.child.pid);
    expect(startTimeOf(pid, 'darwin')).toMatch(/^[A-Za-z]{6}\d{11,12}$/);
    owner.child.kill('SIGKILL');
    await owner.ended();
    expect(startTimeOf(pid, 'darwin')).toBe('ended');
  });
});
