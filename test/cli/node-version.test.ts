import { expect, it } from 'vitest';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';
import { nodeProblem, RANGES } from '../../scripts/build/node-version.cjs';

it.each([
  ['18.20.4', false, false],
  ['20.9.0', false, false],
  ['20.17.0', true, false],
  ['20.19.0', true, true],
  ['21.7.3', false, false],
  ['22.1.0', false, false],
  ['22.2.0', true, false],
  ['22.12.0', true, true],
  ['24.0.0', true, true],
])('knows whether Node %s will do for the game (%s) and the tests (%s)', (version, game, tests) => {
  expect(nodeProblem('game', version) === null).toBe(game);
  expect(nodeProblem('tests', version) === null).toBe(tests);
});

it('asks for what the package and vite ask for', () => {
  const vite = packages['node_modules/vite'].engines.node.replace(/\.0\b/g, '');
  expect(RANGES).toEqual({ game: engines.node, tests: vite });
});
