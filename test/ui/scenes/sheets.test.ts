import { expect, it } from 'vitest';
import { openApp } from '../../support/app';
import { playOn, setupOf } from '../../support/runs';
import { drafting, openBuild, standardFloor } from './map/builds';

/* The ways to the build sheet and the compendium. What they say has tests of its own. */

const [BUILD, COMPENDIUM] = [/^ Your build/, /^ Compendium/];

it('opens the build sheet over a draft, the map, a pop-up and a battle, and returns', async () => {
  const s = await openBuild(standardFloor(drafting('level', ['hero'])));
  s.ui.typeAhead.raise = () => undefined;
  async function glance() {
    const before = await s.text();
    expect(await s.press('C')).toMatch(BUILD);
    expect(await s.press('f4')).toBe(before);
  }
  await glance();
  await s.press('enter');
  await glance();
  await s.press('i');
  await glance();
  await s.press('escape');
  while (s.view().scene !== 'battle') await s.press('enter');
  await glance();
});

it('has both in the pause menu', async () => {
  const s = await openBuild(standardFloor(() => undefined));
  expect(await s.press('escape', 'down', 'enter')).toMatch(BUILD);
  expect(await s.press('escape', 'escape', 'down', 'down', 'enter')).toMatch(COMPENDIUM);
});

it('shows the build at the end of a run, and as it stood at a step of its replay', async () => {
  const s = await openApp();
  const session = await s.store.startRun({ ...setupOf('standard'), class: 'gambler' });
  playOn(session, 4);
  session.submit({ type: 'abandon' });
  s.app.play(session);
  await s.waitFor('Same seed');
  expect(await s.press('C')).toMatch(/^ Your build[^]*Gambler/);
  expect(await s.press('escape', 'r', 'end', 'C')).toMatch(BUILD);
  expect(await s.press('escape', 'home', 'C')).not.toMatch(BUILD);
});

it('opens the compendium from the title, and has no build outside a Descent', async () => {
  const s = await openApp({ rules: 'standard' });
  expect(await s.press('/')).toMatch(COMPENDIUM);
  await s.press('escape', 'c');
  expect(await s.press('C')).toContain('Battle 1');
  expect(await s.press('escape')).not.toContain('Build');
  expect(await s.press('/')).toMatch(COMPENDIUM);
});

it('leaves their keys to a name that is being typed', async () => {
  const s = await openApp();
  expect(await s.press('d', 'C', '/', 'x')).toContain('C/x');
});
