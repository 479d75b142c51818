import { expect, it } from 'vitest';
import { openApp } from '../../support/app';

it('opens at the keys of the screen that it was called from', async () => {
  const app = await openApp({ start: { at: 'new-run', options: { mode: 'campaign' } } });
  const battle = await app.press('enter');
  expect(await app.press('?')).toMatch(/Battles[^]*s +Swap wizards/);
  expect(await app.press('escape')).toBe(battle);
});

it('searches as the player types, even while it is still loading', async () => {
  const app = await openApp();
  expect(await app.send('?stamina')).toMatch(/▶ .*stamina/i);
  expect(await app.press('qqq')).toContain('Nothing matches');
});

it('opens a long topic at the first match', async () => {
  const app = await openApp();
  await app.press('?', 'holy aura');
  expect(await app.clickOn('Spells')).toContain('Holy Aura');
});

it('finds a key by what it does', async () => {
  const app = await openApp();
  await app.press('?', 'north-west');
  expect(await app.clickOn('Keys')).toMatch(/y 7 Home +Step north-west/);
});

it('explains the inspector when called from it', async () => {
  const app = await openApp({ start: { at: 'new-run', options: { mode: 'campaign' } } });
  expect(await app.press('enter', 'f2', '?')).toContain('State machines run every turn');
});

it('scrolls a long topic', async () => {
  const app = await openApp();
  const top = await app.press('?');
  expect(await app.press('pagedown')).not.toBe(top);
  expect(await app.press('pageup')).toBe(top);
});
