import { describe, expect, it } from 'vitest';
import { startGame } from '../../../src/game/game';
import { openApp } from '../../support/app';
import { CLASSIC_RULES } from '../../support/rules';

const begin = (options) => openApp({ start: { at: 'new-run', options } });
const setupOf = async (app) => (await app.store.listRuns()).runs[0].setup;

describe('a Descent', () => {
  it('asks for a name and a seed, and offers that name next time', async () => {
    const app = await begin({ mode: 'descent' });
    await app.press('李 {b}', 'tab', ' OAK ', 'enter');
    expect(await setupOf(app)).toEqual({ mode: 'descent', name: '李 {b}', seed: 'oak' });
    expect(await app.press('escape', 't', 'd')).toContain('李 {b}');
  });

  it('refuses an empty or over-long name with the reason, and keeps what was typed', async () => {
    const app = await begin({ mode: 'descent', seed: 'oak' });
    expect(await app.press('  ', 'enter')).toContain('cannot be empty');
    expect(await app.press('李'.repeat(13), 'enter')).toContain('26 columns wide');
    await app.press('backspace', 'enter');
    expect((await setupOf(app)).name).toBe('李'.repeat(12));
  });

  it('asks for no seed when one was given, even an empty one', async () => {
    const app = await begin({ mode: 'descent', seed: '' });
    expect(await app.text()).not.toContain('Seed');
    await app.press('enter');
    expect((await setupOf(app)).seed).toBe('');
  });

  it('goes back to the title on Esc, with no run begun', async () => {
    const app = await begin({ mode: 'descent' });
    expect(await app.press('escape')).toContain('no unfinished run');
  });
});

describe('a Duel', () => {
  it('makes typed and stock heroes', async () => {
    const app = await begin({ mode: 'duel', seed: 'oak' });
    await app.clickOn('A friend');
    await app.clickOn('Classic');
    await app.press('Ada', 'enter', '2');
    expect(await app.press('100', 'enter')).toContain('Strength is a whole number from 0 to 99');
    await app.press('backspace', 'enter', '7', 'enter', 'Bo', 'enter', '3', 'enter');
    expect(await setupOf(app)).toEqual({
      mode: 'duel',
      seed: 'oak',
      format: 'classic',
      opponent: 'human',
      heroes: [
        { name: 'Ada', stats: { strength: 10, agility: 7 } },
        { name: 'Bo', stats: { strength: 5, agility: 5 } },
      ],
    });
  });

  it('shows the dice that the game then uses', async () => {
    const app = await begin({ mode: 'duel', seed: 'oak', opponent: 'naive', format: 'knockout' });
    const shown = await app.press('enter', 'enter', 'enter');
    await app.press('enter');
    const { heroes } = startGame(await setupOf(app), CLASSIC_RULES).frame().view;
    const numbers = (pattern: RegExp) =>
      [...shown.matchAll(pattern)].map((match) => Number(match[1]));
    expect(numbers(/│ +(\d+) +(?=│)/g)).toEqual(
      heroes.flatMap((hero) => hero.dice.map((die) => die.value)),
    );
    expect(numbers(/Strength +(\d+)/g)).toEqual(heroes.map((hero) => hero.strength));
  });

  it('asks only for what the options left out', async () => {
    const heroes = [{ name: 'Ada', stats: null }];
    expect(await (await begin({ mode: 'duel', heroes, opponent: 'random' })).text()).toContain(
      'Round 1',
    );
    const app = await begin({ mode: 'duel', heroes, format: 'classic' });
    expect(await app.text()).toContain('Who is your opponent?');
    expect(await app.press('enter', 'enter')).toContain('Round 1');
  });

  it('goes back one question at a time', async () => {
    const app = await begin({ mode: 'duel' });
    expect(await app.press('enter', 'enter', 'escape')).toContain('How long do you fight?');
  });
});
