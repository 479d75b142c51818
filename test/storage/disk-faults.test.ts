import {
  appendFileSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadSettings } from '../../src/storage/settings/file';
import { writeSetting } from '../../src/storage/settings/edit';
import { whileReadOnly, withRoomFor } from '../support/disk';
import { describeWith } from '../support/programs';
import { playOn, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay, startRun, verifyRun } from '../support/storage';

describeWith('prlimit', 'a disk without room', () => {
  function failedHalfWay() {
    const { file } = recordRun('campaign', 3);
    const session = continueRun(file);
    const room = statSync(file).size + 20;
    withRoomFor(room, () => playOn(session, 1));
    return { file, session, room };
  }

  it('is reported at once, and the last good step survives', () => {
    const { file, session, room } = failedHalfWay();
    expect(session.saving).toBe('failed');
    expect(session.saveProblem).toContain(file);
    expect(statSync(file).size).toBe(room);
    expect(openReplay(file).lastStep).toBe(3);
  });

  it('is retried until there is room, and leaves no gap', () => {
    const { file, session, room } = failedHalfWay();
    expect(withRoomFor(room, () => session.retry())).toBe(false);
    expect(session.retry()).toBe(true);
    expect(session).toMatchObject({ saving: 'on', saveProblem: null });
    playOn(session, 1);
    expect(verifyRun(file)).toMatchObject({ lastStep: 5, difference: null });
  });

  it('lets the player go on unsaved, and catches up on closing if it can', () => {
    const { file, session } = failedHalfWay();
    session.playUnsaved();
    playOn(session, 3);
    expect(session.saving).toBe('off');
    expect(openReplay(file).lastStep).toBe(3);
    session.close();
    expect(verifyRun(file)).toMatchObject({ lastStep: 7, difference: null });
  });

  it('leaves no half-made run behind', () => {
    const folder = scratchFolder();
    withRoomFor(100, () => {
      const session = startRun(join(folder, 'run.jsonl'), setupOf('duel'));
      expect(session.saving).toBe('failed');
      session.close();
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  it('leaves the settings as they were', async () => {
    const file = join(scratchFolder(), 'config.json');
    writeFileSync(file, '{"theme": "light"}');
    expect(() => withRoomFor(0, () => writeSetting(file, ['ascii'], true))).toThrow(file);
    expect((await loadSettings(file)).current).toMatchObject({ theme: 'light', ascii: false });
  });
});

// Linux's /dev/full answers every write with the very error of a full disk.
describe.runIf(process.platform === 'linux')('a full disk', () => {
  it('is named as the cause, and a retry saves the run once there is room', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    symlinkSync('/dev/full', `${file}.${process.pid}.tmp`);
    const session = startRun(file, setupOf('duel'));
    expect(session.saveProblem).toBe(`Cannot write ${file}: the disk is full. Free some space.`);
    expect(session.retry()).toBe(true);
    expect(verifyRun(file)).toMatchObject({ lastStep: 0, difference: null });
  });
});

describe('a read-only folder', () => {
  it('is reported as a new run starts, and can be retried', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    const session = whileReadOnly(dirname(file), () => startRun(file, setupOf('duel')));
    expect(session.saveProblem).toMatch(/Cannot write .*run\.jsonl: permission was denied/);
    session.playUnsaved();
    playOn(session, 2);
    expect(session.retry()).toBe(true);
    expect(verifyRun(file)).toMatchObject({ lastStep: 2, difference: null });
  });

  it('lets a run be continued, and says at once that it cannot be saved', () => {
    const { file, frames } = recordRun('descent', 5);
    const session = whileReadOnly(dirname(file), () => continueRun(file));
    expect(session.saving).toBe('failed');
    expect(session.frame()).toEqual(frames.at(-1));
  });

  it('never writes over what another game added in the meantime', () => {
    const { file } = recordRun('campaign', 3);
    const stalled = whileReadOnly(dirname(file), () => continueRun(file));
    const other = continueRun(file);
    playOn(other, 2);
    other.close();
    const stored = readFileSync(file);
    playOn(stalled, 1);
    expect(stalled.saveProblem).toContain('has changed');
    expect(readFileSync(file)).toEqual(stored);
  });

  it('is reported when a setting is changed', () => {
    const file = join(scratchFolder(), 'config.json');
    writeFileSync(file, '{}');
    const change = () => whileReadOnly(dirname(file), () => writeSetting(file, ['ascii'], true));
    expect(change).toThrow('permission was denied');
  });
});

describe('a write that was cut short', () => {
  it('opens at the last whole step, wherever the cut is, and plays on', () => {
    const { file, frames } = recordRun('duel', 4);
    const bytes = readFileSync(file);
    const lastLine = bytes.lastIndexOf('\n', -2) + 1;
    const cuts = [lastLine, lastLine + 1, lastLine + 40, bytes.length - 2, bytes.length - 1];
    for (const cut of cuts) {
      writeFileSync(file, bytes.subarray(0, cut));
      const whole = cut === bytes.length - 1 ? 4 : 3;
      const session = continueRun(file);
      expect(session.frame()).toEqual(frames[whole]);
      playOn(session, 1);
      session.close();
      expect(verifyRun(file)).toMatchObject({ lastStep: whole + 1, difference: null });
    }
  });

  it('may have left zeros, as a power cut does', () => {
    const { file, frames } = recordRun('campaign', 4);
    appendFileSync(file, Buffer.alloc(40_000));
    const session = continueRun(file);
    expect(session.frame()).toEqual(frames[4]);
    playOn(session, 1);
    expect(readFileSync(file).includes(0)).toBe(false);
  });
});
