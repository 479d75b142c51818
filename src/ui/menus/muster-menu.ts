import { ELEMENTS, type Element } from '../../core/elements';
import type { Shown } from '../../game/shown';
import type { MusterView } from '../../game/views';
import { spellSpan, unitSpan } from '../text/names';
import { capital, styledList } from '../text/phrases';
import { classAbout, costText, reactionRule, spellRule, techniqueAbout } from '../text/rules';
import { markRule } from '../text/rules/statuses';
import { joined, span, type Text } from '../widgets/text';
import type { Offer } from './entry';

/** The rules are told as they stand on the first floor. */
const DEPTH = 1;

function classOffer({ ruleset }: Shown<MusterView>, id: string): Offer {
  const { name, flavour, technique } = ruleset.heroClass(id);
  const first = ruleset.move(technique);
  const paragraphs = [
    span(flavour, 'info'),
    classAbout(ruleset, id, DEPTH),
    [
      'Starts with ',
      span(first.name, 'hero'),
      ` (${costText(first.cost)}): ${techniqueAbout(ruleset, technique, DEPTH)}`,
    ],
  ];
  return {
    label: span(name, 'hero'),
    about: joined(paragraphs, '\n\n'),
    action: { type: 'pick-class', class: id },
  };
}

/** What it makes with each wizard who has been chosen, or else with each who could be. */
function reactionsOf(view: Shown<MusterView>, wizard: Element): Text {
  const { ruleset, chosen } = view;
  const pairs = (chosen.length > 0 ? chosen : ELEMENTS).flatMap((other) => {
    const id = ruleset.reactionBetween(other, wizard);
    if (!id) return [];
    const pair = [span(ruleset.reaction(id).name, 'magic'), ' with ', unitSpan(view, other)];
    return [{ pair, rule: reactionRule(ruleset, id, DEPTH) }];
  });
  if (pairs.length === 0) return '';
  return chosen.length > 0
    ? joined(pairs.map(({ pair, rule }) => ['Makes ', pair, `: ${rule}`]))
    : ['Makes ', styledList(pairs.map(({ pair }) => pair)), '.'];
}

function wizardOffer(view: Shown<MusterView>, wizard: Element): Offer {
  const { ruleset } = view;
  const spells = ruleset.firstSpells(wizard).map((key): Text => {
    const spell = ruleset.spell(key);
    const later = spell.needsLevel > (ruleset.descent.builds?.wizardLevel ?? 1);
    const when = later ? `, from level ${spell.needsLevel}` : '';
    return [spellSpan(spell), `${when}: ${spellRule(ruleset, key, DEPTH)}`];
  });
  const mark = span(capital(ruleset.marks[wizard].name), wizard);
  const paragraphs = [
    joined(spells, '\n'),
    [mark, ` is its mark on a monster: ${markRule(ruleset, wizard)}`],
    reactionsOf(view, wizard),
  ];
  return {
    name: wizard,
    label: unitSpan(view, wizard),
    about: joined(paragraphs, '\n\n'),
    action: { type: 'pick-wizard', wizard },
    refusal: 'chosen',
  };
}

export const musterOffers = (view: Shown<MusterView>): Offer[] =>
  view.class === null
    ? Object.keys(view.ruleset.classes).map((id) => classOffer(view, id))
    : ELEMENTS.map((wizard) => wizardOffer(view, wizard));
