import { samePoint, type Point } from '../../../core/grid';
import { stairsGuard } from '../../../game/guards';
import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { packsAlong, routeTo } from './routes';

/** Roughly what a walk with several stops would cost. */
export interface Errand {
  alarm: number;
  battles: number;
  /** Whether hunters would come before the party is safe on the stairs. */
  hunted: boolean;
}

/** A walk past some stops and on to the stairs. A party that is sent to a vault has opened it. */
export function errandOf(view: Shown<MapView>, stops: readonly Point[]): Errand {
  const din = view.ruleset.descent.watch?.noise.battle ?? 0;
  const map = view.map.map((row) => row.replaceAll('=', '.'));
  // The view's trips start from where the party stands now, so they do not hold for later legs.
  const alarm = view.alarm && { ...view.alarm, stairs: undefined };
  let things: MapView['things'] = view.things.map((thing) => ({ ...thing, trip: undefined }));
  let { position } = view;
  let [steps, battles] = [0, 0];
  for (const stop of [...stops, view.stairs ?? position]) {
    const leg = { ...view, map, alarm, things, position };
    const route = routeTo(leg, stop);
    const met = packsAlong(leg, route);
    steps += route.length;
    battles += met.length;
    things = things.filter((thing) => !met.includes(thing) && !samePoint(thing, stop));
    position = route.at(-1) ?? position;
  }
  const level = (alarm?.level ?? 0) + steps + battles * din;
  const onStairs = stairsGuard(view) ? din : 1;
  return { alarm: level, battles, hunted: level - onStairs >= (alarm?.hunterAt ?? Infinity) };
}
