import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { linesOf, openCommand } from '../support/command';
import { readLines, recordRun, writeLines } from '../support/runs';

describe('review --json', () => {
  it('reviews a released file on threads, leaves it as it is, and tells the history', () => {
    const { run, home } = openCommand();
    const fixture = 'test/fixtures/runs/duel-finished-format1-rules1.jsonl';
    const file = join(home, 'runs', 'old.jsonl');
    mkdirSync(join(home, 'runs'), { recursive: true });
    copyFileSync(fixture, file);
    const [review] = run(['review', 'old', '--json']).replies();
    expect(review).toMatchObject({ run: 'old', chanceOf: 'expert', end: 0 });
    expect(review.start + review.luck + review.skill).toBe(review.end);
    expect(review.steps).toHaveLength(readLines(file).length - 2);
    expect(readFileSync(file)).toEqual(readFileSync(fixture));

    const [[entry]] = run(['runs', '--json']).replies();
    expect(entry.accuracy).toBe(review.accuracy);
    expect(entry.assisted).toBeUndefined();
  });

  it('reviews what there is of a file that was cut short, and says that this marks it', () => {
    const { file } = recordRun('campaign', 3);
    writeFileSync(file, readFileSync(file).subarray(0, -20));
    const { stderr, replies } = openCommand().run(['review', file, '--json']);
    expect(stderr).toContain('marked as assisted');
    expect(replies()[0].steps).toHaveLength(2);
  });

  it('names the line of a damaged file', () => {
    const { file } = recordRun('campaign', 3);
    writeLines(file, readLines(file).with(2, '{"step":1}'));
    const { status, stdout, stderr } = openCommand().run(['review', file, '--json']);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/run\.jsonl.*line 3/);
  });
});

it('gives advice in headless without taking a step, and marks the saved run', () => {
  const { run, folder } = openCommand();
  const deploy = { type: 'deploy', wizard: 'fire' };
  const input = linesOf({ type: 'advise' }, { type: 'advise', depth: 2 }, deploy);
  const [, advice, refusal, next] = run(
    ['headless', 'campaign', '--save', 'run.jsonl'],
    input,
  ).replies();
  expect(advice).toEqual({ advice: [{ action: deploy, winChance: expect.any(Number) }] });
  expect(refusal.error.code).toBe('illegal-action');
  expect(next.step).toBe(1);
  expect(JSON.parse(readLines(join(folder, 'run.jsonl')).at(-1)).assisted).toBe(true);
});
