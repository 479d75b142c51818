import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { Failure } from '../../../src/storage/failure';
import { openApp } from '../../support/app';
import { carelessCampaign } from '../../support/coached';

async function atEndScreen(options = {}) {
  const s = await openApp(options);
  const session = await carelessCampaign(s.store);
  s.app.play(session);
  await s.waitFor('Same seed');
  return { ...s, session };
}

async function reviewing(options = {}) {
  const s = await atEndScreen(options);
  await s.press('V');
  await s.waitFor('Turning points');
  return s;
}

describe('the review', () => {
  it('is one key from the end screen, and says whose chance it is', async () => {
    const shown = await (await reviewing()).text();
    expect(shown).toContain("The expert bot's chance to win, by battle");
    expect(shown).toMatch(
      /From \d+% to 0%: the dice \w+ you \d+ points?, and your choices cost \d+/,
    );
    expect(shown).toMatch(/Battle 1 +-\d+ the choice +Forfeit/);
  });

  it('has room for the habits on a tall screen, and a menu item on a small one', async () => {
    const s = await reviewing();
    expect(await s.text()).not.toContain('In battle:');
    expect(await s.press('end', 'enter')).toMatch(/In battle: \d mistakes? in 2 decisions/);
    await s.press('escape');
    expect(await s.resize(120, 40)).toMatch(/What happened.*Habits[^]*In battle:/);
  });

  it('shows a turning point on its own screen, and starts a practice run from there', async () => {
    const s = await reviewing();
    const original = readFileSync(s.session.file);
    await s.clickOn('Forfeit');
    const shown = await s.text();
    expect(shown).toContain('Imp');
    expect(shown).toMatch(/Played: Forfeit\.\s+Better by \d+ points: \w+ing .* would have/);

    await s.press('enter', 'enter');
    await s.waitFor('This is practice');
    const [practice] = (await s.store.listRuns()).runs.filter((it) => it.practice);
    expect(practice.practice).toEqual({ run: s.session.id, step: 2 });
    expect(readFileSync(s.session.file)).toEqual(original);
  });

  it('is one key from the history, which then has its accuracy', async () => {
    const s = await openApp();
    await carelessCampaign(s.store);
    s.app.showTitle();
    expect(await s.press('i')).not.toContain('Acc.');
    await s.press('V');
    await s.waitFor('Turning points');
    expect(await s.press('escape')).toMatch(/Acc\.[^]*Campaign.* \d+%/);
  });

  it('answers keys while it works, and Esc stops the work', async () => {
    const s = await atEndScreen();
    const dismiss = vi.fn();
    Object.assign(s.app, { hireAnalyst: () => ({ work: () => new Promise(() => {}), dismiss }) });
    await s.press('V');
    await s.waitFor('The coach is going over the run.');
    expect(await s.press('right')).toMatch(/step 1: \d+%/);
    expect(await s.press('escape')).toContain('Same seed');
    expect(dismiss).toHaveBeenCalled();
  });

  it('tells of a run that turns out to be damaged, and goes back', async () => {
    const s = await atEndScreen();
    const work = () => Promise.reject(new Failure('It is damaged at step 1.'));
    Object.assign(s.app, { hireAnalyst: () => ({ work, dismiss() {} }) });
    await s.press('V');
    await s.waitFor('It is damaged at step 1.');
    expect(await s.press('enter')).toContain('Same seed');
  });
});

describe('advice in play', () => {
  async function playing() {
    const s = await openApp();
    const session = await carelessCampaign(s.store, { finish: false });
    s.app.play(session);
    await s.waitFor('Firebolt');
    return { ...s, session };
  }

  it('says first that it marks the run, and does not if the player thinks again', async () => {
    const s = await playing();
    expect(await s.press('A')).toContain('assisted');
    await s.press('escape');
    expect(s.session.assisted).toBe(false);
  });

  it('lists the best actions, and Enter takes one', async () => {
    const s = await playing();
    await s.press('A');
    await s.clickOn('Yes, and mark the run');
    await s.waitFor("The coach's advice");
    expect(await s.text()).toMatch(/\d+\.\d% +Cast Firebolt at the Imp/);
    expect([s.session.assisted, s.session.frame().step]).toEqual([true, 2]);
    await s.press('enter');
    expect(s.session.frame().step).toBe(3);
  });
});
