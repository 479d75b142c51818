import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { homeAt } from '../../src/storage/home';
import { RunFile } from '../../src/storage/journal/run-file';
import { boardsOf, recordOf } from '../../src/storage/statistics';
import type { Chronicle, RunEntry } from '../../src/storage/types';
import { playOn, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { openStore } from '../support/storage';

async function storeWithRuns() {
  const home = homeAt(scratchFolder());
  const chronicles: Chronicle[] = [];
  const summarize = (chronicle: Chronicle) => `Summary ${chronicles.push(chronicle)}\n`;
  const store = openStore({ home, loadSummarize: async () => summarize });
  const sessions = [];
  for (const mode of ['duel', 'campaign', 'descent'] as const) {
    const began = Date.now();
    await vi.waitUntil(() => Date.now() > began, { interval: 1 });
    const session = await store.startRun(setupOf(mode));
    playOn(session, mode === 'duel' ? Infinity : 3);
    session.close();
    sessions.push(session);
  }
  const [duel, campaign, descent] = sessions;
  return { home, store, chronicles, duel, campaign, descent };
}

describe('the history', () => {
  it('is empty before the first run', async () => {
    const store = openStore({ home: homeAt(join(scratchFolder(), 'new')) });
    expect(await store.listRuns()).toEqual({ runs: [], problems: [] });
  });

  it('lists runs newest first, with their outcomes and scores', async () => {
    const { store, duel, campaign, descent } = await storeWithRuns();
    expect((await store.listRuns()).runs).toMatchObject([
      { id: descent.id, mode: 'descent', seed: 'oak', outcome: null, steps: 3, stage: 1 },
      { id: campaign.id, outcome: null, score: campaign.game.score().total },
      { id: duel.id, outcome: duel.frame().outcome, score: duel.game.score().total },
    ]);
  });

  it('offers the unfinished runs, the latest played first', async () => {
    const { store, campaign, descent } = await storeWithRuns();
    utimesSync(descent.file, 1000, 1000);
    expect((await store.unfinishedRuns()).runs.map((run) => run.id)).toEqual([
      campaign.id,
      descent.id,
    ]);
  });

  it('knows of steps that a game which never closed has stored', async () => {
    const { store, campaign } = await storeWithRuns();
    playOn(await store.continueRun(campaign.id), 2);
    expect((await store.listRuns()).runs[1]).toMatchObject({ id: campaign.id, steps: 5 });
  });

  it('lists the same when its index is lost or spoilt', async () => {
    const { home, store } = await storeWithRuns();
    const list = async () => (await store.listRuns()).runs.map((run) => ({ ...run, played: '' }));
    const before = await list();
    const index = readFileSync(home.historyFile, 'utf8');
    for (const spoilt of [index.replace('oak', 'elm'), index.slice(0, -30), '\0\0\n{']) {
      writeFileSync(home.historyFile, spoilt);
      expect(await list()).toEqual(before);
    }
    rmSync(home.historyFile);
    expect(await list()).toEqual(before);
  });

  it('names a damaged file, and still lists and opens the others', async () => {
    const { store, duel, campaign, descent } = await storeWithRuns();
    appendFileSync(campaign.file, 'spoilt\n');
    const { runs, problems } = await store.listRuns();
    expect(runs.map((run) => run.id)).toEqual([descent.id, duel.id]);
    expect(problems).toEqual([expect.stringContaining(`${campaign.file} is damaged at line 6`)]);
    expect((await store.continueRun(descent.id)).frame().step).toBe(3);
  });

  it('opens none of 5,000 runs once it has seen them', async () => {
    const { home, store, campaign } = await storeWithRuns();
    for (let copy = 3; copy < 5000; copy++) {
      copyFileSync(campaign.file, join(home.runs, `copy-${copy}.jsonl`));
    }
    const read = vi.spyOn(RunFile.prototype, 'firstLine');
    await store.listRuns();
    expect(read).toHaveBeenCalledTimes(4997);
    read.mockClear();
    expect((await store.listRuns()).runs).toHaveLength(5000);
    expect(read).not.toHaveBeenCalled();
    read.mockRestore();
  });

  it('lists a run whose name a system has changed, and names a file that it leaves out', async () => {
    const { home, store, duel, campaign, descent } = await storeWithRuns();
    renameSync(duel.file, join(home.runs, 'A.JSONL'));
    renameSync(campaign.file, join(home.runs, 'b.jsonl.txt'));
    renameSync(descent.file, join(home.runs, 'c.json'));
    const { runs, problems } = await store.listRuns();
    expect(runs.map(({ mode }) => mode)).toEqual(['campaign', 'duel']);
    expect(problems).toEqual([expect.stringContaining('c.json is not listed')]);
    for (const { id, mode } of runs) expect((await store.openReplay(id)).entry.mode).toBe(mode);
  });

  it('follows a finished run that is replaced by an unfinished one', async () => {
    const { store, duel, campaign } = await storeWithRuns();
    await store.listRuns();
    renameSync(campaign.file, duel.file);
    const entry = (await store.unfinishedRuns()).runs.find(({ id }) => id === duel.id);
    expect(entry.mode).toBe('campaign');
    expect(await store.readSummary(entry)).toBeNull();
  });

  it('finds a run by its id, by a part of it, or by its file', async () => {
    const { store, duel } = await storeWithRuns();
    for (const name of [duel.id, 'DUEL', duel.file, basename(duel.file)]) {
      expect((await store.openReplay(name)).entry.id).toBe(duel.id);
    }
    await expect(store.openReplay('-')).rejects.toThrow('3 runs have');
    await expect(store.openReplay('nothing')).rejects.toThrow('no run or run file');
  });
});

it('writes a summary again when a kill has kept it from being written', async () => {
  const { store, chronicles, descent } = await storeWithRuns();
  const session = await store.continueRun(descent.id);
  session.submit({ type: 'abandon' });
  rmSync(session.summaryFile);
  const summary = await store.readSummary(chronicles[1].entry);
  expect(summary).toEqual({ file: session.summaryFile, text: 'Summary 3\n' });
  expect(readFileSync(session.summaryFile, 'utf8')).toBe('Summary 3\n');
  // As JSON, since each step's odds are functions of its own.
  const [, first, again] = JSON.parse(JSON.stringify(chronicles));
  expect(again).toEqual(first);
});

it("replaces the summary of another run that had the file's name", async () => {
  const { store, duel } = await storeWithRuns();
  rmSync(duel.file);
  const second = await store.startRun(setupOf('duel', 'second'), duel.file);
  expect(existsSync(duel.summaryFile)).toBe(false);
  playOn(second, Infinity);
  expect(readFileSync(duel.summaryFile, 'utf8')).toBe('Summary 2\n');
});

it('writes a summary again when another finished run has taken the place of its own', async () => {
  const { store, chronicles, duel } = await storeWithRuns();
  utimesSync(duel.summaryFile, 1000, 1000);
  copyFileSync(recordRun('campaign', Infinity).file, duel.file);
  const entry = (await store.listRuns()).runs.find(({ id }) => id === duel.id);
  expect((await store.readSummary(entry)).text).toBe('Summary 2\n');
  expect(chronicles[1].lastFrames[0].view.mode).toBe('campaign');
});

it('leaves a summary of the whole of a finished run, and only then', async () => {
  const { store, chronicles, descent } = await storeWithRuns();
  expect(descent.summaryFile).toBeNull();
  const session = await store.continueRun(descent.id);
  session.submit({ type: 'abandon' });
  const { entry, milestones, lastFrames } = chronicles[1];
  expect(await store.readSummary(entry)).toEqual({
    file: session.summaryFile,
    text: 'Summary 2\n',
  });
  expect(milestones.filter(({ event }) => event.type === 'floor-entered')).toHaveLength(1);
  expect(lastFrames.map((frame) => frame.step)).toEqual([0, 1, 2, 3, 4]);
});

describe("a mode's record", () => {
  const played = (setup: object, outcomes: (string | null)[]) =>
    outcomes
      .map((outcome, day) => ({ ...setup, setup, outcome, score: day, played: `${2000 + day}` }))
      .reverse() as RunEntry[];

  it('counts wins and streaks in the order that runs ended', () => {
    const outcomes = ['won', 'won', 'won', 'lost', 'won', null, 'won'];
    const record = recordOf(played(setupOf('standard'), outcomes), 'descent');
    expect(record).toMatchObject({
      finished: 6,
      wins: 5,
      winRate: 5 / 6,
      streak: 2,
      bestStreak: 3,
    });
    expect(record.highScores.map((run) => run.score)).toEqual([6, 4, 3, 2, 1, 0]);
  });

  it('keeps the two rulesets apart, and has a classic board only for one who has played it', () => {
    const standard = played(setupOf('standard'), ['lost']);
    const both = [
      ...standard,
      ...played({ ...setupOf('descent'), ruleset: 'classic' }, ['won', 'won']),
    ];
    expect(recordOf(both, 'descent')).toMatchObject({ finished: 1, wins: 0 });
    expect(recordOf(both, 'classic-descent')).toMatchObject({ finished: 2, wins: 2 });
    expect([standard, both].map((runs) => boardsOf(runs).includes('classic-descent'))).toEqual([
      false,
      true,
    ]);
  });

  it('counts a Duel only against a bot', () => {
    const runs = [
      ...played(setupOf('duel'), ['a', 'a']),
      ...played({ ...setupOf('duel'), opponent: 'naive' }, ['a', 'draw', 'b']),
    ];
    expect(recordOf(runs, 'duel')).toMatchObject({ finished: 3, wins: 1, streak: 0 });
    expect(recordOf(runs, 'campaign')).toMatchObject({ winRate: null, highScores: [] });
  });
});
