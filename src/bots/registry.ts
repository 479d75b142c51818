import type { Action } from '../core/actions';
import type { BotName, Mode } from '../core/modes';
import { Random } from '../core/random';
import type { Ability, Bot, BotMaker } from './bot';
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

const ACTIONS_OF: Readonly<Record<Ability, readonly Action['type'][]>> = {
  defend: ['defend', 'hero-defend'],
  swap: ['swap'],
  check: ['check', 'check-vulnerability', 'check-resistance'],
  item: ['use'],
};

const GIVING_UP: readonly Action['type'][] = ['forfeit', 'abandon'];

export interface BotOptions {
  seed: string;
  without?: Ability | null;
}

/** A bot for one run. It is never offered a way to give up, nor what it is barred from. */
export function makeBot(mode: Mode, name: BotName, { seed, without = null }: BotOptions): Bot {
  const maker = MAKERS[mode][name];
  const bot = maker({ random: Random.stream(seed, `bot:player:${name}`), without });
  const barred = [...GIVING_UP, ...(without ? ACTIONS_OF[without] : [])];
  return (view, actions) =>
    bot(
      view,
      actions.filter((action) => !barred.includes(action.type)),
    );
}
