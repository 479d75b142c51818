import { makeBot } from '../../src/bots/registry';
import { playOut, setupOfRun } from '../../src/bots/simulator/play';
import { samePoint } from '../../src/core/grid';
import { BOT_NAMES, type BotName } from '../../src/core/modes';
import { findRoute, survey } from '../../src/dungeon/paths';
import { withinHearing } from '../../src/dungeon/sound';
import { startGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import { floorsAlong, floorsOf, thingsOf } from './floors';
import { faultsOf } from './invariants';
import { rulesFor, STANDARD_RULES, VARIANTS, type Variant } from './rules';
import { setupOf } from './table';

/** What cannot be walked to without stepping on a trap or passing the boss or the vault's gate. */
function outOfReach(snapshot: Snapshot) {
  const { Floor } = snapshot.entities.floor;
  const start = snapshot.entities.hero.Position;
  if (!Floor || !start) return ['the floor itself'];
  const things = thingsOf(snapshot);
  const placesOf = (...kinds: string[]) =>
    things.flatMap(({ Thing, Position }) =>
      Position && kinds.includes(`${Thing?.kind}`) ? Position : [],
    );
  const avoid = [Floor.stairs, ...placesOf('trap')];
  return [
    Floor.stairs,
    ...placesOf('captive', 'key', 'gate', 'altar', 'merchant', 'campfire', 'rival', 'tale'),
    ...placesOf('obelisk'),
  ]
    .filter((goal) => !findRoute(Floor.terrain, start, (x, y) => samePoint(goal, { x, y }), avoid))
    .map(({ x, y }) => `${x},${y} on floor ${Floor.depth}`);
}

/** What is amiss with a watched floor: a prize that is walled off, or an end that is overheard. */
function badlyWatched(snapshot: Snapshot) {
  const { terrain, stairs, depth } = snapshot.entities.floor.Floor;
  const [start, things] = [snapshot.entities.hero.Position, thingsOf(snapshot)];
  const earshot = things
    // A boss and sentries stand on the stairs, and wait to be walked into.
    .filter(({ Pack, Position }) => Pack && !samePoint(Position, stairs))
    .flatMap(({ Position }) =>
      withinHearing(terrain, Position, STANDARD_RULES.descent.watch.earshot),
    );
  const overheard = [start, stairs].filter((end) => earshot.some((it) => samePoint(it, end)));
  const traps = things.filter(({ Thing }) => Thing.kind === 'trap').map((it) => it.Position);
  const unlocked = terrain.map((row) => row.replace('=', "'"));
  const { reaches } = survey(unlocked, start, [stairs, ...traps]);
  const lost = things.filter(({ Position }) => !reaches(Position)).map((it) => it.Position);
  return [
    ...overheard.map(({ x, y }) => `${x},${y} on floor ${depth} is in earshot`),
    ...lost.map(({ x, y }) => `${x},${y} on floor ${depth}, with the vault open`),
  ];
}

/** A crash, a refused action or a run without end throws. */
function faultsInPlay(seed: string, index: number, variant: Variant, name: BotName) {
  const usual = setupOf(variant, seed);
  const rungs = rulesFor(usual).ladder.length;
  const setup = {
    ...setupOfRun(usual, index + 1, rulesFor(usual)),
    seed,
    ...(rungs > 0 && index % 2 === 1 && { difficulty: 1 + ((index >> 1) % rungs) }),
  };
  const faults: string[] = [];
  playOut(startGame(setup, rulesFor(setup)), makeBot(setup.mode, name, { seed }), (_, frame) => {
    faults.push(
      ...faultsOf(frame).map((fault) => `${name} ${variant}, step ${frame.step}: ${fault}`),
    );
  });
  return faults;
}

const faultsAlongARoute = (seed: string) =>
  floorsAlong(seed).flatMap((floor) => [...outOfReach(floor), ...badlyWatched(floor)]);

/** Every floor and every kind of game, with the bots taking turns by seed. */
function wholeSweep(seed: string, index: number) {
  const name = BOT_NAMES[index % BOT_NAMES.length];
  return [
    ...floorsOf(seed).flatMap(outOfReach),
    ...faultsAlongARoute(seed),
    ...VARIANTS.flatMap((variant) => faultsInPlay(seed, index, variant, name)),
  ];
}

/** The standard Descent alone, with the two bots that think least taking turns. */
export function quickSweep(seed: string, index: number) {
  // The class and the difficulty go by the seed too, so the bots change at another pace.
  const name = index % 7 < 4 ? 'random' : 'naive';
  return [...faultsAlongARoute(seed), ...faultsInPlay(seed, index, 'standard', name)];
}

/** Everything that a sweep finds wrong with one numbered seed. */
export function faultsOnSeed(index: number, sweep = wholeSweep) {
  const seed = `sweep-${index}`;
  try {
    return sweep(seed, index).map((fault) => `${seed}: ${fault}`);
  } catch (error) {
    return [`${seed}: ${error instanceof Error ? error.stack : error}`];
  }
}
