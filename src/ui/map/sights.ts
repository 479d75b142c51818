import { type Point, distance } from '../../core/grid';
import type { ThingKind } from '../../core/events';
import type { MapView, ThingView } from '../../game/views';

/** What matters most comes first. */
const ORDER: readonly ThingKind[] = [
  'pack',
  'captive',
  'altar',
  'merchant',
  'campfire',
  'rival',
  'gate',
  'key',
  'item',
  'gold',
  'trap',
];

/** Within a kind the order is the view's own, so that a list does not shuffle as the party walks. */
export const byImportance = (things: readonly ThingView[]): ThingView[] =>
  things.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

export const byNearness = <Place extends Point>(from: Point, places: readonly Place[]): Place[] =>
  places.toSorted((a, b) => distance(from, a) - distance(from, b));

export const inSight = ({ things }: MapView): ThingView[] =>
  things.filter((thing) => thing.inSight);

export const nearestPack = (view: MapView): ThingView | undefined =>
  byNearness(view.position, inSight(view)).find(({ pack }) => pack);

/** What a look steps through: what is in sight, then the stairs and all that is remembered. */
export function pointsOfInterest(view: MapView): Point[] {
  const things = byImportance(byNearness(view.position, view.things));
  const points = [
    ...things.filter((thing) => thing.inSight),
    ...(view.stairs ? [view.stairs] : []),
    ...things.filter((thing) => !thing.inSight),
  ];
  return [...new Map(points.map(({ x, y }) => [`${x},${y}`, { x, y }])).values()];
}
