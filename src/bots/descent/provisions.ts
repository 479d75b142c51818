import type { Action } from '../../core/actions';
import { eventsOf, type GameEvent } from '../../core/events';
import { at, best, sum } from '../../core/lists';
import { Lookahead } from '../../game/fork/lookahead';
import type { CampView, HeroChoiceView, PartyView, ShopView } from '../../game/views';
import type { Choice, Handicap } from '../bot';
import { firstOf, ofType } from './pick';
import { WEIGHTS } from './weights';

/** The expert's choices between battles. */

/** Best first. A relic that is not listed comes in the middle. */
// prettier-ignore
const RELIC_RANKING = [
  'pilgrims-bowl', 'leech-stone', 'ember-blade', 'cracked-ring', 'headsmans-axe', 'war-horn',
  'feather-grip', 'smoking-censer', 'armourers-awl', 'echo-bell', 'prayer-beads',
  'hunters-lens', 'storm-cloak', 'spiked-buckler', 'rime-shield', 'tower-strap', 'loaded-die',
  'felt-slippers', 'thunder-maul', 'victors-laurel', 'relay-baton', 'catalyst', 'fencers-ribbon',
  'chain-of-sparks', 'scholars-monocle', 'bandolier', 'grudge-stone', 'guild-seal', 'dowsing-rod',
  'apprentice-chalk',
];

const NEEDS: Readonly<Record<Handicap, readonly string[]>> = {
  defend: ['spiked-buckler', 'rime-shield', 'tower-strap', 'fencers-ribbon'],
  swap: ['storm-cloak', 'relay-baton', 'catalyst', 'chain-of-sparks'],
  check: ['scholars-monocle'],
  item: ['bandolier', 'guild-seal'],
};

/** From 0 for a useless relic to 1 for the best. */
export function relicWorth(relic: string, without: Handicap | null): number {
  if (without && NEEDS[without].includes(relic)) return 0;
  const rank = RELIC_RANKING.indexOf(relic);
  return rank < 0 ? 0.5 : 1 - rank / RELIC_RANKING.length;
}

export function chooseHero(
  { candidates }: HeroChoiceView,
  { actions, ruleset }: Choice,
): Action | undefined {
  return best(
    ofType(actions, 'pick-hero'),
    ({ hero }) =>
      at(candidates, hero).strength * 2 +
      at(candidates, hero).agility +
      ruleset.item(at(candidates, hero).item).price / 25,
  );
}

const PRIZED_ITEMS = [
  'healing-draught',
  'sleep-powder',
  'warding-charm',
  'fire-bomb',
  'clear-water',
  'thunderstone',
];

export function chooseWare(
  { wares, gold, depth }: ShopView,
  { actions, ruleset }: Choice,
  without: Handicap | null,
): Action | undefined {
  const appeal = ({ ware }: { ware: number }): number => {
    const { kind, id } = at(wares, ware);
    if (kind === 'relic') return relicWorth(id, without) * 4 - 1 + (without === 'item' ? 1 : 0);
    if (without === 'item') return 0;
    const rank = PRIZED_ITEMS.indexOf(id);
    return rank >= 0 ? 2 - rank * 0.2 : gold > ruleset.item(id).price * 2 || depth > 8 ? 0.5 : 0;
  };
  const choice = best(ofType(actions, 'buy'), appeal);
  return choice && appeal(choice) > 0 ? choice : firstOf(actions, 'leave');
}

/** What healing by these shares would restore, in the hero's health. */
export function healingWorth(
  { hero, wizards }: PartyView,
  heroPercent: number,
  wizardPercent: number,
): number {
  const gain = ({ hp, maxHp }: { hp: number; maxHp: number }, percent: number): number =>
    hp > 0 ? Math.min(maxHp - hp, (maxHp * percent) / 100) : 0;
  return (
    gain(hero, heroPercent) +
    WEIGHTS.wizardHp * sum(wizards.map((wizard) => gain(wizard, wizardPercent)))
  );
}

export function chooseAtCamp(view: CampView, { actions, ruleset }: Choice): Action | undefined {
  const { campRest } = ruleset.descent;
  const rest =
    healingWorth(view, campRest.hero, campRest.wizards) *
    (view.hero.hp * 2 < view.hero.maxHp ? 2 : 1);
  const raise = firstOf(actions, 'camp-raise');
  const train = best(ofType(actions, 'camp-train'), ({ wizard }) =>
    view.wizards.find(({ id }) => id === wizard)?.level === 3 ? 1 : 0,
  );
  if (raise && rest < 40) return raise;
  return train && rest < 16 ? train : firstOf(actions, 'camp-rest', 'leave');
}

/** An item that is worth using now, on the map. `bossAhead` is whether the next fight is a boss. */
export function chooseMapItem(
  { hero }: PartyView,
  { actions, ruleset, belief }: Choice,
  bossAhead: boolean,
): Action | undefined {
  const uses = ofType(actions, 'use');
  const lasting = uses.find(({ item }) => ruleset.item(item).usable === 'map');
  const health = hero.hp / hero.maxHp;
  if (lasting || uses.length === 0 || (health >= 0.7 && !bossAhead)) return lasting;

  const lookahead = new Lookahead(belief());
  const isTimely = (events: GameEvent[]): boolean => {
    if (eventsOf(events, 'stamina').length > 0) return bossAhead && hero.stamina < 15;
    const healed = eventsOf(events, 'healed');
    if (!healed.some(({ unit }) => unit === 'hero')) return false;
    return healed.length > 2 ? health < 0.7 : health <= (bossAhead ? 0.65 : 0.4);
  };
  return uses.find(
    (use) => lookahead.afterAction(use, 1, (events) => Number(isTimely(events))) > 0,
  );
}
