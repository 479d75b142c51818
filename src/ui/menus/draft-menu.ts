import { idIn } from '../../content/forms';
import { at } from '../../core/lists';
import type { Shown } from '../../game/shown';
import type { DraftView } from '../../game/views';
import { cardsOf, techniqueCard, type Card } from '../text/cards';
import { carried } from '../text/names';
import { joined, plainText, span } from '../widgets/text';
import type { Offer } from './entry';

/** A card as a line of a menu, with all that it says. */
export const cardOffer = ({ name, detail, rule, loss, terms = '' }: Card): Offer => ({
  label: name,
  detail,
  about: joined([rule, loss?.whole ?? '', terms]),
});

function choiceOffer(view: Shown<DraftView>, card: Card, choice: string): Offer {
  const action = { type: 'draft', choice } as const;
  // These are legal only when the hero has no room, and the plain action only when there is some.
  const choices = carried(view).map((key): Offer => {
    const old = techniqueCard(view, key);
    return {
      ...cardOffer(old),
      name: plainText(old.name),
      label: ['Give up ', old.name],
      action: { ...action, replace: idIn(key) },
    };
  });
  return { ...cardOffer(card), action, choices };
}

export function draftOffers(view: Shown<DraftView>): Offer[] {
  const gold = span(`take ${view.ruleset.descent.builds?.passGold ?? 0} gold instead`, 'gold');
  return [
    ...cardsOf(view).map((card, index) => choiceOffer(view, card, at(view.choices, index))),
    { label: 'Pass', detail: gold, action: { type: 'pass' }, refusal: null },
  ];
}
