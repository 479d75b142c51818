import type { Stream } from '../components/run';
import { emit, peek, read, spawn, type Components, type World } from '../components/world';
import type { Range } from '../core/dice';
import type { Ending, Setup } from '../core/modes';
import { Random } from '../core/random';

/** Adds the entity that holds the facts about the whole game. A mode adds its own `parts`. */
export function spawnRun(world: World, setup: Setup, parts: Partial<Components> = {}): void {
  const stream = (name: Stream): number[] => Random.stream(setup.seed, name).state();
  spawn(world, 'run', 'Run', {
    Run: { setup, step: 0, ending: null },
    Dice: { combat: stream('combat'), map: stream('map'), opponent: stream('opponent') },
    Lore: { families: {}, kinds: [] },
    Revives: { count: 0 },
    Tally: { battles: 0, kills: 0 },
    ...parts,
  });
}

export function seedOf(world: World): string {
  return read(world, 'run', 'Run').setup.seed;
}

export function relicsOf(world: World): readonly string[] {
  return peek(world, 'run', 'Satchel')?.relics ?? [];
}

/** How deep the party is, which scales effects. It is 0 above ground. */
export function depthOf(world: World): number {
  return peek(world, 'floor', 'Floor')?.depth ?? 0;
}

/** Rolls on one of the world's streams, and stores how far the stream has got. */
export function draw<T>(world: World, stream: Stream, use: (random: Random) => T): T {
  const dice = read(world, 'run', 'Dice');
  const random = new Random(dice[stream]);
  const result = use(random);
  dice[stream] = random.state();
  return result;
}

export function roll(world: World, { min, max }: Range): number {
  return draw(world, 'combat', (random) => random.between(min, max));
}

export function endingOf(world: World): Ending | null {
  return read(world, 'run', 'Run').ending;
}

export function endRun(world: World, ending: Ending): void {
  read(world, 'run', 'Run').ending = ending;
  emit(world, { type: 'run-ended', ending: { ...ending } });
}
