import { expect, it } from 'vitest';
import { shownFrame } from '../../../src/game/shown';
import { outcomeOf } from '../../../src/ui/text/outcome';
import { techniqueAbout } from '../../../src/ui/text/rules';
import { effectsText } from '../../../src/ui/text/rules/effects';
import { MONSTER_VOICE } from '../../../src/ui/text/rules/wording';
import { plainText } from '../../../src/ui/widgets';
import { BRUTE } from '../../support/content';
import { arena, BLOW, technique } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';

it('Roar says that it cuts the base blow, and might counts in full afterwards', () => {
  const table = arena([BRUTE], { heroClass: 'berserker', techniques: ['roar'] });
  table.set('m1', 'Statuses', { might: 20 });
  expect(techniqueAbout(STANDARD_RULES, 'roar', 1)).toMatch(/cuts .* base blow by/i);
  const row = plainText(outcomeOf(shownFrame(table.game).view, technique('roar')));
  const cut = Number(/cuts base blow by (\d+)/.exec(row)[1]);
  table.play(technique('roar'));
  expect(table.monster().intent.blows).toMatchObject([
    { base: BLOW - cut, amount: BLOW - cut + 20 },
  ]);
});

it('a cut of everything promises a base of 1, and not a blow of 1', () => {
  const wording = { ruleset: STANDARD_RULES, depth: 1, voice: MONSTER_VOICE };
  expect(effectsText([{ do: 'soften', to: 'target', amount: 99 }], wording)).toMatch(
    /base blow to 1 this round$/,
  );
});
