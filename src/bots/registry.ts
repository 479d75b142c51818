import type { BotName, Mode } from '../core/modes';
import { Random } from '../core/random';
import { allowed, type Bot, type BotMaker, type Handicap } from './bot';
import { expertCampaigner, naiveCampaigner } from './campaign';
import { expertDelver } from './descent/expert';
import { naiveDelver } from './descent/naive';
import { duellist } from './duel';
import { randomBot } from './random';

const MAKERS: Readonly<Record<Mode, Record<BotName, BotMaker>>> = {
  descent: { random: randomBot, naive: naiveDelver, expert: expertDelver },
  campaign: { random: randomBot, naive: naiveCampaigner, expert: expertCampaigner },
  duel: { random: randomBot, naive: duellist('naive'), expert: duellist('expert') },
};

export interface BotOptions {
  seed: string;
  without?: Handicap | null;
}

/** A bot for one run. */
export function makeBot(mode: Mode, name: BotName, { seed, without = null }: BotOptions): Bot {
  const choose = MAKERS[mode][name]({ random: Random.stream(seed, `bot:player:${name}`), without });
  return ({ frame, ruleset, belief, odds }) => {
    const { view, actions } = frame();
    return choose({ view, actions: allowed(actions, without), ruleset, belief, odds });
  };
}
