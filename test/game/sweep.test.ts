import { describe, expect, it } from 'vitest';
import { makeBot } from '../../src/bots/registry';
import { playOut } from '../../src/bots/simulator/play';
import { samePoint } from '../../src/core/grid';
import { BOT_NAMES, MODES } from '../../src/core/modes';
import { findRoute } from '../../src/dungeon/paths';
import { startGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import { floorsOf, thingsOf } from '../support/floors';
import { faultsOf } from '../support/invariants';
import { setupOf } from '../support/table';

/** `npm run sweep` sets the mode. The ordinary test run takes the first few of the same seeds. */
const SEEDS = import.meta.env.MODE === 'sweep' ? 10_000 : 12;
const SEEDS_PER_TEST = 50;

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
  return MODES.flatMap((mode) => {
    const faults: string[] = [];
    playOut(startGame(setupOf(mode, seed)), makeBot(mode, name, { seed }), (_, frame) => {
      faults.push(
        ...faultsOf(frame).map((fault) => `${name} ${mode}, step ${frame.step}: ${fault}`),
      );
    });
    return faults;
  });
}

describe('no crash, dead end or unreachable goal', () => {
  for (let first = 0; first < SEEDS; first += SEEDS_PER_TEST) {
    const end = Math.min(SEEDS, first + SEEDS_PER_TEST);
    it(`on the seeds sweep-${first} to sweep-${end - 1}`, async () => {
      for (let index = first; index < end; index++) {
        const seed = `sweep-${index}`;
        expect(() => {
          expect([...floorsOf(seed).flatMap(outOfReach), ...faultsInPlay(seed, index)]).toEqual([]);
        }, seed).not.toThrow();
        // The test runner gives up on a worker that does not answer it for a minute.
        await new Promise(setImmediate);
      }
    });
  }
});
