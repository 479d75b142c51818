import type { Ruleset } from '../../content/ruleset';
import { ELEMENTS, type Element } from '../../core/elements';
import type { Shown } from '../../game/shown';
import type { MusterView } from '../../game/views';
import { unitSpan } from '../text/names';
import { classRule, spellRule, techniqueRule } from '../text/rules';
import { span } from '../widgets/text';
import type { Offer } from './entry';

function classOffer(ruleset: Ruleset, id: string): Offer {
  const { name, technique } = ruleset.heroClass(id);
  return {
    label: span(name, 'hero'),
    about: `${classRule(ruleset, id, 1)} ${techniqueRule(ruleset, technique, 1)}`,
    action: { type: 'pick-class', class: id },
  };
}

function wizardOffer(view: Shown<MusterView>, wizard: Element): Offer {
  const { ruleset } = view;
  return {
    name: wizard,
    label: unitSpan(view, wizard),
    about: ruleset.firstSpells(wizard).map((key) => spellRule(ruleset, key, 1)),
    action: { type: 'pick-wizard', wizard },
    refusal: 'already chosen',
  };
}

export const musterOffers = (view: Shown<MusterView>): Offer[] =>
  view.class === null
    ? Object.keys(view.ruleset.classes).map((id) => classOffer(view.ruleset, id))
    : ELEMENTS.map((wizard) => wizardOffer(view, wizard));
