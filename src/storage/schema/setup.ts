import * as z from 'zod/mini';
import { setup, type HeroSetup, type Setup } from '../../core/modes';
import { MAX_STAT, nameProblem } from '../names';

function heroesIn(game: Setup): HeroSetup[] {
  if (game.mode === 'duel') return game.heroes;
  return game.mode === 'descent' ? [{ name: game.name, stats: null }] : [];
}

const couldBeTyped = ({ name, stats }: HeroSetup): boolean =>
  nameProblem(name) === null && Object.values(stats ?? {}).every((stat) => stat <= MAX_STAT);

/** A run file may hold only the names and numbers that a player could have given. */
export const storedSetup = setup.check(z.refine((game) => heroesIn(game).every(couldBeTyped)));
