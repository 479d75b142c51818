import type { Element } from '../../core/elements';
import type { Shown } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { BattleView, DescentBattleView } from '../../game/views';
import { fielded, living } from '../text/names';
import { listOf } from '../text/phrases';
import { type Offer } from './entry';
import { moveOffers } from './hero-menu';
import { reviveOffers, satchelOffer } from './item-menu';
import { obstacle } from './obstacle';
import { fieldOffer, wizardOffers } from './wizard-menu';

export interface Selection {
  /** A monster's id. The first living one, unless it is given. */
  target?: string;
  /** Who acts, when several wizards are on the field. */
  wizard?: Element;
}

type DescentBattle = Shown<DescentBattleView>;

export const FORFEIT: Offer = {
  label: 'Forfeit',
  command: 'forfeit',
  about: 'Ends this run as a loss.',
  confirm: 'Forfeit the Campaign? This run ends as a loss.',
  action: { type: 'forfeit' },
  refusal: 'only on your turn',
};

const SKIP: Offer = {
  label: 'Skip',
  command: 'skip',
  about: 'Do nothing this turn.',
  action: { type: 'skip' },
};

function fleeOffer(view: DescentBattle): Offer {
  const { ruleset, rules, fleeCost } = view;
  const stamina = `${ruleset.descent.fleeing.stamina} stamina`;
  const price = fleeCost > 0 ? [`${fleeCost} gold`, stamina] : [stamina];
  const about = `The monsters do what they showed, you lose ${listOf(price)}, and those that survive heal.`;
  const hasWayOut = ruleset.battles[rules].wayOut === 'flee';
  return {
    label: 'Flee',
    command: 'flee',
    detail: `costs ${listOf(price)}`,
    about: hasWayOut ? about : 'This battle is fought to the end.',
    confirm: `Flee? ${about}`,
    action: { type: 'flee' },
    refusal: hasWayOut ? obstacle(view, [view.hero, ...view.wizards], 'leaving') : 'no way out',
  };
}

const deployOffers = (view: Shown<BattleView>): Offer[] =>
  view.wizards.map((wizard) => ({ ...fieldOffer(view, wizard, 'deploy'), refusal: null }));

const fallOffers = (view: Shown<BattleView>): Offer[] => [
  ...reviveOffers(view),
  ...deployOffers(view),
  {
    name: 'decline',
    label: 'Fight on',
    detail: view.reviveAvailable ? 'keeps the revive' : undefined,
    about: 'The fallen wizard stays down.',
    action: { type: 'decline' },
    refusal: null,
  },
];

export function battleOffers(frame: Frame, view: Shown<BattleView>, chosen: Selection): Offer[] {
  if (view.phase === 'deploy') return deployOffers(view);
  if (view.phase === 'fall') return fallOffers(view);
  const [monsters, wizards] = [living(view.monsters), fielded(view.wizards)];
  const target = monsters.find(({ id }) => id === chosen.target) ?? monsters[0];
  const wizard = wizards.find(({ id }) => id === chosen.wizard) ?? wizards[0];
  if (!target || view.phase === 'over') return [];
  const magic = wizard && view.phase === 'wizard' ? wizardOffers({ view, wizard, target }) : [];
  if (view.mode === 'campaign') return [...magic, SKIP, FORFEIT];
  const about = 'Using an item takes this turn.';
  const items: Offer = { ...satchelOffer(view), command: 'use-item', about };
  return view.phase === 'hero'
    ? [...moveOffers({ frame, view, target }), items, fleeOffer(view)]
    : [...magic, items, SKIP, fleeOffer(view)];
}
