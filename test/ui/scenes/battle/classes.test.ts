import { expect, test } from 'vitest';
import { BRUTE, POST } from '../../../support/content';
import { arena } from '../../../support/descent';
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
