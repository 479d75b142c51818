import { samePoint } from '../core/grid';
import type { MapView, ThingView } from './views';

/** The boss or the sentries, who must be beaten before the party can go down. */
export const stairsGuard = ({ things, stairs }: MapView): ThingView | undefined =>
  things.find((thing) => thing.pack && stairs && samePoint(thing, stairs));

export const vaultGuard = (view: MapView): ThingView | undefined =>
  view.things.find((thing) => thing.pack?.rank === 'elite' && thing !== stairsGuard(view));
