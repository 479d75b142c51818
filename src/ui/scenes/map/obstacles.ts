import type { Action } from '../../../core/actions';
import { samePoint, type Point } from '../../../core/grid';
import { findRoute } from '../../../dungeon/paths';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { trapRule } from '../../text/rules';
import { thingName, whereIs } from '../../text/things';

/** What keeps the party from a place, and the best that can be done about it. */
export interface Obstacle {
  /** A few words, for a list. */
  brief: string;
  reason: string;
  /** Whether a vault's gate is in the way. */
  locked?: boolean;
  remedy: { label: string; action: Action };
}

const EXPLORE: Obstacle['remedy'] = { label: 'Explore', action: { type: 'explore' } };

const going = (label: string, { id }: ThingView): Obstacle['remedy'] => ({
  label,
  action: { type: 'travel', target: id },
});

/** The first trap or gate on the way there. The way crosses a trap only if it has to. */
function firstBarrier({ map, position, things }: MapView, goal: Point): ThingView | undefined {
  const open = map.map((row) => row.replaceAll('=', '.'));
  const traps = things.filter(({ kind }) => kind === 'trap');
  const isGoal = (x: number, y: number): boolean => x === goal.x && y === goal.y;
  const route = findRoute(open, position, isGoal, traps) ?? findRoute(open, position, isGoal) ?? [];
  const barriers = things.filter(({ kind }) => kind === 'trap' || kind === 'gate');
  return route.flatMap((cell) => barriers.filter((thing) => samePoint(thing, cell)))[0];
}

/** For a place that there is no safe way to. */
export function obstacleTo(view: Shown<MapView>, goal: Point): Obstacle {
  const { ruleset, position, things, depth } = view;
  const barrier = firstBarrier(view, goal);
  if (!barrier)
    return {
      brief: 'no way seen',
      reason: 'None of the ground that you have seen leads there.',
      remedy: EXPLORE,
    };
  const where = `${thingName(ruleset, barrier)}, ${whereIs(position, barrier)}`;
  if (barrier.kind === 'trap')
    return {
      brief: 'past a trap',
      reason: `The only known way is over ${where}. It springs once. ${trapRule(ruleset, barrier.what, depth)}`,
      remedy: going('Set the trap off', barrier),
    };
  const key = things.find(({ kind }) => kind === 'key');
  const [state, remedy] = view.hasKey
    ? ['You have its key.', going('Open the gate', barrier)]
    : key
      ? [`Its key lies ${whereIs(position, key)}.`, going('Fetch the key', key)]
      : ['Its key is somewhere on this floor.', EXPLORE];
  return {
    brief: 'locked away',
    reason: `It lies behind ${where}. ${state}`,
    remedy,
    locked: true,
  };
}
