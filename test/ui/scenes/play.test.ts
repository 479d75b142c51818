import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openApp } from '../../support/app';
import { recordRun } from '../../support/runs';
import { scratchFolder } from '../../support/scratch';

const campaign = { at: 'new-run', options: { mode: 'campaign', seed: 'oak' } } as const;
const runsOf = async (app) => (await app.store.listRuns()).runs;

async function forfeited() {
  const app = await openApp({ start: campaign });
  await app.press('enter', 'escape', 'up', 'up', 'up', 'enter', 'y');
  await app.waitFor('Same seed');
  return app;
}

it('refills the log on continuing', async () => {
  const app = await openApp({ start: campaign });
  const before = await app.press('enter', '.', '.');
  await app.press('escape', 'q');
  const log = before.slice(before.indexOf('Log'));
  expect(log).toContain('slashes');
  expect(await (await openApp({ folder: app.folder })).press('r')).toContain(log);
});

it('tells how a run ended only once on the end screen', async () => {
  expect((await (await forfeited()).text()).match(/You forfeited/g)).toHaveLength(1);
});

it('asks before a forfeit', async () => {
  const app = await openApp({ start: campaign });
  expect(await app.press('enter', 'escape', 'up', 'up', 'up', 'enter')).toContain('Forfeit?');
  await app.press('enter');
  expect((await runsOf(app))[0].outcome).toBeNull();
});

it('drops keys that were typed while the run was starting', async () => {
  const app = await openApp();
  expect(await app.send('c\r\r\r')).toContain('Battle 1');
  expect((await runsOf(app))[0].steps).toBe(0);
});

it('shows a hint once, and none when they are off', async () => {
  expect(await (await openApp({ start: campaign })).press('enter')).not.toMatch(/^ ★/m);
  const first = await openApp({ start: campaign, hints: true });
  const [hint] = /^ ★.*/m.exec(await first.press('enter'));
  const again = await openApp({ start: campaign, hints: true, folder: first.folder });
  expect(await again.press('enter')).not.toContain(hint);
});

describe('a run that cannot be saved', () => {
  async function blocked() {
    const parent = scratchFolder();
    const obstacle = join(parent, 'runs');
    writeFileSync(obstacle, '');
    return { ...(await openApp({ start: campaign, folder: parent })), obstacle };
  }

  it('is reported at once, until trying again works', async () => {
    const app = await blocked();
    expect(await app.press('escape', 'enter')).toContain('could not be saved');
    rmSync(app.obstacle);
    expect(await app.press('enter')).not.toContain('could not be saved');
    expect(await runsOf(app)).toHaveLength(1);
  });

  it('can be played on, and then quitting asks first', async () => {
    const app = await blocked();
    expect(await app.press('down', 'enter', 'enter')).toContain('Firebolt');
    expect(await app.press('escape', 'q')).toContain('will be lost');
    expect(app.quit).not.toHaveBeenCalled();
  });
});

describe('the end screen', () => {
  it('shows the score', async () => {
    const app = await forfeited();
    expect(await app.text()).toMatch(new RegExp(`Total +${(await runsOf(app))[0].score} `));
  });

  it.each([
    ['g', true],
    ['n', false],
  ])('starts again on %s', async (key, sameSeed) => {
    const shown = await (await forfeited()).press(key);
    expect([shown.includes('Battle 1'), shown.includes('seed oak')]).toEqual([true, sameSeed]);
  });

  it('shows the summary, and the file that a friend can replay', async () => {
    const app = await forfeited();
    expect(await app.press('m')).toMatch(/To replay:[^]*Seed: oak/);
  });

  it('opens the replay, and is there afterwards', async () => {
    const app = await forfeited();
    expect(await app.press('r')).toContain('Battle 1');
    expect(await app.press('escape')).toContain('Same seed');
  });
});

it('replays, from its end screen, a run whose file is not in the history', async () => {
  const s = await openApp();
  const session = await s.store.continueRun(recordRun('descent', 2).file);
  session.submit({ type: 'abandon' });
  s.app.play(session);
  await s.waitFor('Replay');
  expect(await s.clickOn('Replay')).toMatch(/step +\d+ of 3/);
});
