import { attach, each, emit, get, has, read, type World } from '../../components/world';
import { terrainOf } from '../../content/terrain';
import { cellAt, DIRECTIONS, neighbour } from '../../core/grid';

/** Effects that reach the whole floor. */

/** Long enough to cross any floor. */
const ALARM_TURNS = 120;

/** Shows all but the solid rock, and every thing except the packs. */
export function revealMap(world: World): void {
  const { terrain } = read(world, 'floor', 'Floor');
  const bordersOpenGround = (x: number, y: number): boolean =>
    DIRECTIONS.some((direction) => {
      const { walkable, transparent } = terrainOf(cellAt(terrain, neighbour({ x, y }, direction)));
      return walkable || transparent;
    });
  read(world, 'floor', 'Memory').rows = terrain.map((row, y) =>
    [...row].map((cell, x) => (bordersOpenGround(x, y) ? cell : ' ')).join(''),
  );
  for (const thing of each(world, 'Thing')) {
    if (!has(world, thing, 'Pack')) attach(world, thing, 'Seen', {});
  }
  emit(world, { type: 'map-revealed' });
}

function setRoamingPacks(world: World, state: 'asleep' | 'hunting', timer: number): void {
  for (const entity of each(world, 'Pack')) {
    const pack = get(world, entity, 'Pack');
    if (pack.state !== 'guarding') Object.assign(pack, { state, timer });
  }
}

export function lullPacks(world: World): void {
  setRoamingPacks(world, 'asleep', 0);
  emit(world, { type: 'packs-lulled' });
}

export function wakePacks(world: World): void {
  setRoamingPacks(world, 'hunting', ALARM_TURNS);
  emit(world, { type: 'packs-alarmed' });
}
