import type { Ruleset } from '../../content/ruleset';
import type { SiteKind } from '../../content/schema/dungeon';
import type { Consequence } from '../../content/schema/world';
import { amountOf, type Effect } from '../../content/vocabulary/effects';
import type { Action } from '../../core/actions';
import { at, best, sum } from '../../core/lists';
import type { PartyView, StairsView, TaleView } from '../../game/views';
import type { Choice, Handicap } from '../bot';
import { ofType } from './pick';
import { healingWorth } from './provisions';
import { WEIGHTS } from './weights';
import { effectsWorth } from './worth/entries';
import { settingOf } from './worth/party';
import { battlesLeft, type Setting } from './worth/usual';

/* The expert's choices of a way down and of an answer to a tale, priced in the hero's health. */

/** What the best of a few things that it has not seen yet adds to each battle. */
export const UNSEEN = { relic: 3.6, level: 2.4, draft: 1.4, wizard: 3 };
/** Late battles are the dear ones, so what lasts loses its worth more slowly than they run out. */
export const usesLeft = ({ depth }: PartyView, ruleset: Ruleset): number =>
  battlesLeft({ ruleset, depth }) * 0.5 + 8;
/** What a point of gold buys. */
export const GOLD = 0.3;
/** The gold that is usually left over after shopping. */
const CHANGE = 15;

function outcomeWorth(
  { effects, relic, draft, sequel }: Consequence,
  view: TaleView,
  setting: Setting,
): number {
  const { hero } = view;
  // Health is dearer the less of it there is, and healing is worth only what is missing.
  const dread = hero.maxHp / (hero.hp + hero.maxHp / 4);
  const worthOf = (effect: Effect): number => {
    const heads = 'to' in effect && effect.to === 'party' ? 1 : 0;
    const size = 'percent' in effect ? effect.percent : 0;
    if (effect.do === 'mend') return healingWorth(view, size, size * heads) * dread;
    if (effect.do === 'wound') return (-size / 100) * hero.maxHp * (1 + heads / 2) * dread;
    if (effect.do === 'heal')
      return Math.min(hero.maxHp - hero.hp, amountOf(effect, view.depth)) * dread;
    if (effect.do === 'damage') return -amountOf(effect, view.depth) * (1 + heads) * dread;
    if (effect.do === 'gold') return amountOf(effect, view.depth) * GOLD;
    return effectsWorth([effect], setting);
  };
  const lasting =
    (relic ? UNSEEN.relic : 0) + (draft ? UNSEEN[draft === 'level' ? 'level' : 'draft'] : 0);
  return (
    sum(effects.map(worthOf)) +
    lasting * usesLeft(view, setting.ruleset) +
    (sequel ? WEIGHTS.item / 2 : 0)
  );
}

export function chooseAnswer(
  view: TaleView,
  { actions, ruleset }: Choice,
  without: Handicap | null,
): Action | undefined {
  const setting = settingOf(ruleset, view, without);
  return best(ofType(actions, 'answer'), ({ option }) => {
    const { needs = {}, test, outcome } = at(ruleset.tale(view.tale).options, option);
    const chance = view.tests[option]?.chance ?? 1;
    const price =
      (needs.gold ?? 0) * GOLD +
      (needs.item ? effectsWorth([{ do: 'item', item: needs.item }], setting) : 0);
    const failure = test ? outcomeWorth(test.failure, view, setting) : 0;
    return chance * outcomeWorth(outcome, view, setting) + (1 - chance) * failure - price;
  });
}

/** What a kind of site is worth to the party as it is. */
export function siteWorth(site: SiteKind, view: PartyView, ruleset: Ruleset): number {
  const { campRest } = ruleset.descent;
  const need = view.hero.maxHp / view.hero.hp;
  return {
    altar: UNSEEN.relic * usesLeft(view, ruleset),
    campfire: Math.max(
      healingWorth(view, campRest.hero, campRest.wizards) * need,
      (UNSEEN.level / 2) * usesLeft(view, ruleset),
    ),
    merchant: Math.max(0, view.gold - CHANGE) * GOLD * 2,
    rival: WEIGHTS.item / 2,
    tale: WEIGHTS.item * 1.5,
  }[site];
}

export const captiveWorth = (view: PartyView, ruleset: Ruleset): number =>
  UNSEEN.wizard * usesLeft(view, ruleset) + WEIGHTS.fall;

export function chooseWay(view: StairsView, { actions, ruleset }: Choice): Action | undefined {
  return best(ofType(actions, 'take-stairs'), ({ way }) => {
    const { sites, vault, captive } = at(view.ways, way);
    const guarded = vault ? siteWorth('altar', view, ruleset) - view.hero.maxHp / 4 : 0;
    return (
      sum(sites.map((site) => siteWorth(site, view, ruleset))) +
      guarded +
      (captive ? captiveWorth(view, ruleset) : 0)
    );
  });
}
