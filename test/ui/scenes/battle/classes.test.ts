import { expect, test } from 'vitest';
import { BRUTE, POST } from '../../../support/content';
import { arena } from '../../../support/descent';
import { STANDARD_RULES } from '../../../support/rules';
import { techniquesOf } from '../map/builds';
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

test('the longest techniques keep their results, and the cursor its distance, in a full list', async () => {
  const length = (id: string) => {
    const { name, cost } = STANDARD_RULES.move(id);
    return name.length + (cost.health ? 6 : 0);
  };
  const keys = techniquesOf('berserker')
    .sort((a, b) => length(b) - length(a))
    .slice(0, 4)
    .map((id) => `${id}+`);
  const table = arena([BRUTE, BRUTE], { heroClass: 'berserker' }).set('hero', 'Book', { keys });
  const screen = play(table.game);
  const rows = (await screen.text()).match(/(?<=║. [1-4] ).*(?=║)/g);
  console.log(await screen.press('end', 'up'));
  expect(rows).toHaveLength(4);
  for (const row of rows) expect(row).toMatch(/\+( \(.*\))? +[^ (]|^\(/);
  expect(await screen.press('end', 'up')).toMatch(/Pass ▶ /);
});
