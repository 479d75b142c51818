import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { restoreGame } from '../../src/game/game';
import { erraticGame, GAMES } from '../support/games';
import { faultsOf } from '../support/invariants';

const stored = <T>(data: T): T => JSON.parse(JSON.stringify(data));

/** Comparing text is much the quicker, and lines give a readable difference. */
function expectSame(actual: unknown, expected: unknown) {
  expect(JSON.stringify(actual, null, 1)).toBe(JSON.stringify(expected, null, 1));
}

describe.each(GAMES)('at every step of an erratic %s', (mode, numRuns) => {
  const always = (name: string, check: (steps: ReturnType<typeof erraticGame>) => void) =>
    it(name, () => {
      const property = fc.property(fc.uuid(), fc.integer({ min: 15, max: 40 }), (seed, whims) =>
        check(erraticGame(mode, seed, whims)),
      );
      fc.assert(property, { seed: name.length, numRuns, endOnFailure: true });
    });

  always('the numbers are in range, and there is an action or an outcome', (steps) => {
    for (const { before, after } of steps) {
      expect(faultsOf(after)).toEqual([]);
      expect(after.step).toBe(before.step + 1);
      expect(new Set(after.actions.map((action) => JSON.stringify(action))).size).toBe(
        after.actions.length,
      );
    }
  });

  always('a stored snapshot shows the same, and plays on the same', (steps) => {
    for (const { game, before, snapshot, action, after } of steps) {
      const restored = restoreGame(stored(snapshot), game.ruleset);
      expectSame(restored.frame(), { ...before, events: [] });
      restored.submit(stored(action));
      expectSame(restored.frame(), after);
      expectSame(restored.snapshot(), game.snapshot());
      expect(restored.activeStates()).toEqual(game.activeStates());
    }
  });

  always('neither a refused action nor a look changes anything', (steps) => {
    for (const { game, before, after } of steps) {
      const world = JSON.stringify(game.snapshot());
      const legal = new Set(after.actions.map((action) => JSON.stringify(action)));
      const stale = before.actions.filter((action) => !legal.has(JSON.stringify(action)));
      for (const action of [...stale, { ...after.actions[0], extra: 1 }]) {
        expect(game.submit(action).accepted).toBe(false);
      }
      game.view();
      game.entities();
      game.score();
      expect(JSON.stringify(game.snapshot())).toBe(world);
    }
  });
});
