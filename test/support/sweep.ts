import { makeBot } from '../../src/bots/registry';
import { playOut, setupOfRun } from '../../src/bots/simulator/play';
import { samePoint } from '../../src/core/grid';
import { BOT_NAMES } from '../../src/core/modes';
import { findRoute } from '../../src/dungeon/paths';
import { startGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import { floorsOf, thingsOf } from './floors';
import { faultsOf } from './invariants';
import { rulesFor, VARIANTS } from './rules';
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
    ...placesOf('captive', 'key', 'gate', 'altar', 'merchant', 'campfire', 'rival'),
  ]
    .filter((goal) => !findRoute(Floor.terrain, start, (x, y) => samePoint(goal, { x, y }), avoid))
    .map(({ x, y }) => `${x},${y} on floor ${Floor.depth}`);
}

/** The bots take turns by seed. A crash, a refused action or a run without end throws. */
function faultsInPlay(seed: string, index: number) {
  const name = BOT_NAMES[index % BOT_NAMES.length];
  return VARIANTS.flatMap((variant) => {
    const usual = setupOf(variant, seed);
    const setup = { ...setupOfRun(usual, index + 1, rulesFor(usual)), seed };
    const faults: string[] = [];
    playOut(startGame(setup, rulesFor(setup)), makeBot(setup.mode, name, { seed }), (_, frame) => {
      faults.push(
        ...faultsOf(frame).map((fault) => `${name} ${variant}, step ${frame.step}: ${fault}`),
      );
    });
    return faults;
  });
}

/** Everything that is wrong with one numbered seed's floors, and with each kind of game on it. */
export function faultsOnSeed(index: number) {
  const seed = `sweep-${index}`;
  try {
    const faults = [...floorsOf(seed).flatMap(outOfReach), ...faultsInPlay(seed, index)];
    return faults.map((fault) => `${seed}: ${fault}`);
  } catch (error) {
    return [`${seed}: ${error instanceof Error ? error.stack : error}`];
  }
}
