import type { Action } from '../../core/actions';
import { DIRECTIONS } from '../../core/grid';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { MapView, ThingView } from '../../game/views';
import { isLegal } from '../menus/entry';
import { menuOf } from '../menus/menu';
import { obstacleTo } from '../scenes/map/obstacles';
import { isSite, nearestFirst } from '../scenes/map/sights';
import { capital, COMPASS } from '../text/phrases';
import { thingName } from '../text/things';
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

export const stepOptions = (frame: Frame): Option<Answer>[] =>
  DIRECTIONS.map((direction) => ({
    name: COMPASS[direction],
    aliases: [direction, COMPASS[direction].replace('-', '')],
    ...taking(frame, { type: 'move', direction }, 'the way is blocked'),
  }));

export function mapOptions(frame: ShownFrame, view: Shown<MapView>): Option<Answer>[] {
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
    { name: 'move', aliases: ['step'], label: 'Move one step', choices: stepOptions(frame) },
    ...notable.map((thing) => travelOption(frame, view, thing)).filter(({ disabled }) => !disabled),
  ];
}
