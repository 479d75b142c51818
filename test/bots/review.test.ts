import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import type { Study } from '../../src/bots/review/findings';
import { reasonFor } from '../../src/bots/review/reasons';
import { reviewFrom } from '../../src/bots/review/review';
import { recallReview, reviewRun } from '../../src/bots/review/reviewer';
import { chanceNow, expectedAfter } from '../../src/bots/review/study';
import { mean, sum } from '../../src/core/lists';
import { restoreGame } from '../../src/game/game';
import { Failure } from '../../src/storage/failure';
import { homeAt } from '../../src/storage/home';
import { summarize } from '../../src/ui/text/summary';
import { analystsOf } from '../support/analysts';
import { cast, SKIP, stage } from '../support/campaign';
import { VARIANTS } from '../support/rules';
import { recordRun } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { openStore } from '../support/storage';

async function opened(file: string) {
  const store = openStore({ home: homeAt(scratchFolder()), loadSummarize: async () => summarize });
  return { replay: await store.openReplay(file), hire: vi.fn(analystsOf(store)) };
}

describe('a review', () => {
  it.each(VARIANTS)('of a %s adds up exactly', async (variant) => {
    const { replay, hire } = await opened(recordRun(variant, variant === 'duel' ? 3 : 6).file);
    const { start, luck, skill, end, steps } = await reviewRun(replay, { hire });
    expect(start + luck + skill).toBe(end);
    expect(end).toBe(chanceNow(replay.game(replay.lastStep)));
    expect(sum(steps.map((it) => it.luck))).toBe(luck);
    expect(steps).toHaveLength(replay.lastStep);
    steps.forEach(({ step, best, loss }, index) => {
      expect(step).toBe(index);
      expect(replay.frame(step).actions).toContainEqual(best);
      expect(loss).toBeGreaterThanOrEqual(0);
    });
  });

  it('of a run without a step has nothing to judge', async () => {
    const { replay, hire } = await opened(recordRun('campaign', 0).file);
    const review = await reviewRun(replay, { hire });
    expect(review).toMatchObject({ start: review.end, steps: [], accuracy: null, luck: 0 });
  });

  it('is kept, and made again if it is torn or is of another run', async () => {
    const { file } = recordRun('campaign', 3);
    const { replay, hire } = await opened(file);
    const review = await reviewRun(replay, { hire });
    hire.mockClear();
    expect(await reviewRun(replay, { hire })).toEqual(review);
    expect(hire).not.toHaveBeenCalled();

    const kept = file.replace('.jsonl', '.review');
    const longer = join(scratchFolder(), 'longer.jsonl');
    copyFileSync(kept, recordRun('campaign', 4, longer).file.replace('.jsonl', '.review'));
    expect(recallReview((await opened(longer)).replay)).toBeUndefined();

    writeFileSync(kept, readFileSync(kept, 'utf8').slice(0, -40));
    expect(recallReview(replay)).toBeUndefined();
    expect(await reviewRun(replay, { hire })).toEqual(review);
  });

  it('shows the whole run first, and keeps nothing when it is stopped', async () => {
    const { replay, hire } = await opened(recordRun('campaign', 6).file);
    const stopping = new AbortController();
    const seen: number[][] = [];
    function onProgress({ chances }) {
      seen.push([...chances.keys()]);
      stopping.abort();
    }
    expect(await reviewRun(replay, { hire, onProgress, signal: stopping.signal })).toBeUndefined();
    expect(seen).toEqual([[0, 1, 2, 3, 4, 5, 6]]);
    expect(recallReview(replay)).toBeUndefined();
  });

  it('passes on the failure of an analyst, and dismisses them all', async () => {
    const { replay } = await opened(recordRun('campaign', 2).file);
    const dismiss = vi.fn();
    const hire = vi.fn(() => ({ work: () => Promise.reject(new Failure('It is torn.')), dismiss }));
    await expect(reviewRun(replay, { hire })).rejects.toThrow('It is torn.');
    expect(dismiss).toHaveBeenCalledTimes(hire.mock.calls.length);
  });
});

/** One wizard, who must slay the boss with this spell or be struck down. */
function lastChance() {
  const table = stage({ wizards: { fire: 1 }, monsters: [10] }).set('run', 'Revives', { count: 0 });
  return table.setHp('fire', 1).setHp('m1', 4);
}

it('expects of an action what the real dice give on average', () => {
  const { game } = lastChance();
  const results = Array.from({ length: 200 }, (_, seed) => {
    const twin = restoreGame(game.reimagine(`${seed}`), game.ruleset);
    twin.submit(cast('fire'));
    return chanceNow(twin);
  });
  expect(new Set(results)).toEqual(new Set([0, 1]));
  expect(Math.abs(expectedAfter(game, cast('fire')) - mean(results))).toBeLessThan(0.12);
});

it('gives as its reason the fact in which two actions differ most', () => {
  const reason = reasonFor(lastChance().game, cast('fire'), SKIP);
  expect(reason).toMatchObject({ fact: 'alive', played: 0 });
  expect(reason.best).toBeCloseTo(0.5, 0);
});

describe('the turning points', () => {
  function pointsOf(changes: Record<number, Partial<Study>>) {
    const studies = Array.from({ length: 60 }, (_, step) => ({
      ...{ step, stage: 1, area: 'battle', second: false, winChance: 0.5, expected: 0.5 },
      ...{ action: SKIP, best: cast('fire'), loss: 0, ...changes[step] },
    }));
    const { turningPoints } = reviewFrom({ studies, end: 0.5, reasons: {} });
    return turningPoints.map(({ step, cause }) => `${step} ${cause}`);
  }

  it('are the five dearest mistakes, in the order of the run', () => {
    const losses = [0.02, 0.06, 0.01, 0.04, 0.05, 0.03].map((loss, index) => [
      index * 10,
      { loss },
    ]);
    const points = pointsOf({ ...Object.fromEntries(losses), 55: { expected: 0.9 } });
    expect(points).toEqual([0, 10, 30, 40, 50].map((step) => `${step} choice`));
  });

  it('are made up with swings of luck', () => {
    expect(pointsOf({ 5: { expected: 0.9 }, 9: { loss: 0.01 } })).toEqual(['5 luck', '9 choice']);
  });

  it('tell a repeated mistake once, at its dearest', () => {
    const repeated = { 3: { loss: 0.1 }, 5: { loss: 0.3 }, 7: { loss: 0.2 } };
    const other = { 6: { loss: 0.1, best: cast('ice') } };
    expect(pointsOf({ ...repeated, ...other })).toEqual(['5 choice', '6 choice']);
  });
});
