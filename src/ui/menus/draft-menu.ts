import { idIn, isImproved } from '../../content/forms';
import type { Shown } from '../../game/shown';
import type { DraftView } from '../../game/views';
import { unitSpan } from '../text/names';
import { spellRule, techniqueRule } from '../text/rules';
import type { Offer } from './entry';

function choiceOffer(view: Shown<DraftView>, choice: string): Offer {
  const { ruleset, kind, depth, hero } = view;
  const action = { type: 'draft', choice } as const;
  if (kind === 'level') return { label: unitSpan(view, choice), action };
  if (kind === 'spell')
    return { label: ruleset.spell(choice).name, about: spellRule(ruleset, choice, depth), action };
  return {
    label: ruleset.move(choice).name,
    about: techniqueRule(ruleset, choice, depth),
    action,
    choices: (isImproved(choice) ? [] : (hero.techniques ?? [])).map((key) => ({
      label: ruleset.move(key).name,
      action: { ...action, replace: idIn(key) },
      refusal: null,
    })),
  };
}

export const draftOffers = (view: Shown<DraftView>): Offer[] => [
  ...view.choices.map((choice) => choiceOffer(view, choice)),
  { label: 'Pass', action: { type: 'pass' }, refusal: null },
];
