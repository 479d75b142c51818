import { noiseAt } from '../../../content/noise';
import type { Point } from '../../../core/grid';
import { vaultGuard } from '../../../game/guards';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView, Trip } from '../../../game/views';
import { count, listOf } from '../../text/phrases';
import { expectedLine } from '../../text/rumours';
import {
  allyOf,
  boonLine,
  eliteLines,
  hasLookout,
  stairsWords,
  thingName,
} from '../../text/things';
import { marksCrossed } from '../../text/watch';
import { joined, span, type Text } from '../../widgets/text';
import { errandOf } from './errands';
import { obstacleTo } from './obstacles';
import { guardsOf, isStairs, noiseOnTheWay, type Prize } from './prizes';
import { metAfter, routeTo } from './routes';

/* What a trip on a watched floor would cost, in words. */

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
    // The trip's alarm counts this battle's own noise, which rouses only those who come after.
    const calm = level + noise >= watch.marks.roused ? 'not yet roused' : 'awake';
    const state = level >= watch.marks.roused ? span('roused', 'danger') : calm;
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
  return joined(battles.toSpliced(1, 0, expectedLine(view)));
}

/** "about 161, with 1 battle": the alarm on reaching the stairs by way of some stops. */
function errandText(view: Shown<MapView>, stops: readonly Point[]): string {
  const { alarm, battles, hunted } = errandOf(view, stops);
  const perils = [battles > 0 ? count(battles, 'battle') : '', hunted ? 'hunters' : ''];
  const met = listOf(perils.filter(Boolean));
  return `about ${alarm}${met && `, with ${met}`}`;
}

/** What follows a trip, if the party goes straight on to the stairs. A gate's guard comes first. */
function afterwards(view: Shown<MapView>, prize: Prize, { fights }: Trip, level: number): string {
  const { alarm } = view;
  if (!view.stairs || !alarm) return '';
  if (isStairs(prize)) {
    const spared = marksCrossed(view, noiseOnTheWay(view, prize)).every(
      ({ stage }) => stage !== 'hunted',
    );
    return spared && level >= alarm.hunterAt ? ' No hunters come on the stairs.' : '';
  }
  const things = view.things.filter(({ id }) => !fights.includes(id));
  const after = { ...view, things, position: prize.place, alarm: { ...alarm, level } };
  const guard = prize.thing?.kind === 'gate' && vaultGuard(after);
  return guard
    ? ` Then its guard and the ${stairsWords(view).noun}: ${errandText(after, [guard])}.`
    : ` Then the ${stairsWords(view).noun}: ${errandText(after, [])}.`;
}

/** A gate that is still shut, with the price of the whole errand. */
function shutGateText(view: Shown<MapView>, gate: Point, guard: Point): Text {
  const key = view.things.find(({ kind }) => kind === 'key');
  const errand =
    key && ` Key, gate, guard and stairs: alarm ${errandText(view, [key, gate, guard])}.`;
  return [span('You need its key.', 'warn'), span(errand ?? '', 'dim')];
}

function tripLines(view: Shown<MapView>, prize: Prize, trip: Trip): Text[] {
  const { ruleset, alarm, captive } = view;
  const { thing, place } = prize;
  const level = (alarm?.level ?? 0) + trip.alarm;
  const mark = marksCrossed(view, noiseOnTheWay(view, prize)).at(-1)?.does;
  const packs = guardsOf(view, trip);
  const atEnd = noiseAt(ruleset, thing?.kind);
  // Relics change what a battle adds, and the trip has reckoned with them.
  const noise = trip.alarm - trip.steps - atEnd;
  const parts = [
    count(trip.steps, 'step'),
    ...(packs.length > 0 ? [count(packs.length, 'battle')] : []),
    ...(atEnd > 0 ? [thing?.kind === 'obelisk' ? 'breaking it' : 'a visit'] : []),
  ];
  return [
    [
      `${listOf(parts)}: alarm `,
      span(level, 'heading'),
      mark ? [', which ', span(mark, 'warn')] : '',
      '.',
      span(afterwards(view, prize, trip, level), 'dim'),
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
    thing?.kind === 'obelisk' ? boonLine(view, thing.what) : '',
    ...(trip
      ? tripLines(view, prize, trip)
      : [
          guard && !view.hasKey
            ? shutGateText(view, place, guard)
            : span(obstacleTo(view, place).reason, 'warn'),
        ]),
    guard ? ['Behind it: ', span(thingName(view.ruleset, guard), 'elite'), ', with a relic.'] : '',
  ].filter(Boolean);
}
