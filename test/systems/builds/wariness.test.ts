import { expect, it } from 'vitest';
import { strike } from '../../../src/content/shorthand';
import { BRUTE, kindNamed } from '../../support/content';
import { arena, attack } from '../../support/descent';
import { only } from '../../support/table';

it('one swap stuns one monster of a pack, and only weakens the others', () => {
  const table = arena([BRUTE, BRUTE, BRUTE], { heroClass: 'knight', wizards: ['fire', 'radiant'] });
  for (const { id } of table.view.monsters) table.set(id, 'Mark', { element: 'fire' });
  table.wizard({ type: 'swap', wizard: 'radiant' });
  const fates = table.view.monsters.map(({ statuses }) => [statuses.stunned, statuses.weak]);
  expect(fates).toEqual([
    [1, undefined],
    [undefined, 1],
    [undefined, 1],
  ]);
});

it.each([
  ['standard', { heroClass: 'knight' }, [1, 0, 1]],
  ['classic', {}, [1, 1, 1]],
])('the %s rules say whether a monster can be staggered twice running', (_, party, staggers) => {
  const kind = kindNamed('wobbler', { staggerPercent: 1, moves: [strike('leans', 'hero')] });
  const table = arena([kind], party);
  const rounds = staggers.map(() => {
    const events = table.hero(attack(), 10);
    table.idle();
    return only(events, 'staggered').length;
  });
  expect(rounds).toEqual(staggers);
});
