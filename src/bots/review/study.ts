import { isSameAction, type Action } from '../../core/actions';
import { mean } from '../../core/lists';
import { stageOf } from '../../game/stage';
import type { Frame } from '../../game/types';
import type { View } from '../../game/views';
import { allowed, type Seen } from '../bot';
import { isInDanger, winChance } from '../master/chance';
import { isFootstep, type Coach, type Verdict } from '../master/coach';
import { measure } from '../master/measures';
import type { Area, Study } from './findings';

const AREA_OF: Readonly<Record<View['scene'], Area>> = {
  battle: 'battle',
  duel: 'battle',
  muster: 'build',
  'hero-choice': 'build',
  draft: 'build',
  'relic-choice': 'build',
  map: 'map',
  stairs: 'map',
  shop: 'site',
  camp: 'site',
  tale: 'site',
  challenge: 'site',
};

/** Any number of samples gives a fair mean. More are taken where more is left to chance. */
const SAMPLES: Partial<Record<View['scene'], number>> = { battle: 6, tale: 16, duel: 64 };
const SAMPLES_IN_DANGER = 24;
const FEW_SAMPLES = 4;
/** A person may take thousands of single steps, so one is judged only if it gives up this much. */
const STUMBLE = 0.01;

/** Multiples of this add up without rounding, so a review's sums come out exactly. */
const GRAIN = 2 ** -20;
const grained = (chance: number): number => Math.round(chance / GRAIN) * GRAIN;

export const chanceNow = (game: Seen): number => grained(winChance(game.position()));

function samplesFor(game: Seen, action: Action): number {
  const { scene } = game.frame().view;
  if (scene === 'battle' && isInDanger(measure(game.position()))) return SAMPLES_IN_DANGER;
  return isFootstep(action) ? 1 : (SAMPLES[scene] ?? FEW_SAMPLES);
}

export function expectedAfter(game: Seen, action: Action): number {
  const length = samplesFor(game, action);
  const futures = game.futures('forecast');
  return grained(
    mean(Array.from({ length }, (_, sample) => winChance(futures.after(action, sample)))),
  );
}

export const isSecondHero = ({ mode, seat }: Frame): boolean => mode === 'duel' && seat === 'b';

/** Studies the action that was taken in a position, without looking at what came of it. */
export function study(game: Seen, action: Action, coach: Coach): Study {
  const frame = game.frame();
  const [second, chance] = [isSecondHero(frame), chanceNow(game)];
  // A run that was played under older rules may hold an action that these do not allow.
  const isLegal = frame.actions.some((legal) => isSameAction(legal, action));
  const expected = isLegal && !second ? expectedAfter(game, action) : chance;
  const isChoice = isFootstep(action)
    ? chance - expected > STUMBLE
    : allowed(frame.actions, null).some((other) => !isSameAction(other, action));
  const verdict: Verdict | undefined = isLegal && isChoice ? coach.judge(game, action) : undefined;
  coach.notice(game);
  return {
    step: frame.step,
    stage: stageOf(frame.view),
    area: verdict ? AREA_OF[frame.view.scene] : null,
    second,
    winChance: chance,
    action,
    expected,
    best: verdict?.best ?? action,
    loss: grained(verdict?.loss ?? 0),
  };
}
