import type { Action } from '../../../core/actions';
import { samePoint, type Point } from '../../../core/grid';
import { best } from '../../../core/lists';
import { vaultGuard } from '../../../game/guards';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView, Trip } from '../../../game/views';
import { allyOf, bareName, stairsWords } from '../../text/things';
import { isUseless } from '../../text/wares';
import { obstacleTo } from './obstacles';
import { thingAt } from './routes';
import { byImportance } from './sights';

/** A place on a watched floor that the party can be sent to. */
export interface Prize {
  id: string;
  name: string;
  place: Point;
  /** The stairs have none, unless a pack stands on them. */
  thing?: ThingView;
  /** There is none while something bars the way. */
  trip?: Trip;
  action: Action;
}

const STAIRS = 'stairs';

export const isStairs = ({ id }: Prize): boolean => id === STAIRS;

export function prizeOf({ ruleset, hasKey }: Shown<MapView>, thing: ThingView): Prize {
  return {
    id: thing.id,
    name: thing.pack?.rank === 'elite' ? 'relic' : bareName(ruleset, thing),
    place: thing,
    thing,
    trip: thing.kind === 'gate' && !hasKey ? undefined : thing.trip,
    action: { type: 'travel', target: thing.id },
  };
}

export function stairsPrize(view: Shown<MapView>): Prize {
  const place = view.stairs ?? view.position;
  const thing = thingAt(view, place);
  const way = thing?.pack
    ? prizeOf(view, thing)
    : { place, trip: view.alarm?.stairs, action: { type: 'descend' } as const };
  return { ...way, id: STAIRS, name: stairsWords(view).noun };
}

/** All that is worth going to, with the stairs last. A vault's gate stands for what lies behind it. */
export function prizesOf(view: Shown<MapView>): Prize[] {
  const things = byImportance(view.things)
    .filter((thing) => (thing.pack ? thing === vaultGuard(view) : thing.kind !== 'trap'))
    .filter((thing) => thing.trip ?? !obstacleTo(view, thing).locked);
  return [...things.map((thing) => prizeOf(view, thing)), stairsPrize(view)];
}

/** The part of a trip's noise that can still be heard: all but what is made on the stairs. */
export function noiseOnTheWay({ ruleset }: Shown<MapView>, prize: Prize): number {
  const onStairs = prize.thing ? (ruleset.descent.watch?.noise.battle ?? 0) : 1;
  return (prize.trip?.alarm ?? 0) - (isStairs(prize) ? onStairs : 0);
}

/** The packs that a trip means fighting, in order. */
export const guardsOf = ({ things }: MapView, trip?: Trip): ThingView[] =>
  (trip?.fights ?? []).flatMap((id) => things.filter((thing) => thing.id === id));

/** The packs that a trip means fighting, with those that would join them. */
export function foesOf(view: MapView, { trip }: Prize): ThingView[] {
  return [
    ...new Set(guardsOf(view, trip).flatMap((thing) => [thing, allyOf(view, thing) ?? thing])),
  ];
}

/** Where the party is bound on a floor, and where it has been. It outlasts the battles on the way. */
export class Itinerary {
  private aim: string | undefined;
  /** The prize under the cursor, if it is on one, and where the party stood at the time. */
  private pointed: { id: string | undefined; from: Point } | undefined;
  private readonly visited = new Set<string>();

  constructor(readonly depth: number) {}

  setOut(id: string): void {
    this.aim = id;
    this.pointed = undefined;
  }

  point({ position }: MapView, prize: Prize | undefined): void {
    this.pointed = { id: prize?.id, from: position };
  }

  /**
   * The cursor's row, which is one past the prizes if it is on none. It keeps to its prize while the
   * party stands still, or else Enter after an item or a ploy would set out for another one.
   */
  row(view: Shown<MapView>, prizes: readonly Prize[]): number {
    const { pointed } = this;
    const suggested = this.suggest(view, prizes);
    if (!pointed || !samePoint(pointed.from, view.position)) return suggested;
    const kept = [...prizes.map(({ id }) => id), undefined].indexOf(pointed.id);
    return kept < 0 ? suggested : kept;
  }

  /** The prize that the party set out for, or else the cheapest new one that is of use and rouses nobody. */
  suggest(view: Shown<MapView>, prizes: readonly Prize[]): number {
    const here = prizes.find((prize) => samePoint(prize.place, view.position));
    if (here) this.visited.add(here.id);
    if (here?.id === this.aim) this.aim = undefined;
    const room = (view.ruleset.descent.watch?.marks.roused ?? 0) - (view.alarm?.level ?? 0);
    const fresh = prizes.filter(
      (prize) =>
        !isStairs(prize) && !this.visited.has(prize.id) && prize.trip && prize.trip.alarm < room,
    );
    const useful = fresh.filter(
      ({ thing }) => thing?.kind !== 'item' || !isUseless(view, thing.what),
    );
    const prize =
      prizes.find(({ id, trip }) => trip && id === this.aim) ??
      // Whoever has opened a vault has paid for the trip already.
      prizes.find(({ thing, trip }) => trip && thing && thing === vaultGuard(view)) ??
      best(useful, ({ trip }) => -(trip?.alarm ?? 0));
    return prize ? prizes.indexOf(prize) : prizes.length - 1;
  }
}

const itineraries = new WeakMap<object, Itinerary>();

/** A map scene is made anew after each battle, so its host keeps this. */
export function itineraryOf(host: object, { depth }: MapView): Itinerary {
  const known = itineraries.get(host);
  const itinerary = known?.depth === depth ? known : new Itinerary(depth);
  itineraries.set(host, itinerary);
  return itinerary;
}
