import { type Point, distance } from '../../../core/grid';
import type { ThingKind } from '../../../core/events';
import type { Shown } from '../../../game/shown';
import type { Frame } from '../../../game/types';
import type { MapView, ThingView } from '../../../game/views';
import { isLegal } from '../../menus/entry';

/** What matters most comes first. */
const ORDER: readonly ThingKind[] = [
  'pack',
  'captive',
  'altar',
  'merchant',
  'campfire',
  'rival',
  'tale',
  'obelisk',
  'gate',
  'key',
  'item',
  'gold',
  'trap',
];

const chartedViews = new WeakMap<MapView, Shown<MapView>>();

/** Nothing on a watched floor is unknown or moves, so all of it is shown as if it were in sight. */
export function charted(view: Shown<MapView>): Shown<MapView> {
  if (!view.alarm) return view;
  const whole = chartedViews.get(view) ?? {
    ...view,
    visible: view.map,
    things: view.things.map((thing) => ({ ...thing, inSight: true })),
  };
  chartedViews.set(view, whole);
  return whole;
}

/** The places that exploring passes by, and that the player may want to come back to. */
export const isSite = ({ kind }: ThingView): boolean =>
  ['merchant', 'campfire', 'rival', 'tale', 'gate'].includes(kind);

/** Within a kind the order is the view's own, so that a list does not shuffle as the party walks. */
export const byImportance = (things: readonly ThingView[]): ThingView[] =>
  things.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

export const packsLast = (a: ThingView, b: ThingView): number =>
  Number(a.kind === 'pack') - Number(b.kind === 'pack');

export const nearestFirst = ({ things, position }: MapView): ThingView[] =>
  things.toSorted((a, b) => distance(position, a) - distance(position, b));

export const inSight = (things: readonly ThingView[]): ThingView[] =>
  things.filter((thing) => thing.inSight);

export const canReach = (frame: Frame, { id }: ThingView): boolean =>
  isLegal(frame, { type: 'travel', target: id });

/** The nearest pack in sight that there is a way to. A vault's guard is seen long before there is. */
export const nearestPack = (frame: Frame, view: MapView): ThingView | undefined =>
  inSight(nearestFirst(view)).find((thing) => thing.pack && canReach(frame, thing));

export const sitesOf = ({ things }: MapView): ThingView[] => byImportance(things.filter(isSite));

/** What a look steps through: what is in sight, then the stairs and all that is remembered. */
export function pointsOfInterest(view: MapView): Point[] {
  const things = byImportance(nearestFirst(view));
  const points = [
    ...inSight(things),
    ...(view.stairs ? [view.stairs] : []),
    ...things.filter((thing) => !thing.inSight),
  ];
  return [...new Map(points.map(({ x, y }) => [`${x},${y}`, { x, y }])).values()];
}
