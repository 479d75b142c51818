import { describe, expect, it } from 'vitest';
import { give, on } from '../../../src/content/shorthand';
import { statusRule } from '../../../src/ui/text/rules/statuses';
import { POST, standardWith } from '../../support/content';
import { arena, technique } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';
import { only } from '../../support/table';

describe.each(['might', 'ward', 'poise', 'luck'])('%s', (status) => {
  const { most } = STANDARD_RULES.status(status);
  const triggers = [on('rest', give('hero', status, 5))];
  const ruleset = standardWith({
    relics: { giver: { name: 'Giver', glyph: '%', flavour: '', triggers } },
  });

  /** The doses that a rest tells of, and the points that it leaves. */
  function restWith(points: number) {
    const table = arena([POST], { heroClass: 'berserker', relics: ['giver'], ruleset });
    table.set('hero', 'Statuses', { [status]: points });
    const told = only(table.play(technique('rest')), 'status').map(({ amount }) => amount);
    return [told, table.statuses('hero')[status]];
  }

  it('piles up to its limit, and only what was gained is told', () => {
    expect(restWith(most - 6)).toEqual([[5], most - 1]);
    expect(restWith(most - 2)).toEqual([[2], most]);
    expect(restWith(most)).toEqual([[], most]);
  });

  it('has the limit in its rule', () => {
    expect(statusRule(STANDARD_RULES, status, 1)).toContain(`more than ${most}.`);
  });
});
