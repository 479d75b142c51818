import { cellAt, samePoint, type Point } from '../../../core/grid';
import { best } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { floorSign } from '../../text/route';
import {
  bold,
  joined,
  span,
  widest,
  wrap,
  type Pane,
  type Position,
  type Text,
} from '../../widgets';
import type { Size } from './camera';
import { thingAt } from './routes';

export const FLAVOUR_WIDTH = 32;

/** How much of what the player has seen would be hidden by a card there. */
function hidden(
  view: Shown<MapView>,
  toFloor: (x: number, y: number) => Point,
  card: Point & Size,
): number {
  let total = 0;
  for (let y = card.y; y < card.y + card.height; y++) {
    for (let x = card.x; x < card.x + card.width; x++) {
      const point = toFloor(x, y);
      if (samePoint(point, view.position)) total += card.width * card.height;
      else if (view.alarm && thingAt(view, point)) total += card.width;
      else if (cellAt(view.map, point) !== ' ') total += 1;
    }
  }
  return total;
}

/** The floor's number, name and flavour, over the way down. */
export function floorLines(view: Shown<MapView>, width: number): Text[] {
  const { name, flavour } = view.ruleset.theme(view.theme);
  return [
    bold(Array.from(`FLOOR ${view.depth}`).join(' '), 'accent'),
    span(name, 'heading'),
    ...wrap(span(flavour, 'dim'), width),
    joined(view.ruleset.floors.map((_, index) => floorSign(view, index + 1))),
  ];
}

/** Where in the map's panel the card that announces a new floor hides the least of it. */
export function cardPosition(
  view: Shown<MapView>,
  panel: Pane,
  toFloor: (x: number, y: number) => Point,
): Position {
  const lines = floorLines(view, FLAVOUR_WIDTH);
  const [width, height] = [widest(lines) + 4, lines.length + 2];
  const places = [0.5, 0.25, 0.75, 0, 1].flatMap((across) =>
    [0.5, 0, 1].map((down) => ({
      x: Math.round((panel.innerWidth - width) * across),
      y: Math.round((panel.innerHeight - height) * down),
      width,
      height,
    })),
  );
  const card = best(places, (place) => -hidden(view, toFloor, place));
  return { left: card?.x, top: card?.y, width, height };
}
