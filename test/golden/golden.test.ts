import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { scaled } from '../support/stress';
import { firstDifference, stepsOf, textOf } from './digest';
import { choicesOf, goldenGames } from './games';

const isLongForm = scaled(1) > 1;

describe.each(MODES)('the recorded games of the %s', (mode) => {
  const games = goldenGames(mode).filter(({ quick }) => quick || isLongForm);

  it.each(games.map((game, index) => [game.name, game, index]))('%s', (_, game, index) => {
    // Restoring often would hide what goes wrong only in a world that has lived long.
    const restoreEvery = Math.ceil(choicesOf(game).length / (index % 2 === 0 ? 2 : 20));
    expect(firstDifference(game, stepsOf(game, restoreEvery))).toBeNull();
  });
});

describe('the comparison', () => {
  const [game] = goldenGames('campaign');

  it.each([
    ['events', (parts) => parts.events.push({ type: 'skipped' })],
    ['view', (parts) => (parts.view.view.round += 1)],
    ['actions', (parts) => parts.actions.reverse()],
    ['machines', (parts) => parts.machines.path.pop()],
    ['snapshot', (parts) => (parts.snapshot.entities.run.Dice.combat[0] += 1)],
  ])('names the step at which the %s changed', (part, change) => {
    const steps = Array.from(stepsOf(game), (parts) => structuredClone(parts));
    change(steps[3]);
    expect(firstDifference(game, steps)).toBe(`${game.name} first differs at step 3, in: ${part}.`);
  });

  it('notices a game that is cut short', () => {
    expect(firstDifference(game, [...stepsOf(game)].slice(0, -1))).toContain('differs');
  });

  it("minds the order of keys only in a snapshot's statuses and items", () => {
    const mindsOrder = (wrap) =>
      textOf({ snapshot: wrap({ a: 1, b: 2 }) }, 'snapshot') !==
      textOf({ snapshot: wrap({ b: 2, a: 1 }) }, 'snapshot');
    expect(mindsOrder((Statuses) => ({ hero: { Statuses } }))).toBe(true);
    expect(mindsOrder((items) => ({ run: { Satchel: { items } } }))).toBe(true);
    expect(mindsOrder((Satchel) => ({ run: { Satchel } }))).toBe(false);
    expect(mindsOrder((entities) => ({ entities }))).toBe(false);
  });
});
