import {
  despawn,
  emit,
  get,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { noiseAt } from '../../content/noise';
import type { Ruleset } from '../../content/ruleset';
import type { FloorPlan } from '../../content/schema/dungeon';
import { Random } from '../../core/random';
import { seedOf } from '../run';
import { raiseAlarm } from './alarm';
import { floorOf, kindOfThing, packAt } from './sightings';

/* Each obelisk gives the keeper of the stairs one status, its boon, for as long as it stands. */

const system = systemsIn('descent/obelisks.ts');

export const obelisksOn = ({ boons }: Ruleset, { obelisks }: FloorPlan): number =>
  obelisks ? boons.length : 0;

/** The boss, or the sentries for as long as their leader lives. */
function keeperOf(world: World): Entity | undefined {
  const pack = packAt(world, floorOf(world).stairs);
  return pack !== undefined && get(world.components.Pack, pack).rank !== 'common'
    ? pack
    : undefined;
}

function obelisksOf(world: World): Entity[] {
  const things = inOrder(world, query(world, [world.components.Thing]));
  return things.filter((thing) => kindOfThing(world, thing) === 'obelisk');
}

export const standingBoons = (world: World): string[] =>
  obelisksOf(world).map((obelisk) => get(world.components.Thing, obelisk).what);

/** What each monster of a pack has from obelisks. */
export const boonsOf = (world: World, pack: Entity): string[] =>
  pack === keeperOf(world) ? standingBoons(world) : [];

/**
 * One boon of each list, and never the keeper's own trait. Each list is shuffled once for the run,
 * so that floors do not repeat each other, and their order here decides which go unguarded.
 */
export function dealBoons(world: World): string[] {
  const { boons, floors } = world.ruleset;
  const [seed, { depth }, keeper] = [seedOf(world), floorOf(world), keeperOf(world)];
  if (keeper === undefined) return [];
  const { trait } = get(world.components.Pack, keeper);
  const dealt = floors.slice(0, depth - 1).filter(({ obelisks }) => obelisks).length;
  const picks = boons.flatMap((list, index) => {
    const deck = Random.stream(seed, `boons:${index}`).shuffled(list);
    return [deck[dealt % deck.length], ...deck.toReversed()].find((id) => id !== trait) ?? [];
  });
  return Random.stream(seed, `obelisks:${depth}`).shuffled(picks);
}

export const breakObelisk = system('breakObelisk', (world, obelisk: Entity): void => {
  emit(world, { type: 'obelisk-broken', boon: get(world.components.Thing, obelisk).what });
  despawn(world, obelisk);
  raiseAlarm(world, noiseAt(world.ruleset, 'obelisk'));
});

/** With their keeper gone they would be prizes that give nothing. */
export function crumbleObelisks(world: World): void {
  if (keeperOf(world) === undefined)
    for (const obelisk of obelisksOf(world)) despawn(world, obelisk);
}
