import type { Action } from '../../core/actions';
import { DIRECTIONS, neighbour, type Point } from '../../core/grid';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { MapView, ThingView } from '../../game/views';
import { isLegal } from '../menus/entry';
import { menuOf } from '../menus/menu';
import { ployEntries } from '../menus/ploy-menu';
import { battlesText, costLines } from '../scenes/map/costs';
import { obstacleTo } from '../scenes/map/obstacles';
import { isStairs, prizeOf, prizesOf, type Prize } from '../scenes/map/prizes';
import { packsAlong, routeTo } from '../scenes/map/routes';
import { isSite, nearestFirst } from '../scenes/map/sights';
import { capital, COMPASS } from '../text/phrases';
import { bareName, describeThing, thingName } from '../text/things';
import { joined, plainText } from '../widgets/text';
import { optionOf, type Answer } from './answers';
import type { Option } from './options';
import { placeLine } from './surroundings';

const taking = (frame: Frame, action: Action, refusal: string): Partial<Option<Answer>> =>
  isLegal(frame, action) ? { value: { action } } : { disabled: refusal };

function travelOption(frame: Frame, view: Shown<MapView>, thing: ThingView): Option<Answer> {
  const verb = thing.pack ? 'fight' : thing.kind === 'trap' ? 'set off' : 'go to';
  const way = taking(frame, { type: 'travel', target: thing.id }, 'no way there');
  return {
    name: thingName(view.ruleset, thing),
    aliases: [verb],
    label: `${capital(verb)} ${placeLine(view, thing)}`,
    advice: way.disabled && obstacleTo(view, thing).reason,
    ...way,
  };
}

/** On a watched floor, a walk that would start a battle asks first. */
function warily(view: Shown<MapView>, route: Point[], option: Option<Answer>): Option<Answer> {
  const { value } = option;
  const packs = view.alarm ? packsAlong(view, route) : [];
  if (packs.length === 0 || typeof value !== 'object') return option;
  const confirm = `${plainText(battlesText(view, route, packs))} Go on?`;
  return { ...option, value: { ...value, confirm } };
}

export const stepOptions = (frame: Frame, view: Shown<MapView>): Option<Answer>[] =>
  DIRECTIONS.map((direction) =>
    warily(view, [neighbour(view.position, direction)], {
      name: COMPASS[direction],
      aliases: [direction, COMPASS[direction].replace('-', '')],
      ...taking(frame, { type: 'move', direction }, 'the way is blocked'),
    }),
  );

function prizeOption(frame: Frame, view: Shown<MapView>, prize: Prize): Option<Answer> {
  const { name, thing, trip, action } = prize;
  const cost = joined(costLines(view, prize));
  const verbs = isStairs(prize) ? ['descend', '>', 'down'] : [thing?.pack ? 'fight' : 'go to'];
  if (thing?.kind === 'obelisk') verbs.push('break');
  return {
    name,
    aliases: verbs,
    label: [capital(name), '. ', cost],
    about: thing && joined(describeThing(view, thing)),
    advice: plainText(cost),
    ...(trip ? taking(frame, action, 'no way there') : { disabled: 'the way is shut' }),
  };
}

/** Each prize with its whole cost, and then all else that can be done on a watched floor. */
function watchOptions(frame: ShownFrame, view: Shown<MapView>): Option<Answer>[] {
  const ploys = ployEntries(frame, view).map(optionOf);
  const others = nearestFirst(view)
    .filter(({ kind }) => kind === 'pack' || kind === 'trap')
    .map((thing) =>
      thing.pack
        ? prizeOption(frame, view, { ...prizeOf(view, thing), name: bareName(view.ruleset, thing) })
        : warily(view, routeTo(view, thing), travelOption(frame, view, thing)),
    );
  return [
    ...prizesOf(view).map((prize) => prizeOption(frame, view, prize)),
    {
      name: 'ploy',
      aliases: ['ploys'],
      label: 'Play a ploy',
      choices: ploys,
      disabled: ploys.length > 0 ? undefined : 'none to play',
    },
    ...menuOf(frame)
      .filter(({ command }) => command !== 'descend')
      .map(optionOf),
    {
      name: 'travel',
      aliases: ['go', 'fight'],
      label: 'Go to a pack or a trap',
      choices: others,
      disabled: others.some(({ disabled }) => !disabled) ? undefined : 'none within reach',
    },
    { name: 'move', aliases: ['step'], label: 'Move one step', choices: stepOptions(frame, view) },
  ];
}

export function mapOptions(frame: ShownFrame, view: Shown<MapView>): Option<Answer>[] {
  if (view.alarm) return watchOptions(frame, view);
  const [explore, descend, ...others] = menuOf(frame).map(optionOf);
  const explored = explore?.disabled !== undefined;
  const things = nearestFirst(view);
  const places = things.map((thing) => travelOption(frame, view, thing));
  // Exploring passes these by, so they are offered when seen, and again before going down.
  const notable = things.filter((thing) =>
    thing.pack
      ? thing.inSight
      : thing.kind !== 'trap' && (explored || (thing.inSight && isSite(thing))),
  );
  const reachable = places.some(({ disabled }) => !disabled);
  return [
    ...(explored ? [descend, explore] : [explore, descend]).filter((it) => it !== undefined),
    ...others,
    {
      name: 'travel',
      aliases: ['go'],
      label: 'Travel to something known',
      choices: places,
      disabled: reachable ? undefined : 'nothing known',
    },
    { name: 'move', aliases: ['step'], label: 'Move one step', choices: stepOptions(frame, view) },
    ...notable.map((thing) => travelOption(frame, view, thing)).filter(({ disabled }) => !disabled),
  ];
}
