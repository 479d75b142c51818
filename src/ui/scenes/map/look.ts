import { type Direction, type Point, neighbour, samePoint } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import type { MapView } from '../../../game/views';
import type { Command } from '../../terminal/keys';
import type { Hints, Key } from '../../widgets';
import { floorSize } from './camera';
import { inSight, pointsOfInterest } from './sights';

export const DIRECTION_OF: Partial<Record<Command, Direction>> = {
  north: 'n',
  northeast: 'ne',
  east: 'e',
  southeast: 'se',
  south: 's',
  southwest: 'sw',
  west: 'w',
  northwest: 'nw',
};

export const LOOK_HINTS: Hints = {
  select: 'travel there',
  compass: 'point',
  'next-panel': 'next thing',
  back: 'stop looking',
};

/** The cursor of look mode. Unless it is told where, it starts on whatever in sight matters most. */
export class Look {
  cursor: Point;

  constructor(view: MapView, start?: Point) {
    const first = inSight(view.things).length > 0 ? pointsOfInterest(view)[0] : undefined;
    this.cursor = start ?? first ?? view.position;
  }

  key({ command }: Key, view: MapView): boolean {
    const direction = command && DIRECTION_OF[command];
    if (direction) {
      const { x, y } = neighbour(this.cursor, direction);
      const { width, height } = floorSize(view);
      this.cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    } else if (command === 'next-panel' || command === 'look') this.cycle(view, 1);
    else if (command === 'previous-panel') this.cycle(view, -1);
    else return false;
    return true;
  }

  private cycle(view: MapView, way: 1 | -1): void {
    const points = pointsOfInterest(view);
    const index = points.findIndex((point) => samePoint(point, this.cursor));
    const next = index < 0 ? Math.min(0, way) : (index + way) % points.length;
    this.cursor = points.at(next) ?? view.position;
  }
}
