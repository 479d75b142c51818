import { LAST_FLOOR } from '../../content/floors';
import { MARKS, reactionBetween, reactionOf } from '../../content/reactions';
import { relicOf } from '../../content/relics';
import {
  amountOf,
  type Aim,
  type Effect,
  type PartyMoment,
  type StatusId,
} from '../../core/effects';
import type { Element } from '../../core/elements';
import { at } from '../../core/lists';
import type { WizardView } from '../../game/views';
import { needsWits } from '../../systems/battle/intents';
import { reactionDamage } from '../../systems/formulas';
import type { Decision } from './decision';
import type { Foe, Member, Outlook } from './outlook';
import { WEIGHTS } from './weights';

/** What the effects in a description would do to an outlook, roughly. */

export interface Target {
  foe?: Foe;
  ally?: Member;
}

export function foreseeMark(foe: Foe, element: Element): void {
  const { intent, armour } = foe.profile.view;
  if (MARKS[element].fumbles && intent && needsWits(intent.kind)) foe.now = 0;
  if (MARKS[element].decays && foe.mark !== element) foe.softness += armour * 0.025;
  foe.mark = element;
}

/** The worth of learning a family's weakness, in the battles to come. */
export function foreseeLearning(outlook: Outlook, foe: Foe, { view, last }: Decision): void {
  const { family, vulnerability } = foe.profile.view;
  if (vulnerability !== null) return;
  const kin = outlook.foes.filter(({ profile }) => profile.view.family === family);
  if (!last) outlook.extra += WEIGHTS.lore * (LAST_FLOOR - view.depth);
  for (const each of kin) each.softness += last ? 0.4 : 0.15;
}

function afflict(foe: Foe, status: StatusId, amount: number): void {
  if (status === 'stunned' && !foe.profile.view.boss) {
    foe.now = 0;
    foe.lull = Math.max(foe.lull, amount - 1);
  } else if (status === 'stunned' || status === 'weak') {
    if (!foe.profile.view.statuses.weak) foe.now = Math.min(foe.now, 0.5);
    foe.lull = Math.max(foe.lull, (amount - 1) / 2);
  } else if (status === 'brittle') {
    foe.softness +=
      Math.min(0.5, (amount - 1) * 0.25) * Math.min(1, (25 * amount) / Math.max(1, foe.hp));
  } else if (status === 'poison') {
    foe.decay += amount * Math.min(1, 60 / Math.max(1, foe.hp));
  }
}

function touchFoe(outlook: Outlook, foe: Foe, effect: Effect, decision: Decision): void {
  const { depth } = decision.view;
  if (effect.do === 'damage') foe.hp -= amountOf(effect, depth);
  else if (effect.do === 'status') afflict(foe, effect.status, amountOf(effect, depth));
  else if (effect.do === 'mark') foreseeMark(foe, effect.element);
  else if (effect.do === 'armour') foe.softness += foe.profile.view.armour * 0.025;
  else if (
    effect.do === 'learn' &&
    outlook.foes.find(({ profile }) => profile.view.family === foe.profile.view.family) === foe
  ) {
    foreseeLearning(outlook, foe, decision);
  }
}

function touchAlly(ally: Member, effect: Effect, depth: number): void {
  if (effect.do === 'cleanse') ally.ailing = 0;
  else if (effect.do === 'status' && effect.status === 'ward') ally.ward += amountOf(effect, depth);
  else if (effect.do === 'status' && effect.status === 'might')
    ally.might += amountOf(effect, depth);
  else if (effect.do === 'heal' || effect.do === 'mend') {
    const amount =
      effect.do === 'heal' ? amountOf(effect, depth) : (ally.maxHp * effect.percent) / 100;
    ally.hp = Math.min(ally.maxHp, ally.hp + amount);
  }
}

function alliesAimedAt({ party, fielded }: Outlook, aim: Aim, { ally }: Target): Member[] {
  const hero = at(party, 0);
  const wizard = fielded > 0 ? [at(party, fielded)] : [];
  if (aim === 'hero') return [hero];
  if (aim === 'wizard') return wizard;
  if (aim === 'field') return [hero, ...wizard];
  if (aim === 'party') return party.filter(({ hp }) => hp > 0);
  return aim === 'target' && ally ? [ally] : [];
}

export function foreseeEffects(
  outlook: Outlook,
  effects: readonly Effect[],
  target: Target,
  decision: Decision,
): void {
  for (const effect of effects) {
    if (effect.do === 'stamina')
      outlook.stamina = Math.min(decision.view.hero.maxStamina, outlook.stamina + effect.amount);
    if (!('to' in effect)) continue;
    for (const ally of alliesAimedAt(outlook, effect.to, target))
      touchAlly(ally, effect, decision.view.depth);
    for (const foe of outlook.foes) {
      const aimed =
        effect.to === 'monsters' || effect.to === (foe === target.foe ? 'target' : 'others');
      if (aimed && foe.hp > 0) touchFoe(outlook, foe, effect, decision);
    }
  }
}

export function foreseeRelics(
  outlook: Outlook,
  moment: PartyMoment,
  target: Target,
  decision: Decision,
): void {
  for (const relic of decision.view.relics) {
    for (const { on, effects } of relicOf(relic).triggers ?? []) {
      if (on === moment) foreseeEffects(outlook, effects, target, decision);
    }
  }
}

export function reactionHit(foe: Foe, wizard: WizardView, { scene }: Decision): number {
  const reaction = reactionBetween(foe.mark, wizard.id);
  return reaction === null ? 0 : reactionDamage(reaction, wizard.level, scene);
}

/** Returns whether there would be a reaction. */
export function foreseeReaction(
  outlook: Outlook,
  foe: Foe,
  wizard: WizardView,
  decision: Decision,
): boolean {
  const reaction = reactionBetween(foe.mark, wizard.id);
  if (reaction === null) return false;
  foe.hp -= reactionHit(foe, wizard, decision);
  if (foe.hp > 0) foe.mark = null;
  foreseeEffects(outlook, reactionOf(reaction).effects, { foe }, decision);
  foreseeRelics(outlook, 'reaction', { foe }, decision);
  return true;
}
