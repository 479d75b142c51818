import { expect, it } from 'vitest';
import { openApp } from '../../support/app';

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
