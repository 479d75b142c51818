import { samePoint, type Point } from '../../../core/grid';
import { vaultGuard } from '../../../game/guards';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView, Trip } from '../../../game/views';
import { count, listOf } from '../../text/phrases';
import { allyOf, eliteLines, hasLookout, thingName } from '../../text/things';
import { marksCrossed } from '../../text/watch';
import { joined, span, type Text } from '../../widgets/text';
import { obstacleTo } from './obstacles';
import { guardsOf, isStairs, noiseOnTheWay, type Prize } from './prizes';
import { reachOf, routeTo } from './routes';

/* What a trip on a watched floor would cost, in words. */

/** How many steps along a route a pack would attack, or -1 if it would not. */
const metAfter = (route: readonly Point[], thing: ThingView): number =>
  route.findIndex((step) => reachOf(thing).some((it) => samePoint(it, step)));

/** The packs that would attack along a route, in order. */
export const packsAlong = ({ things }: MapView, route: readonly Point[]): ThingView[] =>
  things
    .filter((thing) => thing.pack && metAfter(route, thing) >= 0)
    .sort((a, b) => metAfter(route, a) - metAfter(route, b));

/** Each battle on a route, with its pack as the alarm will have left it by then. */
export function battlesText(
  view: Shown<MapView>,
  route: readonly Point[],
  packs: readonly ThingView[],
  noise = view.ruleset.descent.watch?.noise.battle ?? 0,
): Text {
  const { ruleset, alarm } = view;
  const { watch } = ruleset.descent;
  if (!watch || !alarm) return '';
  const battles = packs.map((thing, index): Text => {
    const level = alarm.level + metAfter(route, thing) + index * noise;
    const asleep = thing.pack?.state === 'asleep' && level < watch.marks.awake;
    const lookout = hasLookout(ruleset, thing.pack?.monsters.length ?? 0);
    const state = level >= watch.marks.roused ? span('roused', 'danger') : 'awake';
    const [earlier, near] = [packs.slice(0, index), allyOf(view, thing)];
    const ally = near && !earlier.includes(near) && near;
    const mayHaveJoined = earlier.some(({ pack }) => pack?.ally === thing.id);
    return [
      index === 0 ? 'You fight ' : mayHaveJoined ? 'If you win before that, then ' : 'Then ',
      span(thingName(ruleset, thing), 'monster'),
      ', ',
      asleep ? span(lookout ? 'asleep but for a lookout' : 'asleep', 'good') : state,
      ally
        ? span(`, joined in round ${watch.joining.round} by ${thingName(ruleset, ally)}`, 'warn')
        : '',
      '.',
    ];
  });
  return joined(battles);
}

/** The alarm on reaching the stairs, if the party went straight on there. */
function byTheStairs(
  view: Shown<MapView>,
  { place }: Prize,
  { fights }: Trip,
  level: number,
): string {
  if (!view.stairs) return '';
  const things = view.things.filter(({ id }) => !fights.includes(id));
  const after = {
    ...view,
    things,
    position: place,
    alarm: view.alarm && { ...view.alarm, stairs: undefined },
  };
  const route = routeTo(after, view.stairs);
  const battles = packsAlong(after, route).length;
  const noise = route.length + battles * (view.ruleset.descent.watch?.noise.battle ?? 0);
  return ` Then the stairs: about ${level + noise}${battles > 0 ? `, with ${count(battles, 'battle')}` : ''}.`;
}

function tripLines(view: Shown<MapView>, prize: Prize, trip: Trip): Text[] {
  const { ruleset, alarm, captive } = view;
  const { thing, place } = prize;
  const level = (alarm?.level ?? 0) + trip.alarm;
  const marks = marksCrossed(view, noiseOnTheWay(view, prize)).map(({ does }) => does);
  const packs = guardsOf(view, trip);
  const visits = ['merchant', 'campfire', 'rival', 'tale'].includes(thing?.kind ?? '');
  // Relics change what a battle adds, and the trip has reckoned with them.
  const noise = trip.alarm - trip.steps - (visits ? (ruleset.descent.watch?.noise.visit ?? 0) : 0);
  const parts = [
    count(trip.steps, 'step'),
    ...(packs.length > 0 ? [count(packs.length, 'battle')] : []),
    ...(visits ? ['a visit'] : []),
  ];
  return [
    [
      `${listOf(parts)}: alarm `,
      span(level, 'heading'),
      marks.length > 0 ? [', which ', span(listOf(marks), 'warn')] : '',
      '.',
      isStairs(prize) ? '' : span(byTheStairs(view, prize, trip, level), 'dim'),
    ],
    packs.length > 0 ? battlesText(view, routeTo(view, place), packs, noise / packs.length) : '',
    isStairs(prize) && captive ? span(`The ${captive} wizard stays here for good.`, 'warn') : '',
    thing ? joined(eliteLines(view, thing)) : '',
  ];
}

/** The whole cost of going to a prize, or why the party cannot. */
export function costLines(view: Shown<MapView>, prize: Prize): Text[] {
  const { trip, thing, place } = prize;
  const guard = thing?.kind === 'gate' && vaultGuard(view);
  return [
    ...(trip
      ? tripLines(view, prize, trip)
      : [span(guard ? 'You need its key.' : obstacleTo(view, place).reason, 'warn')]),
    guard ? ['Behind it: ', span(thingName(view.ruleset, guard), 'elite'), ', with a relic.'] : '',
  ].filter(Boolean);
}
