import { expect, test } from 'vitest';
import { startGame } from '../../../../src/game/game';
import type { Frame } from '../../../../src/game/types';
import { CLASSIC_RULES } from '../../../support/rules';
import { play, playUntil } from './support';

const campaign = (seed = 'oak') => startGame({ mode: 'campaign', seed }, CLASSIC_RULES);

/** A Campaign at the first frame, over a few seeds, that passes the test. */
function campaignAt(wanted: (view: Frame['view'] & { mode: 'campaign' }) => boolean) {
  for (let seed = 0; seed < 50; seed++) {
    const game = campaign(`seed ${seed}`);
    const found = ({ view, outcome }: Frame) =>
      !outcome && view.mode === 'campaign' && wanted(view);
    if (playUntil(game, found)) return game;
  }
  throw new Error('No seed got there.');
}

test('a pop-up shows the monsters before a battle, and Enter deploys', async () => {
  const screen = play(campaign());
  const briefing = await screen.text();
  expect(briefing).toContain('Who takes the field?');
  expect(briefing).toMatch(/Imp level 1[^]*6\/6[^]*unchecked/);

  const battle = await screen.press('enter');
  expect(screen.taken).toEqual([{ type: 'deploy', wizard: 'fire' }]);
  expect(battle).toMatch(/▶ 1 Firebolt +1-6 kills 17%[^]*unchecked: may do double or half/);
  expect(battle).toMatch(/Hellish Rebuke +needs level 2/);
  // The highlighted Firebolt may kill the imp before it strikes.
  expect(battle).toContain('Fire takes 0-3 damage');
});

test('a weakness shows only once it has been checked', async () => {
  const screen = play(campaign());
  await screen.press('enter');
  const checked = await screen.press('v');
  expect(checked).toContain('fears fire');
  expect(checked).not.toContain('resists');
  expect(checked).toMatch(/Firebolt +2-12 kills 67% /);
});

test('the shortcut of an unavailable action says why, and does nothing', async () => {
  const screen = play(campaign());
  expect(await screen.press('enter', 's')).toContain('No other wizard.');
  expect(screen.taken).toHaveLength(1);
});

test('forfeit asks first, and Enter alone goes back', async () => {
  const game = campaign();
  const screen = play(game);
  expect(await screen.press('enter', 'F')).toContain('Forfeit the Campaign?');
  await screen.press('enter');
  expect(game.frame().outcome).toBeNull();
  await screen.press('F', 'y');
  expect(game.frame().outcome).toBe('lost');
});

test('the target is remembered from turn to turn', async () => {
  const screen = play(campaignAt(({ battle, phase }) => battle === 3 && phase === 'wizard'));
  await screen.press('left', 'v', 'r');
  expect(screen.taken).toMatchObject([{ target: 'm3' }, { target: 'm3' }]);
});

test('victory shows the last blow and the newcomer, and then the next pop-up', async () => {
  const game = campaign();
  const screen = play(game);
  let shown = await screen.press('enter');
  while (!shown.includes('V I C T O R Y')) shown = await screen.press('1');
  expect(shown).toMatch(/Battle 1 of 11[^]*slain[^]*Ice ★ joins/);

  const steps = screen.taken.length;
  expect(await screen.press('enter')).toMatch(/Battle 2 of 11[^]*Who takes the field/);
  expect(screen.taken).toHaveLength(steps);
});

test('a held key stops at the victory', async () => {
  const screen = play(campaign());
  await screen.press('enter');
  let shown = '';
  while (!shown.includes('V I C T O R Y')) shown = await screen.press('1'.repeat(40));
  expect(await screen.send('1')).toContain('V I C T O R Y');
  expect(screen.taken.filter(({ type }) => type === 'deploy')).toHaveLength(1);
});

test('a held key does not settle a fall, and Enter then revives', async () => {
  const screen = play(campaign());
  await screen.press('enter');
  while (screen.stage.frame.view.phase !== 'fall') await screen.press('.');
  expect(await screen.send('.\r1')).toMatch(/has fallen[^]*Revive Fire/);
  expect(screen.taken.at(-1)).toEqual({ type: 'skip' });
  await screen.press('enter');
  expect(screen.taken.at(-1)).toEqual({ type: 'revive', wizard: 'fire' });
});

test('against the boss, the acting wizard is picked by key or by click', async () => {
  const screen = play(campaignAt(({ battle }) => battle === 11));
  await screen.clickOn('Necrotic level');
  expect(await screen.text()).toContain("Necrotic's move");
  expect(await screen.press('w')).toContain("Radiant's move");
  await screen.press('1');
  expect(screen.taken).toMatchObject([{ type: 'cast', wizard: 'radiant', spell: 1 }]);
});

test('Enter alone plays a whole Campaign, level-ups included', { timeout: 300_000 }, async () => {
  const game = campaign();
  const screen = play(game);
  let seen = '';
  while (screen.stage.frame.outcome === null) seen += await screen.press('enter');
  expect(seen).toMatch(/Fire ▲ level 2[^]*Learns Hellish Rebuke/);
  expect(seen).toMatch(game.frame().outcome === 'won' ? /last battle is won/ : /D E F E A T/);
});
