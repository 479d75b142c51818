import { expect, test } from 'vitest';
import { glossary } from '../../../src/ui/text/help/glossary';
import { regionLines } from '../../../src/ui/text/route';
import { spellAbout, techniqueAbout } from '../../../src/ui/text/rules';
import { statusRule } from '../../../src/ui/text/rules/statuses';
import { joined, plainText } from '../../../src/ui/widgets';
import { STANDARD_RULES as RULES } from '../../support/rules';

test.each([
  [RULES.techniques, techniqueAbout],
  [RULES.spells, spellAbout],
])('an ability says when its damage is no attack or spell, and only then (%#)', (table, about) => {
  for (const [key, { effects }] of Object.entries(table)) {
    const direct = effects.some(
      (it) => it.do === 'damage' && ['target', 'others', 'monsters'].includes(it.to),
    );
    expect(/direct damage.*Direct damage: .*armour/.test(about(RULES, key, 1)), key).toBe(direct);
  }
});

test('a boon that seems to stop everything says what gets through', () => {
  expect(statusRule(RULES, 'braced', 1)).toContain('direct damage gets through');
  expect(new Map(glossary(RULES, 1)).get('Direct damage')).toContain('Armour');
});

test("the Crypt's hazard warns that the tide replaces marks", () => {
  const words = plainText(joined(regionLines({ ruleset: RULES }, 'crypt', 4)));
  expect(words).toContain('gives the hero tide (due in 2 rounds)');
  expect(words).toContain('chilled in place of any other mark');
});
