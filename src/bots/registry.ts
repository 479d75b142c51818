import type { Action } from '../core/actions';
import { at } from '../core/lists';
import type { BotName, Mode } from '../core/modes';
import { Random } from '../core/random';
import {
  allowed,
  type Bot,
  type BotMaker,
  type Habit,
  type Handicap,
  type PlayerName,
} from './bot';
import { expertCampaigner, naiveCampaigner } from './campaign';
import { expertDelver } from './descent/expert';
import { habitualDelver } from './descent/habits';
import { naiveDelver } from './descent/naive';
import { ofType } from './descent/pick';
import { duellist } from './duel';
import { Coach } from './master/coach';
import { randomBot } from './random';

const MAKERS: Readonly<Record<Mode, Record<BotName, BotMaker>>> = {
  descent: { random: randomBot, naive: naiveDelver, expert: expertDelver },
  campaign: { random: randomBot, naive: naiveCampaigner, expert: expertCampaigner },
  duel: { random: randomBot, naive: duellist('naive'), expert: duellist('expert') },
};

export interface BotOptions {
  seed: string;
  without?: Handicap | null;
  /** Only for the standard Descent's expert. */
  habit?: Habit;
}

/** Each thing on offer is as likely as another, however many ways there are to make room for it. */
function pickBlindly(actions: readonly Action[], random: Random): Action {
  const drafts = ofType(actions, 'draft');
  if (drafts.length === 0) return random.pick(ofType(actions, 'take-relic'));
  const choice = random.pick([...new Set(drafts.map((draft) => draft.choice))]);
  return random.pick(drafts.filter((draft) => draft.choice === choice));
}

/** A coach for one run. It is not told the run's seed, so that its advice cannot depend on it. */
export function makeCoach(mode: Mode, without: Handicap | null = null): Coach {
  return new Coach(makeBot(mode, 'expert', { seed: 'coach', without }), without);
}

/** A bot for one run. */
export function makeBot(mode: Mode, name: PlayerName, options: BotOptions): Bot {
  const { seed, without = null, habit } = options;
  const random = Random.stream(seed, `bot:player:${name}`);
  const choose =
    name === 'master'
      ? makeCoach(mode, without)
      : (habit ? habitualDelver(habit) : MAKERS[mode][name])({ random, without });
  return (game) => {
    const { frame, ruleset, belief, odds } = game;
    const { view, actions } = frame();
    const offer =
      view.scene === 'relic-choice' || (view.scene === 'draft' && view.kind !== 'level');
    if (offer && without === 'drafting') return pickBlindly(actions, random);
    if (choose instanceof Coach) return at(choose.advise(game), 0).action;
    return choose({ view, actions: allowed(actions, without), ruleset, belief, odds });
  };
}
