import { noiseAt } from '../../content/noise';
import type { Ruleset } from '../../content/ruleset';
import type { Watch } from '../../content/schema/dungeon';
import type { Action } from '../../core/actions';
import { distance, type Point } from '../../core/grid';
import { best, sum } from '../../core/lists';
import { findRoute } from '../../dungeon/paths';
import { stairsGuard, vaultGuard } from '../../game/guards';
import type { MapView, ThingView } from '../../game/views';
import type { Choice } from '../bot';
import { firstOf, ofType, travelTo } from './pick';
import {
  frailtyOf,
  healthWorth,
  MOODS,
  prizeWorth,
  reserveOf,
  tollOf,
  victoryWorth,
} from './prizes';
import { chooseMapItem } from './provisions';
import { WEIGHTS } from './weights';
import { effectsWorth } from './worth/entries';
import { settingOf } from './worth/party';

/* The expert on a watched floor: it tries the prizes in every order, and sets out on the best tour. */

/** Going round traps and earshots makes a walk this much longer than the shortest. */
const DETOUR = 1.2;
const MOST_STOPS = 5;

/** How things would stand, part of the way through a tour. */
interface Tour {
  stops: ThingView[];
  level: number;
  hunterAt: number;
  hp: number;
  gain: number;
  /** The packs that are out of the way, and the health that a ploy saves against each other one. */
  gone: string[];
  eased: Record<string, number>;
}

interface Floor {
  view: MapView;
  ruleset: Ruleset;
  watch: Watch;
  prizes: Map<ThingView, number>;
  /** What each obelisk adds to the toll of the battle on the stairs, unless it is broken. */
  obelisks: Map<ThingView, number>;
  reserve: number;
  frailty: number;
  steps: (from: Point, to: Point) => number;
}

/** The wizards' wounds and the items that are spent cost as much again, and a battle can go far worse than usual. */
function suffer({ reserve, frailty }: Floor, tour: Tour, usual: number): void {
  const toll = usual * frailty;
  tour.gain -= toll + WEIGHTS.death * Math.exp(-Math.max(0, tour.hp + reserve) / toll);
  tour.hp -= toll;
}

function fight(floor: Floor, tour: Tour, id: string): void {
  const { view, ruleset, watch } = floor;
  if (tour.gone.includes(id)) return;
  const packOf = (wanted?: string): ThingView['pack'] =>
    view.things.find((it) => it.id === wanted && !tour.gone.includes(it.id))?.pack;
  const pack = packOf(id);
  const asleep = tour.level < watch.marks.awake && pack?.rank === 'common';
  const mood = tour.level >= watch.marks.roused ? MOODS.roused : asleep ? MOODS.asleep : 1;
  const standing = pack?.boons
    ? [...floor.obelisks].filter(([it]) => !tour.stops.includes(it))
    : [];
  const boons = sum(standing.map(([, cost]) => cost));
  const toll = tollOf(pack, packOf(pack?.ally), view.depth, ruleset) * mood + boons / 2;
  // The rest is paid in items and the wizards' health, and is no danger to the hero's life.
  tour.gain -= boons / 2;
  suffer(floor, tour, Math.max(toll / 2, toll - (tour.eased[id] ?? 0)));
  tour.gain += victoryWorth(view, ruleset);
  tour.level += watch.noise.battle;
  tour.gone = [...tour.gone, id, pack?.ally ?? id];
}

function walk(floor: Floor, tour: Tour, steps: number): void {
  const { view, ruleset, watch } = floor;
  tour.level += steps;
  if (tour.level < tour.hunterAt) return;
  const toll = ruleset.floor(view.depth).blow.max + WEIGHTS.hunter;
  const hunters = 1 + Math.floor(Math.min(steps, tour.level - tour.hunterAt) / watch.hunterEvery);
  for (let met = 0; met < hunters; met++) suffer(floor, tour, toll);
  tour.hunterAt = tour.level + watch.hunterEvery / 2;
}

/** Only the first leg's cost is shown. Of a later one, the guards are taken to be the same as from here. */
function goOn(floor: Floor, before: Tour, prize: ThingView): Tour {
  const { view, ruleset } = floor;
  const { steps = 0, fights = [] } = prize.trip ?? {};
  const from = before.stops.at(-1);
  const tour = { ...before, stops: [...before.stops, prize] };
  walk(floor, tour, from ? floor.steps(from, prize) : steps);
  const behind = prize.kind === 'gate' && vaultGuard(view);
  for (const id of behind ? [...fights, behind.id] : fights) fight(floor, tour, id);
  tour.level += noiseAt(ruleset, prize.kind);
  if (prize.kind === 'obelisk') return tour;
  const worth = floor.prizes.get(prize) ?? 0;
  const { maxHp } = view.hero;
  const rested = Math.min(maxHp, tour.hp + (maxHp * ruleset.descent.campRest.hero) / 100);
  if (prize.kind === 'campfire' && tour.hp < maxHp * WEIGHTS.restBelow) {
    tour.hp = rested;
    tour.gain += WEIGHTS.item;
  } else tour.gain += worth;
  return tour;
}

