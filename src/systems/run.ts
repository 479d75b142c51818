import type { Components, Parts } from '../components';
import { emit, query, sole, spawn, the, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { Dice, Range } from '../core/dice';
import { at } from '../core/lists';
import type { Ending, Setup } from '../core/modes';
import { Random } from '../core/random';

const system = systemsIn('run.ts');

export type Stream = keyof Components['Dice'];

export function streamsFrom(seed: string): Components['Dice'] {
  const stream = (name: Stream): number[] => Random.stream(seed, name).state();
  return { combat: stream('combat'), map: stream('map'), opponent: stream('opponent') };
}

/** Adds the entity that holds the facts about the whole game. A mode adds its own `parts`. */
export function spawnRun(world: World, setup: Setup, parts: Parts = {}): void {
  spawn(world, 'run', 'Run', {
    Run: { setup, step: 0, ending: null },
    Dice: streamsFrom(setup.seed),
    Lore: { families: {}, kinds: [] },
    Revives: { count: 0 },
    Tally: { battles: 0, kills: 0 },
    ...parts,
  });
}

export function runOf(world: World): Components['Run'] {
  return the(world, world.components.Run);
}

export function runEntity(world: World): Entity {
  return at([...query(world, [world.components.Run])], 0);
}

export function seedOf(world: World): string {
  return runOf(world).setup.seed;
}

/** How deep the party is, which scales effects. It is 0 above ground. */
export function depthOf(world: World): number {
  return sole(world, world.components.Floor)?.depth ?? 0;
}

/** Rolls on one of the world's streams, and stores how far the stream has got. */
export function draw<T>(world: World, stream: Stream, use: (dice: Dice) => T): T {
  const streams = the(world, world.components.Dice);
  const random = new Random(streams[stream]);
  const result = use(world.dice(random));
  streams[stream] = random.state();
  return result;
}

export function roll(world: World, { min, max }: Range): number {
  return draw(world, 'combat', (dice) => dice.between(min, max));
}

export function endingOf(world: World): Ending | null {
  return runOf(world).ending;
}

export const endRun = system('endRun', (world, ending: Ending): void => {
  runOf(world).ending = ending;
  emit(world, { type: 'run-ended', ending: { ...ending } });
});
