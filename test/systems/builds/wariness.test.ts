import { expect, it } from 'vitest';
import { entityOf } from '../../../src/components/world';
import { strike } from '../../../src/content/shorthand';
import { inflict } from '../../../src/systems/statuses';
import { termsFor } from '../../../src/ui/text/rules/terms';
import { BRUTE, kindNamed } from '../../support/content';
import { arena, attack } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';
import { only } from '../../support/table';

it('one swap stuns one monster of a pack, and only shakes the others', () => {
  const table = arena([BRUTE, BRUTE, BRUTE], { heroClass: 'knight', wizards: ['fire', 'radiant'] });
  for (const { id } of table.view.monsters) table.set(id, 'Mark', { element: 'fire' });
  table.wizard({ type: 'swap', wizard: 'radiant' });
  const fates = table.view.monsters.map(({ statuses }) => [statuses.stunned, statuses.shaken]);
  expect(fates).toEqual([
    [1, undefined],
    [undefined, 1],
    [undefined, 1],
  ]);
});

it.each([
  ['boss', { boss: true }, 'shaken'],
  ['captain', { captain: true }, 'shaken'],
  ['common monster', {}, 'weak'],
])('what would make a %s weak, with %j, leaves it %s', (_, rank, status) => {
  const table = arena([kindNamed('target', rank)], { heroClass: 'knight' });
  table.edit((world) => inflict(world, entityOf(world, 'm1'), 'weak', 1));
  expect(table.statuses('m1')).toEqual({ [status]: 1 });
});

it('the sheet of a monster that is weak does not call it shaken', () => {
  const terms = termsFor(STANDARD_RULES, [], 1, ['weak']);
  expect(terms.join(' ')).not.toContain('Shaken:');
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
