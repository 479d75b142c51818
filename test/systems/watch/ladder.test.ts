import { expect, it } from 'vitest';
import { add } from '../../../src/content/shorthand';
import { startGame } from '../../../src/game/game';
import { STANDARD_RULES } from '../../support/rules';
import { standardSetup, Table } from '../../support/table';
import { travel, watched, watchWith } from '../../support/watch';

const ladder = [1, 10, 100].map((amount) => ({ name: 'Dear', modifiers: [add('price', amount)] }));
const ruleset = watchWith({ ladder });

it.each([
  [0, 20],
  [1, 21],
  [2, 31],
  [3, 131],
  [99, 131],
])('rung %i holds with all those below it', (rung, price) => {
  const table = watched(['@S'], { ruleset }).set('hero', 'Difficulty', { rung });
  table.play(travel('S'));
  expect(table.view.wares[0].price).toBe(price);
});

it('a difficulty shows in the view and the score, and leaves the dungeon as it is', () => {
  const [easy, hard] = [{}, { difficulty: 3 }].map((rung) => {
    const table = new Table(startGame({ ...standardSetup('oak'), ...rung }, STANDARD_RULES));
    table.play({ type: 'pick-hero', hero: 0 });
    return table;
  });
  expect([easy.view.difficulty, hard.view.difficulty]).toEqual([undefined, 3]);
  expect(hard.game.score().total).toBeGreaterThan(easy.game.score().total);
  expect([hard.view.map, hard.view.things]).toEqual([easy.view.map, easy.view.things]);
});
