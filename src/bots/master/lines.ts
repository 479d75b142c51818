import type { Action } from '../../core/actions';
import { Dice } from '../../core/dice';
import { at, best } from '../../core/lists';
import { Random } from '../../core/random';
import { SpreadDice } from '../../core/spread-dice';
import { Lookahead } from '../../game/fork/lookahead';
import type { DescentBattleView } from '../../game/views';
import { allowed, type Handicap, type Seen } from '../bot';
import { appraiser, plainWorth } from '../descent/appraise';
import { priceOfUsing, type Scale } from '../descent/tactics';

/*
 * A line of play: one action, and then some rounds of plain, greedy moves. It shows what no estimate
 * can, such as whether stored poise is ever spent, or stamina is there when a wind-up lands.
 */

/** Under a mod, each extra turn can give another, and a round need never end. */
const MOST_TURNS = 40;

/** The rolls of later rounds would only drown the difference between two lines. Aims stay random. */
class MiddlingDice extends Dice {
  constructor(private readonly aims: Dice) {
    super();
  }

  between(min: number, max: number): number {
    return Math.ceil((min + max) / 2);
  }

  override pick<T>(options: readonly T[]): T {
    return this.aims.pick(options);
  }
}

/** A greedy player cannot price these, since what they cost or give lies beyond the round. */
const isPlain = ({ type }: Action): boolean => !['use', 'flee', 'check'].includes(type);

export interface Line {
  action: Action;
  /** Every action meets the same luck in the same sample. */
  sample: number;
  /** How many rounds are played after the present one. */
  rounds: number;
}

/** The value of the position that a line ends in. */
export function followLine(
  { ruleset, belief }: Seen,
  start: DescentBattleView,
  without: Handicap | null,
  scale: Scale,
  { action, sample, rounds }: Line,
): number {
  const fork = new Lookahead(belief());
  const appraise = appraiser(start, fork, ruleset, without);
  const price = priceOfUsing(ruleset, start, action);
  const seed = [start.round, start.hero.hp, ...start.monsters.map(({ hp }) => hp)].join();
  const pass = (): Action =>
    fork.actions().find(({ type }) => type === 'skip') ?? at(fork.actions(), 0);
  const gain = (move: Action): number =>
    fork.afterRound(move, 1, () => plainWorth(ruleset, fork.view(), fork.result()), pass);

  fork.take(action, new SpreadDice(seed, sample));
  for (let turn = 0; turn < MOST_TURNS && fork.result() === null; turn++) {
    const { round, phase } = fork.view();
    const open = allowed(fork.choices(), without).filter(isPlain);
    // After a fall, a revive comes first.
    const move = (phase !== 'fall' && best(open, gain)) || at(open, 0);
    // The appraisal is made for the end of a round, before the next one's blows are shown.
    const isLast = round - start.round >= (phase === 'wizard' ? rounds : rounds + 1);
    if (isLast && phase !== 'fall')
      return fork.afterRound(
        move,
        1,
        (events) => scale(appraise(events) - price, fork.result()),
        pass,
      );
    fork.take(move, new MiddlingDice(Random.stream(seed, `${sample} ${round}`)));
  }
  return scale(appraise([]) - price, fork.result());
}
