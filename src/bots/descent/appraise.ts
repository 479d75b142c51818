import { MARKS } from '../../content/reactions';
import { UNDYING_PERCENT } from '../../content/statuses';
import { at } from '../../core/lists';
import type { Decision } from './decision';
import { markDecay, slowing, type Foe, type Outlook } from './outlook';
import { threatWithin } from './threats';
import { WEIGHTS } from './weights';

/** How good an outlook is: the health that the party should have left when the battle is won. */

/** The HP that must still be taken off, counting a second life. */
function hpLeft({ hp, mark, profile }: Foe): number {
  const { statuses, maxHp } = profile.view;
  return (
    Math.max(0, hp) + (statuses.undying && mark === null ? (maxHp * UNDYING_PERCENT) / 100 : 0)
  );
}

/** Adds this round's blows to `losses`, and returns the cost of what else the monsters do. */
function sufferRound({ foes, fielded, shownAt }: Outlook, losses: number[]): number {
  let mischief = 0;
  for (const foe of foes) {
    const { blows, view, staggerAt } = foe.profile;
    if (hpLeft(foe) <= 0 || (staggerAt > 0 && foe.hp <= staggerAt)) continue;
    const scale = (foe.now * slowing(foe.mark)) / slowing(view.mark);
    let block = foe.block;
    let landed = view.intent?.kind !== 'strike';
    for (let victim = 0; victim < blows.length; victim++) {
      const blow = (blows[victim] ?? 0) * scale;
      if (blow === 0) continue;
      const stopped = Math.min(block, blow);
      const taker = victim === shownAt && victim > 0 ? fielded : victim;
      block -= stopped;
      losses[taker] = (losses[taker] ?? 0) + blow - stopped;
      landed ||= blow > stopped;
    }
    if (landed && foe.now > 0) mischief += foe.profile.mischief;
  }
  return mischief;
}

/** The cost of the rounds after this one, killing first whatever does most harm for its HP. */
function costAhead(outlook: Outlook, { view, without, last }: Decision): number {
  const { party, fielded } = outlook;
  const vigour = Math.min(0.9, 0.55 + outlook.stamina / 50);
  const queue: { foe: Foe; rounds: number; urgency: number }[] = [];
  for (const foe of outlook.foes) {
    const decay = foe.decay * 0.7 + markDecay(foe.mark, view.relics);
    if (hpLeft(foe) <= decay) continue;
    const regrowth = foe.mark !== null && MARKS[foe.mark].decays ? 0 : foe.profile.regrowth;
    const hp = hpLeft(foe) - decay + regrowth;
    const { attack, spells, ahead } = foe.profile;
    const own =
      ((spells[fielded] ?? 0) + (fielded > 0 ? at(party, fielded).might : 0)) *
      (foe.exposed ? 2 : 1);
    const spell = last ? Math.max(...spells) : own;
    const rate = ((attack + at(party, 0).might) * vigour + spell) * foe.softness + decay + 0.5;
    const rounds = hp / Math.max(2, rate - regrowth) + WEIGHTS.overkill;
    queue.push({ foe, rounds, urgency: (threatWithin(ahead, 3) + 1) / rounds });
  }
  queue.sort((a, b) => b.urgency - a.urgency);

  let clock = -0.5;
  let cost = 0;
  for (const [place, { foe, rounds }] of queue.entries()) {
    const { ahead, thorns, backlash } = foe.profile;
    const before = Math.max(foe.lull, clock);
    clock += rounds;
    const alone =
      place === queue.length - 1 && without !== 'defend' && !foe.profile.view.boss
        ? WEIGHTS.lastStanding
        : 1;
    const waiting = Math.max(
      0,
      threatWithin(ahead, Math.min(before, clock)) - threatWithin(ahead, foe.lull),
    );
    const fighting = Math.max(0, threatWithin(ahead, clock) - threatWithin(ahead, before));
    cost += (waiting + fighting * alone) * (0.5 + slowing(foe.mark) / 2);
    cost += rounds * (WEIGHTS.round + (thorns + backlash) / 2);
    if (outlook.foes.some(({ block }) => block > 0))
      cost += foe.profile.armNeeded * WEIGHTS.winded * Math.min(1, rounds / 2);
    if (foe.mark !== null && without !== 'swap' && rounds > 1) cost -= WEIGHTS.mark;
  }
  return cost;
}

/** Health is dearer the less there is of it. */
export function healthWorth(hp: number, maxHp: number): number {
  const span = maxHp * WEIGHTS.dreadSpan;
  const dread = hp > 0 ? Math.exp(-hp / span) : 1 - hp / span;
  return hp - WEIGHTS.dread * maxHp * dread;
}

export function wizardWorth(hp: number, maxHp: number, last: boolean): number {
  if (hp <= 0) return last ? -WEIGHTS.fall / 2 : -WEIGHTS.fall;
  return hp * (last ? 0.15 : WEIGHTS.wizardHp) - WEIGHTS.fall * 0.6 * Math.exp((-4 * hp) / maxHp);
}

export function appraise(outlook: Outlook, decision: Decision): number {
  const { party, fielded } = outlook;
  const losses = party.map(() => 0);
  const mischief = sufferRound(outlook, losses);
  const ahead = costAhead(outlook, decision);
  const over = outlook.foes.every((foe) => hpLeft(foe) <= 0);

  let worth = outlook.extra + outlook.stamina * WEIGHTS.stamina;
  // Most of the cost ahead falls on the hero, and the rest on the wizard on the field.
  const heroShare = fielded > 0 ? 0.65 : 1;
  for (const [place, member] of party.entries()) {
    const loss = over ? 0 : (losses[place] ?? 0) + member.ailing;
    const hp = member.hp - Math.max(0, loss - member.ward);
    const wardLeft = Math.max(0, member.ward - loss);
    if (place === 0) {
      const coming = Math.max(0, (ahead + mischief) * heroShare - wardLeft);
      worth += healthWorth(hp - coming, member.maxHp) - (hp <= 0 ? WEIGHTS.death : 0);
    } else if (place === fielded) {
      const coming = Math.max(
        0,
        (ahead + mischief) * (1 - heroShare) - wardLeft * WEIGHTS.wizardHp,
      );
      const worn = hp > 0 ? Math.max(1, hp - Math.min(coming, 6)) : 0;
      worth +=
        wizardWorth(worn, member.maxHp, decision.last) -
        coming +
        (Math.max(0, hp) - worn) * WEIGHTS.wizardHp;
    } else {
      worth += wizardWorth(hp, member.maxHp, decision.last);
    }
  }
  return worth;
}
