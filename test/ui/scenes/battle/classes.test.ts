import { expect, test } from 'vitest';
import { shownFrame } from '../../../../src/game/shown';
import { explanationLines } from '../../../../src/ui/text/explanation';
import { plainText } from '../../../../src/ui/widgets';
import { BRUTE, POST } from '../../../support/content';
import { arena } from '../../../support/descent';
import { STANDARD_RULES } from '../../../support/rules';
import { play } from './support';

test('the cursor starts on a technique that can be paid for, and not on a forced rest', async () => {
  const table = arena([POST], { heroClass: 'berserker' }).set('hero', 'Stamina', { current: 4 });
  expect(await play(table.game).text()).toMatch(/▶ ?1 Red Swing/);
});

test.each([
  ['gambler', 'next-roll', 'next roll 7'],
  ['knight', 'poise', 'poise 7'],
])("a crowd of statuses never hides the %s's own", async (heroClass, status, tag) => {
  const statuses = { ward: 14, might: 15, weak: 2, poison: 12, brittle: 2, winded: 1, [status]: 7 };
  const table = arena([BRUTE, BRUTE, BRUTE], { heroClass }).set('hero', 'Statuses', statuses);
  expect(await play(table.game).text()).toContain(tag);
});

test.each([
  [200, /▶ ?1 Red Swing/],
  [12, /▶ ?a Attack/],
])('at %i HP the cursor weighs what a technique adds to the round', async (current, cursor) => {
  const table = arena([POST], { heroClass: 'berserker' }).set('hero', 'Health', { current });
  expect(await play(table.game).text()).toMatch(cursor);
});

test.each([
  ['gambler', 'fan-of-knives', 'Fan of Knives', false],
  ['knight', 'bulwark', 'Bulwark', true],
])("the %s's %s is explained with agility only if that counts", (heroClass, id, name, counts) => {
  const { game } = arena([BRUTE], { heroClass, techniques: [id] });
  const told = plainText(explanationLines(shownFrame(game), name));
  expect(told).toContain(name);
  expect(told.includes('agility =')).toBe(counts);
});

test('a blow that brings another monster says so', async () => {
  const table = arena(['dandelion'], { heroClass: 'knight', ruleset: STANDARD_RULES }).set(
    'm1',
    'Health',
    { current: 1 },
  );
  expect(await play(table.game).text()).toMatch(/kills 100%, summons Seedling/);
  table.play({ type: 'hero-attack', target: 'm1' });
  expect(table.game.frame().events.map(({ type }) => type)).toContain('summoned');
});

test('a defeat shows the battle as the last action left it', async () => {
  const table = arena([BRUTE], { heroClass: 'knight' }).set('hero', 'Health', { current: 1 });
  const screen = play(table.game);
  await screen.press('a');
  const shown = await screen.press('3');
  expect(shown).toMatch(/D E F E A T[^]*Fire .*●● ◇/);
  expect(shown).not.toContain('hits Ada for');
});
