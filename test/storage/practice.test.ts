import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { noteFileOf } from '../../src/storage/assisted';
import { homeAt } from '../../src/storage/home';
import { recordOf } from '../../src/storage/statistics';
import { playOn, readLines, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { openStore, verifyRun } from '../support/storage';

async function storeWith(mode: Parameters<typeof setupOf>[0], steps: number) {
  const store = openStore({ home: homeAt(scratchFolder()) });
  const session = await store.startRun(setupOf(mode));
  playOn(session, steps);
  const file = session.file ?? '';
  const listed = async () => (await store.listRuns()).runs.find((run) => run.file === file);
  return { store, session, file, listed };
}

describe('an assisted run', () => {
  it('is marked at once, and keeps the mark in its own file from the next step on', async () => {
    const { store, session, file, listed } = await storeWith('campaign', 3);
    expect((await listed())?.assisted).toBeUndefined();
    session.markAssisted();
    session.close();
    expect((await listed())?.assisted).toBe(true);

    for (let sitting = 0; sitting < 2; sitting++) {
      const continued = await store.continueRun(file);
      playOn(continued, 1);
      continued.close();
      expect(JSON.parse(readLines(file).at(-1) ?? '').assisted).toBe(true);
      expect(() => readFileSync(noteFileOf(file))).toThrow('ENOENT');
    }
    expect(verifyRun(file).difference).toBeNull();
  });

  it('can be marked while another process plays it', async () => {
    const { store, session, file } = await storeWith('campaign', 3);
    store.markAssisted((await store.openReplay(file)).entry);
    expect(session.assisted).toBe(true);
    session.close();
  });

  it('is not marked by help that comes after its end', async () => {
    const { store, session, file, listed } = await storeWith('duel', 1000);
    session.markAssisted();
    (await store.startPractice(await store.openReplay(file), 1)).close();
    expect([session.assisted, (await listed())?.assisted]).toEqual([false, undefined]);
  });
});

describe('a practice run', () => {
  it.each(['duel', 'campaign', 'descent', 'standard'] as const)(
    'of a %s starts from the same view, and leaves the original as it is',
    async (mode) => {
      const { store, session, file, listed } = await storeWith(mode, mode === 'duel' ? 3 : 6);
      session.close();
      const [bytes, replay] = [readFileSync(file), await store.openReplay(file)];
      const practice = await store.startPractice(replay, 3);
      expect(practice.frame().view).toEqual(replay.frame(3).view);
      expect(practice.frame().seed).not.toBe(replay.entry.seed);
      playOn(practice, 5);
      practice.close();

      expect(verifyRun(practice.file ?? '').difference).toBeNull();
      expect(readFileSync(file)).toEqual(bytes);
      expect((await listed())?.assisted).toBe(true);
    },
  );

  it('stays out of the scores and streaks', async () => {
    const { store, file } = await storeWith('campaign', 10_000);
    const before = recordOf((await store.listRuns()).runs, 'campaign');
    const practice = await store.startPractice(await store.openReplay(file), 5);
    playOn(practice, 10_000);
    const { runs } = await store.listRuns();
    expect(runs.filter((run) => run.outcome && run.practice?.step === 5)).toHaveLength(1);
    expect(recordOf(runs, 'campaign')).toEqual(before);
  });

  it('cannot start where the run is over', async () => {
    const { store, file } = await storeWith('duel', 1000);
    const replay = await store.openReplay(file);
    await expect(store.startPractice(replay, replay.lastStep)).rejects.toThrow('The run is over');
  });
});
