import type { StopReason, ThingKind } from '../../../core/events';
import type { Frame } from '../../../game/types';
import type { ThingView } from '../../../game/views';
import { isInACost } from '../../text/things';

/** Stops that bring news and no danger, unless a pack has come into sight with them. */
const NEWS: readonly StopReason[] = ['found', 'sighted', 'stairs-found'];

const FETCHED: readonly ThingKind[] = ['captive', 'altar', 'key', 'item', 'gold'];

/** A pack on a watched floor is known from the start, and so is never news. */
const packsInSight = (frame: Frame | null): ThingView[] =>
  frame?.view.scene === 'map' && !frame.view.alarm
    ? frame.view.things.filter(({ pack, inSight }) => pack && inSight)
    : [];

export const stopReason = ({ events }: Frame): StopReason | undefined =>
  events.find((event) => event.type === 'stopped')?.reason;

/** Whether the step stopped for a pack that has just come into sight, or has just given chase. */
export function alarms(frame: Frame, previous: Frame | null): boolean {
  if (stopReason(frame) === undefined) return false;
  const before = packsInSight(previous);
  const isOldNews = ({ id, pack }: ThingView): boolean =>
    before.some(
      (old) => old.id === id && (pack?.state !== 'hunting' || old.pack?.state === 'hunting'),
    );
  return !packsInSight(frame).every(isOldNews);
}

/** Whether someone who has chosen where to go would want to walk on. */
export function isMereNews(frame: Frame, previous: Frame | null): boolean {
  const reason = stopReason(frame);
  // The cost of the stairs has said whom they leave behind.
  if (reason === 'captive-left') return 'alarm' in frame.view;
  // A pack behind a door hears nothing, so the walk reaches it before the battle that it was to cost.
  if (reason === 'blocked' && frame.view.scene === 'map')
    return isInACost(frame.view, frame.events.find((event) => event.type === 'stopped')?.thing);
  return reason !== undefined && NEWS.includes(reason) && !alarms(frame, previous);
}

/** Whether exploring has only picked something up, or seen something that it is about to fetch. */
export function isOnTheWay(frame: Frame, previous: Frame | null): boolean {
  const { view, events } = frame;
  if (view.scene !== 'map' || !isMereNews(frame, previous)) return false;
  const stop = events.find((event) => event.type === 'stopped');
  const seen = view.things.find(({ id }) => id === stop?.thing);
  return stop?.reason === 'found' || (seen !== undefined && FETCHED.includes(seen.kind));
}
