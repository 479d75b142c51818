import { clamp } from '../../core/lists';
import type { DescentSetup } from '../../core/modes';
import { DEFAULT_NAMES } from '../../game/defaults';
import { restoreGame, startGame } from '../../game/game';
import { withGift } from '../../mods/gifts';
import { makeBot } from '../registry';
import { Z_95, type Estimate } from '../simulator/intervals';
import { playOut, setupOfRun } from '../simulator/play';
import type { Arm } from './comparisons';

/** Whether the expert wins the run of this number. Every arm gives that number the same seed. */
export function winsRun({ ruleset, party, gift }: Arm, prefix: string, run: number): boolean {
  const start: DescentSetup = {
    mode: 'descent',
    seed: prefix,
    name: DEFAULT_NAMES.hero,
    ruleset: 'standard',
    ...party,
  };
  const setup = setupOfRun(start, run, ruleset);
  const expert = makeBot('descent', 'expert', { seed: setup.seed });
  let game = startGame(setup, ruleset);
  game.submit(expert(game));
  if (gift) game = restoreGame(withGift(game.snapshot(), ruleset, gift), ruleset);
  return playOut(game, expert).outcome === 'won';
}

/**
 * How much more often the first of two arms wins, seed for seed. The 95% interval is Agresti and
 * Min's, which adds half a pair of each sort, and so has a width even when no pair differs.
 */
export function pairedDifference(first: readonly boolean[], second: readonly boolean[]): Estimate {
  const gained = first.filter((won, run) => won && !second[run]).length;
  const lost = second.filter((won, run) => won && !first[run]).length;
  const pairs = first.length + 2;
  const centre = (gained - lost) / pairs;
  const margin = (Z_95 * Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / pairs)) / pairs;
  return {
    value: (gained - lost) / first.length,
    interval: [clamp(centre - margin, -1, 1), clamp(centre + margin, -1, 1)],
  };
}
