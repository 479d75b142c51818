import { expect, test } from 'vitest';
import type { Action } from '../../../src/core/actions';
import { shownFrame } from '../../../src/game/shown';
import { outcomeOf } from '../../../src/ui/text/outcome';
import { joined, plainText } from '../../../src/ui/widgets';
import { POST } from '../../support/content';
import { arena, attack, technique } from '../../support/descent';

const rowOf = ({ game }, action: Action) =>
  plainText(joined(outcomeOf(shownFrame(game).view, action), ', '));

test('a row names only the mark that is left', () => {
  const party = { heroClass: 'spellblade', techniques: ['crescent'], relics: ['ember-blade'] };
  const table = arena([POST], party).set('hero', 'Edge', { element: 'ice' });
  const row = rowOf(table, technique('crescent'));
  table.hero(technique('crescent'));
  const marks = table.game.frame().events.filter(({ type }) => type === 'marked');
  expect(marks.map(({ element }) => element)).toEqual(['ice', 'fire']);
  expect(row).toContain('burning');
  expect(row).not.toContain('chilled');
});

const SWAP: Action = { type: 'swap', wizard: 'ice' };

const glowing = (relics: string[]) =>
  arena([POST], { heroClass: 'knight', wizards: ['fire', 'ice'], relics })
    .set('fire', 'Statuses', { glow: 15 })
    .toWizard();

test('two doses of one status each have the name of their bearer', () => {
  const row = rowOf(glowing(['relay-baton']), SWAP);
  expect(row).toContain('Ada +15 ward');
  expect(row).toMatch(/Ice \+\d+ ward/);
  expect(row).toMatch(/, \+2 might/);
});

test("what a swap gives the hero does not pass for the newcomer's", () => {
  expect(rowOf(glowing([]), SWAP)).toBe('Ada +15 ward');
});

test('a hit that a monster would rise from says so', () => {
  const table = arena([POST], { heroClass: 'knight' })
    .setHp('m1', 1)
    .set('m1', 'Statuses', { undying: 1 });
  expect(rowOf(table, attack())).toMatch(/^[\d-]+ damage, but it rises/);
});

test('a blow that ends the battle promises no further turn', () => {
  const rows = [[POST], [POST, POST]].map((kinds) =>
    rowOf(
      arena(kinds, { heroClass: 'knight', relics: ['hangmans-hood'] }).setHp('m1', 1),
      attack(),
    ),
  );
  expect(rows.map((row) => row.includes('acts again'))).toEqual([false, true]);
});
