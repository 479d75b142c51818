import { Not } from 'bitecs';
import { attach, emit, get, query, the, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { cellAt, DIRECTIONS, neighbour } from '../../core/grid';
import { terrainOf } from '../../core/terrain';
import { floorOf } from './sightings';

/** Effects that reach the whole floor. */

const system = systemsIn('descent/floor-magic.ts');

/** Long enough to cross any floor. */
const ALARM_TURNS = 120;

/** Shows all but the solid rock, and every thing except the packs. */
export function chartFloor(world: World): void {
  const { Memory, Pack, Seen, Thing } = world.components;
  const { terrain } = floorOf(world);
  const bordersOpenGround = (x: number, y: number): boolean =>
    DIRECTIONS.some((direction) => {
      const { walkable, transparent } = terrainOf(cellAt(terrain, neighbour({ x, y }, direction)));
      return walkable || transparent;
    });
  the(world, Memory).rows = terrain.map((row, y) =>
    [...row].map((cell, x) => (bordersOpenGround(x, y) ? cell : ' ')).join(''),
  );
  for (const thing of query(world, [Thing, Not(Pack)])) attach(world, thing, Seen, {});
}

export const revealMap = system('revealMap', (world): void => {
  chartFloor(world);
  emit(world, { type: 'map-revealed' });
});

function setRoamingPacks(world: World, state: 'asleep' | 'hunting', timer: number): void {
  const { Pack } = world.components;
  for (const entity of query(world, [Pack])) {
    const pack = get(Pack, entity);
    if (pack.state !== 'guarding') Object.assign(pack, { state, timer });
  }
}

export const putPacksToSleep = system('putPacksToSleep', (world): void => {
  setRoamingPacks(world, 'asleep', 0);
  emit(world, { type: 'packs-lulled' });
});

export const wakePacks = system('wakePacks', (world): void => {
  setRoamingPacks(world, 'hunting', ALARM_TURNS);
  emit(world, { type: 'packs-alarmed' });
});
