import { isSameAction } from '../../core/actions';
import { best, sum } from '../../core/lists';
import { AREAS, type Area, type Findings, type Reason, type Study } from './findings';

/* A review, as it is worked out from its findings. Chances are the first hero's in a Duel. */

export interface ReviewedStep extends Study {
  /** The chance after the step, less the one that was expected. */
  luck: number;
}

export interface TurningPoint {
  step: number;
  cause: 'choice' | 'luck';
  reason: Reason | null;
}

/** The player's decisions of one kind. */
export interface Tally {
  area: Area;
  decisions: number;
  mistakes: number;
  /** A mistake that was repeated counts once here. */
  loss: number;
}

export interface Review {
  start: number;
  end: number;
  luck: number;
  /** What the actions were expected to gain, against the expert's. With `luck`, it leads from `start` to `end`. */
  skill: number;
  /** The share of the decisions that were no mistake, or `null` if there were none. */
  accuracy: number | null;
  areas: Tally[];
  /** In the order of the run. */
  turningPoints: TurningPoint[];
  steps: ReviewedStep[];
}

const TURNING_POINTS = 5;
/** A smaller swing of luck is no turning point. */
const LEAST_SWING = 0.005;

/**
 * The first of two people chooses before anything can be seen to happen. The chance then stands at
 * what was expected of that choice, and the second's choice is a part of the first's luck.
 */
function stepsOf({ studies, end }: Findings): ReviewedStep[] {
  const settled = studies.map((study, index) => {
    const chance = studies[index - 1]?.expected ?? study.winChance;
    return study.second ? { ...study, winChance: chance, expected: chance } : study;
  });
  return settled.map((study, index) => ({
    ...study,
    luck: (settled[index + 1]?.winChance ?? end) - study.expected,
  }));
}

export type Judged = Pick<Study, 'step' | 'stage' | 'second' | 'best' | 'loss'>;

/** A better move that is passed over again within so many steps is the same mistake. */
const REPEAT_STEPS = 4;

/**
 * The mistakes, each at its dearest. One potion can be left undrunk for ten turns, but it could have
 * saved the run only once.
 */
export function mistakesIn(steps: readonly Judged[]): Judged[] {
  const streaks: Judged[][] = [];
  for (const slip of steps.filter(({ loss }) => loss > 0)) {
    const isRepeatOf = ({ step, stage, second, best }: Judged): boolean =>
      slip.step - step <= REPEAT_STEPS &&
      slip.stage === stage &&
      slip.second === second &&
      isSameAction(slip.best, best);
    const streak = streaks.find((it) => it.some(isRepeatOf));
    if (streak) streak.push(slip);
    else streaks.push([slip]);
  }
  return streaks.flatMap((streak) => best(streak, ({ loss }) => loss) ?? []);
}

export const dearestMistakes = (steps: readonly Judged[]): Judged[] =>
  mistakesIn(steps)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, TURNING_POINTS);

/** The dearest mistakes. If there are too few, the greatest swings of luck make up the number. */
function turningPointsOf(steps: ReviewedStep[], reasons: Findings['reasons']): TurningPoint[] {
  const mistakes = dearestMistakes(steps).map(({ step }): TurningPoint => ({
    step,
    cause: 'choice',
    reason: reasons[step] ?? null,
  }));
  const swings = steps
    .filter(({ loss, luck }) => loss === 0 && Math.abs(luck) >= LEAST_SWING)
    .sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))
    .map(({ step }): TurningPoint => ({ step, cause: 'luck', reason: null }));
  return [...mistakes, ...swings].slice(0, TURNING_POINTS).sort((a, b) => a.step - b.step);
}

function tallyOf(area: Area, steps: ReviewedStep[]): Tally {
  const own = steps.filter((it) => it.area === area && !it.second);
  return {
    area,
    decisions: own.length,
    mistakes: own.filter(({ loss }) => loss > 0).length,
    loss: sum(mistakesIn(own).map(({ loss }) => loss)),
  };
}

export function reviewFrom(findings: Findings): Review {
  const steps = stepsOf(findings);
  const areas = AREAS.map((area) => tallyOf(area, steps)).filter(({ decisions }) => decisions > 0);
  const decisions = sum(areas.map((it) => it.decisions));
  return {
    start: steps[0]?.winChance ?? findings.end,
    end: findings.end,
    luck: sum(steps.map(({ luck }) => luck)),
    skill: sum(steps.map(({ expected, winChance }) => expected - winChance)),
    accuracy: decisions > 0 ? 1 - sum(areas.map((it) => it.mistakes)) / decisions : null,
    areas,
    turningPoints: turningPointsOf(steps, findings.reasons),
    steps,
  };
}
