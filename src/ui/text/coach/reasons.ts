import type { Fact, Reason } from '../../../bots/review/findings';
import type { Shown } from '../../../game/shown';
import { unitName } from '../names';
import { count, percent } from '../phrases';
import { whom } from './deeds';

/** Each ends the sentence "Defending would have …". */
function wordings(view: Shown, seat: string, reason: Reason): Record<Fact, () => string> {
  const { subject, best, played } = reason;
  const gap = Math.max(1, Math.round(Math.abs(best - played)));
  const often = `${percent(best)} of the time, against ${percent(played)}`;
  const self = view.mode === 'campaign' ? 'the party' : unitName(view, seat);
  const foe = view.mode === 'duel' ? unitName(view, seat === 'a' ? 'b' : 'a') : 'the monsters';
  return {
    alive: () => `kept ${self} in the fight ${often}`,
    standing: () => `kept ${unitName(view, subject)} standing ${often}`,
    slain: () => `slain ${whom(view, subject)} this round ${often}`,
    health: () => `left ${self} with about ${gap} more health`,
    wizardHealth: () => `left the wizards with about ${gap} more HP`,
    foeHealth: () => `done about ${gap} more damage to ${foe}`,
    stamina: () => `left ${self} with about ${gap} more stamina`,
    item: () => `left one more ${view.ruleset.items[subject]?.name ?? 'item'} in the satchel`,
    gold: () => `left about ${gap} more gold`,
    build: () => `made the build about ${percent(Math.max(0.01, best / played - 1))} stronger`,
    levels: () => `gained ${count(gap, 'more level')}`,
    prizes: () => 'kept more of the prizes within reach',
    toll: () => `spared the party fighting that costs about ${gap} health`,
    revives: () => 'left a revive in hand',
    relics: () => 'brought a relic',
    fightLeft: () => `made the rest of the battle cost about ${gap} less health`,
    training: () => 'given the experience to a wizard who needs it for the boss',
    alarm: () => `kept the alarm about ${gap} lower`,
  };
}

/** `doing` is the better action, and `seat` the id of the hero who chose. */
export function reasonSentence(
  view: Shown,
  seat: string,
  doing: string,
  reason: Reason | null,
): string {
  const gain = reason ? wordings(view, seat, reason)[reason.fact]() : 'left a better position';
  return `${doing} would have ${gain}.`;
}
