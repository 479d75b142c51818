import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openApp } from '../../support/app';
import { recordRun } from '../../support/runs';
import { scratchFolder } from '../../support/scratch';
import { continueRun } from '../../support/storage';

it('starts a new player at the tutorial, and at the Descent once that is done', async () => {
  const first = await openApp();
  expect(await first.text()).toMatch(/▶ t Tutorial +★ new/);
  first.store.profile.finishTutorial();
  const later = await (await openApp({ folder: first.folder })).text();
  expect(later).toContain('▶ d Descent');
  expect(later).not.toContain('★');
});

it('starts at the Descent for someone who has played, even without the tutorial', async () => {
  const app = await openApp();
  await app.press('c');
  expect(await app.press('escape', 't')).toContain('▶ d Descent');
});

it('offers the classic Descent beside the standard one', async () => {
  const app = await openApp({ rules: 'standard' });
  await app.clickOn('Classic Descent');
  expect(await app.press('enter')).toContain('Hero 1');
  await app.press('escape', 't');
  expect(await app.press('d', 'enter')).toContain('Knight');
  await app.press('escape', 't');
  const { runs } = await app.store.listRuns();
  expect(runs.map(({ ruleset }) => ruleset).sort()).toEqual(['classic', 'standard']);
});

it('continues the only unfinished run, and asks which of several', async () => {
  const app = await openApp();
  expect(await app.press('r')).toContain('no unfinished run');
  const begun = await app.press('c');
  await app.press('escape', 't');
  expect(await app.press('r')).toBe(begun);
  await app.press('escape', 't', 'c', 'escape', 't');
  expect(await app.press('r')).toContain('Continue which run?');
  expect(await app.press('enter')).toContain('Battle 1');
});

it('says why a run cannot be continued, and stays', async () => {
  const player = await openApp({ start: { at: 'new-run', options: { mode: 'campaign' } } });
  const other = await openApp({ folder: player.folder });
  expect(await other.press('r')).toContain('That did not work');
  expect(await other.press('enter')).toContain('Daily Descent');
});

it('quits', async () => {
  const app = await openApp();
  await app.press('end', 'enter');
  expect(app.quit).toHaveBeenCalledOnce();
});

it('tells of a run that cannot be read before it continues another', async () => {
  const folder = scratchFolder();
  const { file } = recordRun('campaign', 2, join(folder, 'runs', 'older.jsonl'));
  writeFileSync(join(folder, 'runs', 'latest.jsonl'), '');
  const title = await openApp({ folder });
  expect(await title.clickOn('Continue')).toMatch(/Continue which run[^]*empty/);
  const start = { at: 'run', session: continueRun(file), passedOver: 'It is empty.' } as const;
  expect(await (await openApp({ folder, start })).text()).toMatch(/not be your latest[^]*empty/);
});
