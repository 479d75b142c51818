import { expect, it } from 'vitest';
import { openApp } from '../../support/app';

it('offers the Descent first, and marks the tutorial for a new player only', async () => {
  const first = await openApp();
  expect(await first.text()).toMatch(/▶ d Descent[^]*Tutorial +★ new/);
  first.store.profile.finishTutorial();
  expect(await (await openApp({ folder: first.folder })).text()).not.toContain('★');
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
  await app.press('up', 'enter');
  expect(app.quit).toHaveBeenCalledOnce();
});
