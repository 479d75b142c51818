import { cellAt, DIRECTIONS, neighbour, withCell } from '../../core/grid';
import { terrainOf } from '../../core/terrain';
import type { Shown } from '../../game/shown';
import type { MapView, ThingView } from '../../game/views';
import { inSight, nearestFirst } from '../scenes/map/sights';
import { COMPASS, listOf } from '../text/phrases';
import {
  describeCell,
  describeThing,
  stairsWords,
  thingLook,
  thingWithState,
  whereIs,
  whereSeen,
} from '../text/things';
import { earshotGlyph } from '../text/watch';
import type { Text } from '../widgets/text';

export const placeLine = (view: Shown<MapView>, thing: ThingView): string =>
  `${thingWithState(view.ruleset, thing)}, ${whereSeen(view, thing)}`;

function stairsLines(view: Shown<MapView>): string[] {
  const { stairs, position } = view;
  return stairs ? [`the ${stairsWords(view).noun}, ${whereIs(position, stairs)}`] : [];
}

export function inSightLine(view: Shown<MapView>): string {
  const seen = [
    ...inSight(nearestFirst(view)).map((thing) => placeLine(view, thing)),
    ...(view.stairs && cellAt(view.visible, view.stairs) !== ' ' ? stairsLines(view) : []),
  ];
  return seen.length > 0 ? `In sight: ${seen.join('; ')}.` : 'Nothing is in sight.';
}

/** Where the party stands, which ways are open, and everything in sight in full. */
export function lookAround(view: Shown<MapView>): Text[] {
  const open = DIRECTIONS.filter(
    (way) => terrainOf(cellAt(view.map, neighbour(view.position, way))).walkable,
  );
  return [
    ...describeCell({ ...view, things: [] }, view.position),
    open.length === DIRECTIONS.length
      ? 'Every way is open.'
      : `Open ways: ${listOf(open.map((way) => COMPASS[way]))}.`,
    ...inSight(nearestFirst(view)).flatMap((thing) => describeThing(view, thing)),
    ...stairsLines(view).map((line) => `The way on is ${line}.`),
  ];
}

/** The known places in words, which a screen reader can use, and then the picture. */
export function mapLines(view: Shown<MapView>): string[] {
  let rows = view.map;
  for (const cell of view.things.flatMap(({ pack }) => pack?.earshot ?? []))
    rows = withCell(rows, cell, earshotGlyph(true));
  for (const thing of view.things)
    rows = withCell(rows, thing, thingLook(view.ruleset, thing).glyph);
  rows = withCell(rows, view.position, '@').filter((row) => row.trim() !== '');
  const margin = Math.min(...rows.map((row) => row.search(/\S/)));
  const places = [
    ...stairsLines(view),
    ...nearestFirst(view).map((thing) => placeLine(view, thing)),
  ];
  return [
    places.length > 0 ? 'Known on this floor:' : 'You have found nothing on this floor yet.',
    ...places.map((place) => `  ${place}`),
    `The map follows, in ${rows.length} rows. North is up, and "help map" explains the signs.`,
    ...rows.map((row) => row.slice(margin)),
  ];
}