/** What a tour comes to if the party makes for the stairs after it. */
function worthOf(floor: Floor, before: Tour): number {
  const { view } = floor;
  const { steps = 0, fights = [] } = view.alarm?.stairs ?? {};
  const [tour, from] = [{ ...before }, before.stops.at(-1)];
  const last = stairsGuard(view)?.id;
  for (const id of fights) if (id !== last) fight(floor, tour, id);
  walk(floor, tour, from && view.stairs ? floor.steps(from, view.stairs) : steps);
  if (last) fight(floor, tour, last);
  const health = healthWorth(tour.hp + floor.reserve, view.hero.maxHp);
  return tour.gain + health - tour.level / 100;
}

function bestTour(floor: Floor, tour: Tour): { first?: ThingView; worth: number } {
  const { stops } = tour;
  let found = { first: stops[0], worth: worthOf(floor, tour) };
  if (stops.length >= MOST_STOPS || tour.hunterAt !== floor.view.alarm?.hunterAt) return found;
  const hasKey = floor.view.hasKey || stops.some(({ kind }) => kind === 'key');
  for (const prize of floor.prizes.keys()) {
    if (stops.includes(prize) || (prize.kind === 'gate' && !hasKey)) continue;
    const further = bestTour(floor, goOn(floor, tour, prize));
    if (further.worth > found.worth) found = { first: further.first, worth: further.worth };
  }
  return found;
}

/** How things would stand after a ploy against a pack. */
function afterPloy({ view, ruleset, watch }: Floor, tour: Tour, id: string): Tour {
  const { pack } = view.things.find((it) => it.id === id) ?? {};
  const ploy = pack && watch.ploys[pack.ground];
  if (!ploy) return tour;
  const { favours } = ruleset.grounds[pack.ground];
  const { hp = 1, maxHp = 0 } = view.wizards.find((it) => it.id === favours) ?? {};
  return {
    ...tour,
    level: tour.level + ploy.alarm,
    gain: -(maxHp * ploy.woundPercent * WEIGHTS.wizardHp * (maxHp / hp)) / 100,
    gone: ploy.stills ? [id] : [],
    eased: { [id]: effectsWorth(ploy.effects, settingOf(ruleset, view, null)) },
  };
}

/** It serves for one floor, whose distances it remembers. */
export class Planner {
  private readonly distances = new Map<string, number>();
  private readonly shunned: string[] = [];
  /** The pack that it is walking into, if there is a way down without fighting it. */
  private avoidable: string | undefined;

  /** Nothing is gained by fleeing a hunter, or a pack that bars the way. */
  get mayRetreat(): boolean {
    return this.avoidable !== undefined;
  }

  retreat(): void {
    if (this.avoidable) this.shunned.push(this.avoidable);
  }

  choose(view: MapView, choice: Choice, visited: ReadonlySet<string>): Action | undefined {
    const { actions, ruleset } = choice;
    const { watch } = ruleset.descent;
    if (!watch || !view.alarm) return undefined;
    const prizes = new Map<ThingView, number>();
    const obelisks = new Map<ThingView, number>();
    for (const thing of view.things) {
      const worth = prizeWorth(thing, view, ruleset);
      const isOpen = thing.trip?.fights.every((id) => !this.shunned.includes(id));
      if (worth !== undefined && isOpen && !visited.has(thing.id)) prizes.set(thing, worth);
      if (thing.kind === 'obelisk') obelisks.set(thing, worth ?? 0);
    }
    const steps = (from: Point, to: Point): number => this.steps(view, from, to);
    const floor = {
      view,
      ruleset,
      watch,
      prizes,
      obelisks,
      steps,
      reserve: reserveOf(view, ruleset),
      frailty: frailtyOf(view, ruleset),
    };
    const start = { ...view.alarm, stops: [], hp: view.hero.hp, gain: 0, gone: [], eased: {} };
    const { first, worth } = bestTour(floor, start);
    const ploys = ofType(actions, 'ploy').map((action) => ({
      action,
      ...bestTour(floor, afterPloy(floor, start, action.target)),
    }));
    // A ploy waits until its pack is next, since the plan may yet change.
    const isNext = (id: string, prize?: ThingView): boolean =>
      (prize?.trip ?? view.alarm?.stairs)?.fights.some(
        (it) =>
          it === id || view.things.some((thing) => thing.id === it && thing.pack?.ally === id),
      ) ?? false;
    const ploy = best(ploys, (it) => (isNext(it.action.target, it.first) ? it.worth : -Infinity));
    if (ploy && ploy.worth > worth && isNext(ploy.action.target, ploy.first)) return ploy.action;
    const { fights = [], steps: length = 0 } = first?.trip ?? view.alarm.stairs ?? {};
    const isHunted = view.alarm.level + length >= view.alarm.hunterAt;
    this.avoidable = isHunted ? undefined : fights[0];
    if (view.alarm.stairs?.fights.includes(fights[0] ?? '')) this.avoidable = undefined;
    const remedy = isHunted || fights.length > 0 ? chooseMapItem(view, choice, true) : undefined;
    return remedy ?? travelTo(view, actions, (it) => it === first) ?? firstOf(actions, 'descend');
  }

  private steps({ map }: MapView, from: Point, to: Point): number {
    const key = `${from.x} ${from.y} ${to.x} ${to.y}`;
    const steps =
      this.distances.get(key) ??
      (findRoute(map, from, (x, y) => x === to.x && y === to.y)?.length ?? distance(from, to)) *
        DETOUR;
    this.distances.set(key, steps);
    return steps;
  }
}
