import type { Action } from '../../core/actions';
import type { DescentBattleView } from '../../game/views';
import type { Handicap, Seen } from '../bot';
import { GLANCE, roundWeigher, STUDY, type Scale } from '../descent/tactics';
import { chanceFrom, isInDanger } from './chance';
import { measureDescent } from './descent-measures';
import { followLine } from './lines';
import { logistic } from './model';
import type { Search } from './search';

/*
 * The search for a Descent's turn in battle. A glance plays out this round, as the expert does. A
 * study also follows lines of play through the next rounds.
 */

const CALM = { lines: 2, rounds: 2 };
const IN_DANGER = { lines: 2, rounds: 3 };
/** The lines see further, and the round alone is tried on more rolls. This is the lines' share. */
const LINES_SHARE = 0.65;

/** In points of the hero's health, which is how the appraisal errs. Danger makes each count for more. */
const CAUTION = { promise: -15, headStart: 0.3, blur: 5 };

const logOdds = (chance: number): number => Math.log((chance + 1e-9) / (1 - chance + 1e-9));

export function roundSearch(
  game: Seen,
  start: DescentBattleView,
  without: Handicap | null,
): Search {
  const now = measureDescent(game.position());
  const odds = logOdds(chanceFrom(now));
  // What one point of health does to the log-odds of a win, in this very position.
  const point =
    (odds - logOdds(chanceFrom({ ...now, toll: now.toll + CAUTION.blur }))) / CAUTION.blur;
  const scale: Scale = (worth, result) => {
    if (result === 'lost') return 0;
    if (result === 'won' && now.lastStand) return 1;
    return logistic(odds + point * (worth - (now.standing - now.toll)));
  };
  const weigh = roundWeigher(start, { ...game, actions: game.frame().actions }, without, scale);
  const { lines, rounds } = now.lair || now.lastStand || isInDanger(now) ? IN_DANGER : CALM;
  const { promise, headStart, blur } = CAUTION;
  return {
    // Two lines say little of their own error, and the expert's view is in the mix already.
    cautionFor: () => ({
      promise: promise * point,
      headStart: headStart * point,
      errors: 0,
      blur: blur * point,
    }),
    chances(action: Action, depth) {
      if (action.type === 'abandon') return [0];
      if (depth === 'glance') return [weigh(action, GLANCE)];
      const near = weigh(action, STUDY);
      return Array.from({ length: lines }, (_, sample) => {
        const far = followLine(game, start, without, scale, { action, sample, rounds });
        return near + LINES_SHARE * (far - near);
      });
    },
  };
}
