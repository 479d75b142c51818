import { describe, expect, it } from 'vitest';
import { survey } from '../../src/dungeon/paths';
import { reimagine } from '../../src/game/fork/reimagine';
import { restoreGame } from '../../src/game/game';
import type { Frame } from '../../src/game/types';
import { checkWorld } from '../../src/storage/schema/world';
import { erraticGame } from '../support/games';
import { withOtherSecrets } from '../support/secrets';
import { scaled } from '../support/stress';

/** Whether a pack is in a corridor, and the very edge of sight, may depend on an unseen cell. */
const seen = ({ view, actions, seat }: Frame) =>
  JSON.stringify(
    [view, actions, seat],
    (key, value) => (['corridor', 'visible'].includes(key) ? null : value),
    1,
  );

/** The first few steps of each kind of scene, and then one in so many. */
function* positions(variant: Parameters<typeof erraticGame>[0], seed: string) {
  const met = new Map<string, number>();
  for (const step of erraticGame(variant, seed, 10)) {
    const { scene } = step.before.view;
    met.set(scene, (met.get(scene) ?? 0) + 1);
    if (Number(met.get(scene)) < 3 || step.before.step % 17 === 0) yield step;
    if (step.before.step > scaled(300)) return;
  }
}

describe.each(['duel', 'campaign', 'descent', 'standard'] as const)(
  'a reimagined %s',
  (variant) => {
    const steps = [...positions(variant, 'oak')];

    it('looks the same, is a sound world, and takes the action that was played', () => {
      for (const { game, snapshot, before, action } of steps) {
        const world = reimagine(snapshot, game.ruleset, `elm ${before.step}`);
        const imagined = restoreGame(checkWorld(world, undefined, game.ruleset), game.ruleset);
        expect(seen(imagined.frame())).toBe(seen(before));
        expect(imagined.submit(action).accepted).toBe(true);
      }
    });

    it('owes nothing to the secrets of the real one', () => {
      for (const { game, snapshot, before } of steps) {
        const other = withOtherSecrets(snapshot);
        // The stairs on offer follow from the seed, and the player can see them.
        if (other.entities.run.Run && before.view.scene !== 'stairs')
          other.entities.run.Run.setup.seed = 'ash';
        expect(reimagine(other, game.ruleset, 'elm')).toEqual(
          reimagine(snapshot, game.ruleset, 'elm'),
        );
      }
    });

    if (variant !== 'descent') return;
    it('has other unseen rooms, with a way to the stairs', () => {
      let changed = 0;
      for (const { game, snapshot, before } of steps) {
        const { floor, hero } = reimagine(snapshot, game.ruleset, `elm ${before.step}`).entities;
        if (!floor.Floor || !hero.Position) throw new Error('The floor is missing.');
        const { terrain, stairs } = floor.Floor;
        expect(survey(terrain, hero.Position, []).reaches(stairs)).toBe(true);
        changed += Number(terrain.join() !== snapshot.entities.floor.Floor?.terrain.join());
      }
      expect(changed).toBeGreaterThan(steps.length / 2);
    });
  },
);
