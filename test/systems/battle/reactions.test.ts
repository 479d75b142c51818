import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../../src/core/elements';
import { cast } from '../../support/campaign';
import { POST } from '../../support/content';
import { arena } from '../../support/descent';
import { expectEffects } from '../../support/effects';
import { CLASSIC_RULES } from '../../support/rules';
import { only } from '../../support/table';

it('has one reaction for each of the six pairs of elements', () => {
  const pairs = Object.values(CLASSIC_RULES.reactions).map(({ elements }) =>
    elements.toSorted().join(),
  );
  const all = ELEMENTS.flatMap((a) => ELEMENTS.filter((b) => a < b).map((b) => [a, b].join()));
  expect(pairs.toSorted()).toEqual(all.toSorted());
});

describe.each(Object.entries(CLASSIC_RULES.reactions))(
  '%s',
  (reaction, { elements, damagePerLevel, effects }) => {
    it.each([elements, elements.toReversed()])(
      'is set off on a %s mark by %s',
      (element, wizard) => {
        const table = arena([POST, POST], { wizards: [wizard], level: 3, depth: 6 });
        const events = table.set('m1', 'Mark', { element }).wizard(cast(wizard, 2));
        expect(only(events, 'reaction')).toEqual([
          { type: 'reaction', reaction, wizard, target: 'm1' },
        ]);
        expect(only(events, 'damage')[1]).toMatchObject({
          cause: 'reaction',
          amount: 3 * damagePerLevel,
        });
        expectEffects(events, effects, {
          depth: 6,
          target: ['m1'],
          others: ['m2'],
          monsters: ['m1', 'm2'],
          field: ['hero', wizard],
          hero: ['hero'],
          wizard: [wizard],
          self: [wizard],
        });
        expect(table.monster()?.mark).toBeNull();
      },
    );
  },
);

it('needs two different elements', () => {
  const table = arena([POST]).set('m1', 'Mark', { element: 'fire' });
  expect(only(table.wizard(cast('fire', 2)), 'reaction')).toEqual([]);
  expect(table.monster()?.mark).toBe('fire');
});

it('is set off by a swap, on every monster with the mark of another element', () => {
  const table = arena([POST, POST, POST, POST], { wizards: ['fire', 'ice'] });
  table.set('m1', 'Mark', { element: 'fire' }).set('m2', 'Mark', { element: 'ice' });
  table.set('m4', 'Mark', { element: 'radiant' });
  const events = table.wizard({ type: 'swap', wizard: 'ice' });
  expect(only(events, 'reaction').map(({ target }) => target)).toEqual(['m1', 'm4']);
});
