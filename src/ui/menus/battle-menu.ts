import type { Action } from '../../core/actions';
import type { Element } from '../../core/elements';
import { best, sum } from '../../core/lists';
import type { Shown } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { BattleView, DescentBattleView, MonsterView } from '../../game/views';
import { fielded, living, shortName, unitName } from '../text/names';
import { BECOMES_REST, oddsText, riskText } from '../text/odds';
import { capital, listOf } from '../text/phrases';
import { dieOf, extrasOf, type HeroMoveId } from '../text/rules/abilities';
import { hindrance } from '../text/rules/statuses';
import { joined, span } from '../widgets/text';
import { isLegal, type Offer } from './entry';
import { reviveOffers, satchelOffer } from './item-menu';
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

const REST = {
  detail: BECOMES_REST,
  about: 'Too little stamina: the hero rests instead, and recovers health and stamina.',
};

/** What both of the hero's moves have. `rule` is given the roll, as in "strength 8 + d20". */
function heroMove(view: DescentBattle, id: HeroMoveId, rule: (roll: string) => string): Offer {
  const { ruleset, hero, odds, depth } = view;
  const move = ruleset.heroes.moves[id];
  const roll = `${move.plus} ${hero[move.plus]} + ${dieOf(ruleset, id)}`;
  const about = `${rule(roll)}${extrasOf(ruleset, move, depth)} Costs ${odds.cost(id)} stamina.`;
  return { label: move.name, command: id, about };
}

const attackOffer = (view: DescentBattle, target: MonsterView): Offer => ({
  ...heroMove(view, 'attack', (roll) => `${capital(roll)}, less its armour.`),
  action: { type: 'hero-attack', target: target.id },
  refusal: 'a bodyguard is in the way',
  ifLegal: (action) =>
    view.hero.stamina < view.odds.cost('attack') ? REST : { detail: oddsText(view, action) },
});

/** Defends against the target if it will strike, and otherwise against the hardest hitter. */
function defendOffer(frame: Frame, view: DescentBattle, target: MonsterView): Offer {
  const against = ({ id }: MonsterView): Action => ({ type: 'hero-defend', target: id });
  const strikers = view.monsters.filter((monster) => isLegal(frame, against(monster)));
  const hardest = best(strikers, ({ intent }) => sum(intent?.blows.map((it) => it.amount) ?? []));
  const striker = strikers.includes(target) ? target : (hardest ?? target);
  const { statusAfterBlock } = view.ruleset.heroes;
  const { name: tiredness, modifiers } = view.ruleset.status(statusAfterBlock);
  const tired = view.hero.statuses[statusAfterBlock];
  const percent = modifiers?.find(({ stat }) => stat === 'block')?.percent ?? 0;
  const when = tired ? `while ${tiredness}` : 'if repeated next round';
  const less = percent < 0 ? `, ${-percent}% less ${when}` : '';
  const move = heroMove(view, 'defend', (roll) => `Takes ${roll} off one monster's blow${less}.`);
  const ifLegal: Offer['ifLegal'] = (action) => {
    if (view.hero.stamina < view.odds.cost('defend')) return REST;
    const risks = riskText(view, action);
    const outcome = risks.length > 0 ? joined(risks, ', ') : span('Nobody is hurt', 'good');
    const block = [oddsText(view, action), tired ? span(` ${tiredness}`, 'warn') : ''];
    const name = unitName(view, striker.id);
    const alone = living(view.monsters).length === 1;
    return {
      detail: alone ? ['blocks ', block] : [block, ` vs ${tired ? shortName(name) : name}`],
      about: [outcome, '. ', move.about ?? ''],
    };
  };
  return { ...move, action: against(striker), refusal: 'nobody will strike', ifLegal };
}

function fleeOffer({ ruleset, rules, fleeCost, hero, wizards }: DescentBattle): Offer {
  const stamina = `${ruleset.descent.fleeing.stamina} stamina`;
  const price = fleeCost > 0 ? [`${fleeCost} gold`, stamina] : [stamina];
  const about = `The monsters do what they showed, you lose ${listOf(price)}, and those that survive heal.`;
  const hasWayOut = ruleset.battles[rules].wayOut === 'flee';
  return {
    label: 'Flee',
    command: 'flee',
    detail: `costs ${price.join(', ')}`,
    about,
    confirm: `Flee? ${about}`,
    action: { type: 'flee' },
    refusal: hasWayOut ? hindrance(ruleset, [hero, ...wizards], 'leaving') : 'no way out',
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
    ? [attackOffer(view, target), defendOffer(frame, view, target), items, fleeOffer(view)]
    : [...magic, items, SKIP, fleeOffer(view)];
}
