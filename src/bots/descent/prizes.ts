import type { Ruleset } from '../../content/ruleset';
import { hasCaptain } from '../../content/schema/monsters';
import { sum } from '../../core/lists';
import { vaultGuard } from '../../game/guards';
import type { MapView, ThingView } from '../../game/views';
import { mayUseItems } from './provisions';
import { captiveWorth, GOLD, siteWorth, UNSEEN, usesLeft } from './wayfaring';
import { WEIGHTS } from './weights';
import { boonCost } from './worth/boons';

/* What the things on a watched floor give, and what their guards take, in the hero's health. */

/** The health that a usual monster takes, in blows, and how much faster that grows than the pack. */
const TOLL = { blows: 0.09, growth: 1.4, elite: 1.3, captain: 1.8, ally: 0.9, boss: 0.8 };
export const MOODS = { asleep: 0.7, roused: 1.4 };
/** How dear the last of the hero's health is, and over what share of the maximum it gets so. */
const DREAD = { price: 2, span: 0.3 };

/** `undefined` for what is no prize. A key is worth nothing until its gate is reached. */
export function prizeWorth(thing: ThingView, view: MapView, ruleset: Ruleset): number | undefined {
  const relic = siteWorth('altar', view, ruleset);
  switch (thing.kind) {
    case 'item':
      return mayUseItems(view, ruleset) ? (ruleset.item(thing.what).price / 25) * WEIGHTS.item : 0;
    case 'gold':
      return (thing.gold ?? 0) * GOLD;
    case 'captive':
      return captiveWorth(view, ruleset);
    case 'key':
      return 0;
    case 'obelisk':
      return boonCost(thing.what, view, ruleset);
    case 'gate':
      return relic + WEIGHTS.item;
    case 'pack':
      return thing === vaultGuard(view) ? relic : undefined;
    case 'trap':
      return undefined;
    default:
      return siteWorth(thing.kind, view, ruleset);
  }
}

/** A victory brings a draft, and a part of a level. */
export const victoryWorth = (view: MapView, ruleset: Ruleset): number =>
  (UNSEEN.draft + UNSEEN.level / 4) * usesLeft(view, ruleset) * 0.8;

/** The health that a pack usually takes, awake and with its ally unless that is left out. */
export function tollOf(
  pack: ThingView['pack'],
  ally: ThingView['pack'],
  depth: number,
  ruleset: Ruleset,
): number {
  const bulk = (kinds: string[] = []): number =>
    sum(kinds.map((kind) => ruleset.monster(kind).hpPercent / 100));
  const heads =
    bulk(pack?.monsters) +
    (pack?.rank === 'elite' ? TOLL.elite : 0) +
    (hasCaptain(ruleset, pack?.monsters ?? []) ? TOLL.captain : 0) +
    bulk(ally?.monsters) * TOLL.ally;
  const blows = pack?.rank === 'boss' ? TOLL.boss : heads ** TOLL.growth * TOLL.blows;
  return blows * ruleset.floor(depth).blow.max;
}

/** The health that the satchel could give back. */
export function reserveOf(view: MapView, ruleset: Ruleset): number {
  const { hero, items } = view;
  if (!mayUseItems(view, ruleset)) return 0;
  const percents = Object.entries(items).flatMap(([id, count]) =>
    ruleset.item(id).effects.map((it) => (it.do === 'mend' ? it.percent * count : 0)),
  );
  return (sum(percents) / 100) * hero.maxHp * 0.7;
}

/** How much dearer a battle is when the wizards can take few blows, which leaves the hero alone. */
export function frailtyOf({ wizards, depth }: MapView, ruleset: Ruleset): number {
  const blows = sum(wizards.map(({ hp }) => hp)) / ruleset.floor(depth).blow.max;
  return 1 + 1.5 * Math.exp(-blows / 2);
}

export const healthWorth = (hp: number, maxHp: number): number =>
  hp - DREAD.price * maxHp * Math.exp(-hp / (maxHp * DREAD.span));
