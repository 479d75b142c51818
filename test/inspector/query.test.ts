import { Not, Or, query } from 'bitecs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { idOf } from '../../src/components/world';
import { CATALOGUE } from '../../src/inspector/catalogue';
import { topicFor } from '../../src/inspector/explain';
import { parseQuery, queryText, runQuery } from '../../src/inspector/query';
import { Mistake, orMistake } from '../../src/inspector/vocabulary';
import { stage } from '../support/campaign';
import { BRUTE } from '../support/content';
import { arena } from '../support/descent';
import { afterOneBlow, ask, watchFrom } from '../support/inspector';
import { cases } from '../support/stress';
import { worldOf } from '../support/table';

it('finds what the same query finds in bitECS', () => {
  const { game } = stage({ wizards: { fire: 1, ice: 2 }, monsters: [1, 2] });
  const [world, entities] = [worldOf(game), game.entities()];
  const names = fc.uniqueArray(
    fc.constantFrom('Health', 'Element', 'Monster', 'OnField', 'Battle', 'Down'),
    { minLength: 1, maxLength: 2 },
  );
  const terms = fc
    .array(fc.record({ names, negated: fc.boolean() }), { maxLength: 3 })
    // bitECS puts all of a query's alternatives into one group.
    .filter((all) => all.filter(({ names, negated }) => !negated && names.length > 1).length < 2);
  fc.assert(
    fc.property(terms, (all) => {
      const text = [
        'Identity',
        ...all.map((it) => `${it.negated ? '!' : ''}${it.names.join('|')}`),
      ].join(' ');
      const real = all.map(({ names, negated }) => {
        const stores = names.map((name) => world.components[name]);
        return negated ? Not(...stores) : stores.length > 1 ? Or(...stores) : stores[0];
      });
      const expected = [...query(world, [world.components.Identity, ...real])].map((it) =>
        idOf(world, it),
      );
      const parsed = parseQuery(CATALOGUE, text.toLowerCase());
      expect(queryText(parsed)).toBe(text);
      expect(
        runQuery(parsed, entities)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(expected.sort());
    }),
    cases(100),
  );
});

it('describes a component, and says who has it at the instant that is looked at', () => {
  const inspector = afterOneBlow();
  expect(ask(inspector, 'Wound')).toContain(CATALOGUE.components.Wound);
  expect(ask(inspector, 'Wound')).toContain('No entity');
  inspector.cursor.moveTo({ step: 2, index: 1 });
  expect(ask(inspector, 'Wound')).toMatch(/Who has it\n {2}#\d+ fire/);
});

it('follows a relation both ways', () => {
  const table = arena([BRUTE]);
  table.play({ type: 'hero-defend', target: 'm1' });
  const inspector = watchFrom(table.game);
  expect(ask(inspector, 'hero')).toContain('Blocking\n    to m1');
  expect(ask(inspector, 'm1')).toMatch(/Relations to it[^]*hero Blocking to m1/);
  expect(ask(inspector, 'Blocking(m1)')).toMatch(/finds\n {2}#\d+ hero/);
  expect(ask(inspector, 'Blocking(fire)')).toContain('No entity');
});

it.each([
  ['', 'The query is empty'],
  ['Helth', 'Did you mean "Health"?'],
  ['Health !', 'A name is missing'],
  ['Health(m1)', 'only a relation takes a target'],
  ['m9.Health', 'There is no entity "m9"'],
  ['constructor', 'There is no component "constructor"'],
])('refuses "%s" with its cause', (typed, cause) => {
  expect(() => ask(afterOneBlow(), typed)).toThrow(cause);
});

it('answers anything that is typed, or refuses it in a few words', () => {
  const inspector = afterOneBlow();
  const pieces = fc.oneof(
    fc.constantFrom(...'!|().* ', 'Health', 'Facing', 'm1', 'state ', '__proto__'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(pieces), (all) => {
      const typed = all.join('');
      for (const use of [
        () => ask(inspector, topicFor(inspector, typed)),
        () => inspector.breakpoints.add(typed),
      ]) {
        const result = orMistake(use);
        expect(result instanceof Mistake ? result.message.length < 300 : result.length > 0).toBe(
          true,
        );
      }
    }),
    cases(200),
  );
});
