import { readFileSync } from 'node:fs';
import type { Mode, Setup } from '../../src/core/modes';
import { type ShownFrame, shownFrame } from '../../src/game/shown';
import { openGame } from './door';

/** One line of a file in test/fixtures/golden. */
export interface GoldenGame {
  name: string;
  setup: Setup;
  /** Whether `npm test` plays it. The quick games together meet all that the others do. */
  quick: boolean;
  /** For each step, the place of its action among the legal ones. Spaces part them. */
  actions: string;
  /** A short hash of each part of each step, which tells where a difference begins. */
  marks: string;
  /** A long hash of the whole game, since one change in 4,096 slips past a short one. */
  digest: string;
}

export const fileOf = (mode: Mode) => `test/fixtures/golden/${mode}.jsonl`;

export function goldenGames(mode: Mode): GoldenGame[] {
  const lines = readFileSync(fileOf(mode), 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export const choicesOf = ({ actions }: Pick<GoldenGame, 'actions'>) =>
  actions.split(' ').map(Number);

/** Every frame of a game, for a test that needs whole games and does not care how a bot plays. */
export function goldenFrames(mode: Mode, name: string): ShownFrame[] {
  const golden = goldenGames(mode).find((game) => game.name === name);
  if (!golden) throw new Error(`No golden game is named ${name}.`);
  const game = openGame(golden.setup);
  const frames = [shownFrame(game)];
  for (const choice of choicesOf(golden)) {
    game.submit(game.frame().actions[choice]);
    frames.push(shownFrame(game));
  }
  return frames;
}
