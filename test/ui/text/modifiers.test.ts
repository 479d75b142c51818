import { expect, test } from 'vitest';
import { relicRule } from '../../../src/ui/text/rules';
import { merged } from '../../../src/ui/text/rules/modifiers';
import { statusText } from '../../../src/ui/text/rules/statuses';
import { STANDARD_RULES } from '../../support/rules';

test.each([
  ['storm-in-a-jar', 'Spells that set off no reaction leave a mark.'],
  ['apprentice-chalk', 'Level 1 spells that set off no reaction leave a mark.'],
])('%s promises no mark from a spell that sets off a reaction', (relic, rule) => {
  expect(relicRule(STANDARD_RULES, relic, 1)).toContain(rule);
});

test('modifiers that differ only in what they count are told as one', () => {
  expect(statusText(STANDARD_RULES, 'envious', 1)).toBe(
    'its blows do 0.5 more damage per might and per ward on the hero',
  );
});

test('modifiers of other sizes or bearers stay apart', () => {
  const clauses = [
    'does 1 more damage per might on the hero',
    'does 2 more damage per ward on the hero',
    'does 1 more damage per ward on its foe',
  ];
  expect(merged(clauses)).toEqual(clauses);
});
