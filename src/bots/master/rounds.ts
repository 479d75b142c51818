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

/** On how many rolls this round is tried, how many lines are followed, and for how many rounds. */
const CALM = { rolls: 4, study: 2, proof: 4, rounds: 2 };
const IN_DANGER = { rolls: 8, study: 2, proof: 6, rounds: 3 };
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
  const effort = now.lair || now.lastStand || isInDanger(now) ? IN_DANGER : CALM;
  const { promise, headStart, blur } = CAUTION;
  const studies = new Map<Action, { near: number; far: number[] }>();
  return {
    // So few lines say little of their own error, and the expert's view is in the mix already.
    cautionFor: () => ({
      promise: promise * point,
      headStart: headStart * point,
      errors: 0,
      blur: blur * point,
    }),
    chances(action, depth) {
      if (action.type === 'abandon') return [0];
      if (depth === 'glance') return [weigh(action, GLANCE)];
      const { near, far } = studies.get(action) ?? {
        near: weigh(action, { ...STUDY, rolls: effort.rolls }),
        far: [],
      };
      studies.set(action, { near, far });
      while (far.length < effort[depth]) {
        const line = { action, sample: far.length, rounds: effort.rounds };
        far.push(followLine(game, start, without, scale, line));
      }
      return far.slice(0, effort[depth]).map((chance) => near + LINES_SHARE * (chance - near));
    },
  };
}
