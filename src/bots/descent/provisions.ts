import type { Ruleset } from '../../content/ruleset';
import type { Action } from '../../core/actions';
import { eventsOf, type GameEvent } from '../../core/events';
import { at, best, sum } from '../../core/lists';
import { Lookahead } from '../../game/fork/lookahead';
import type { CampView, HeroChoiceView, MapView, PartyView, ShopView } from '../../game/views';
import type { Choice, Handicap } from '../bot';
import { gainFrom, relicWorth, withLevel } from './drafting';
import { firstOf, ofType } from './pick';
import { WEIGHTS } from './weights';
import { effectsWorth } from './worth/entries';
import { settingOf } from './worth/party';
import { battlesLeft } from './worth/usual';

/** The expert's choices between battles. */

export function chooseHero(
  { candidates }: HeroChoiceView,
  { actions, ruleset }: Choice,
): Action | undefined {
  return best(ofType(actions, 'pick-hero'), ({ hero }) => {
    const { strength, agility, item, health = 0 } = at(candidates, hero);
    return strength * 2 + agility + health * 0.5 + ruleset.item(item).price / 25;
  });
}

export const mayUseItems = ({ relics }: PartyView, ruleset: Ruleset): boolean =>
  !relics.some((id) => ruleset.relic(id).prevents?.includes('items'));

/** It buys whatever gives most for its price, for as long as anything gives more than gold is worth. */
export function chooseWare(
  view: ShopView,
  { actions, ruleset }: Choice,
  without: Handicap | null,
): Action | undefined {
  const setting = settingOf(ruleset, view, without);
  const appeal = ({ ware }: { ware: number }): number => {
    const { kind, id, price } = at(view.wares, ware);
    if (kind === 'relic')
      return (relicWorth(view, id, ruleset, without) * battlesLeft(setting)) / price;
    // An item is kept for the moment that it is worth most in.
    if (without === 'item' || !mayUseItems(view, ruleset)) return 0;
    return (effectsWorth(ruleset.item(id).effects, setting) * 1.2) / price;
  };
  const choice = best(ofType(actions, 'buy'), appeal);
  return choice && appeal(choice) > WEIGHTS.gold ? choice : firstOf(actions, 'leave');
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
    gainFrom(view, withLevel(view, wizard, ruleset), ruleset, null),
  );
  if (raise && rest < 40) return raise;
  return train && rest < 16 ? train : firstOf(actions, 'camp-rest', 'leave');
}

/** An item that is worth using now, on the map. `perilAhead` is whether a hard fight comes next. */
export function chooseMapItem(
  { hero, alarm }: MapView,
  { actions, ruleset, belief }: Choice,
  perilAhead: boolean,
): Action | undefined {
  const uses = ofType(actions, 'use');
  // What lowers the alarm is kept until none of it would be wasted.
  const lasting = uses.find(({ item }) => {
    const { usable, effects } = ruleset.item(item);
    const early = effects.some((it) => it.do === 'alarm' && (alarm?.level ?? 0) < -it.amount);
    return usable === 'map' && !early;
  });
  const health = hero.hp / hero.maxHp;
  if (lasting || uses.length === 0 || (health >= 0.7 && !perilAhead)) return lasting;

  const lookahead = new Lookahead(belief());
  const isTimely = (events: GameEvent[]): boolean => {
    if (eventsOf(events, 'stamina').length > 0) return perilAhead && hero.stamina < 15;
    const healed = eventsOf(events, 'healed');
    if (!healed.some(({ unit }) => unit === 'hero')) return false;
    return healed.length > 2 ? health < 0.7 : health <= (perilAhead ? 0.65 : 0.4);
  };
  return uses.find(
    (use) => lookahead.afterAction(use, 1, (events) => Number(isTimely(events))) > 0,
  );
}
