import { itemOf } from '../../content/items';
import type { Action } from '../../core/actions';
import { sum } from '../../core/lists';
import { risks } from '../../game/risks';
import type { DescentBattleView } from '../../game/views';
import type { Ability } from '../bot';
import { appraise } from './appraise';
import { Forecaster } from './consequences';
import { decisionAt, type Decision } from './decision';
import { outlookOf, type Outlook } from './outlook';
import { bestSpell } from './profile';
import { WEIGHTS } from './weights';

export interface Rated {
  action: Action;
  worth: number;
}

export function isEscape(action: Action): boolean {
  return (
    action.type === 'flee' ||
    (action.type === 'use' && itemOf(action.item).effects.some((effect) => effect.do === 'escape'))
  );
}

/** The few things that the wizard would think of doing after the hero, as a player plans a round. */
function followUps({ view, without, last }: Decision): Action[] {
  const monsters = view.monsters.filter(({ hp }) => hp > 0);
  const living = view.wizards.filter(({ hp }) => hp > 0);
  const casts = living
    .filter(({ deployed }) => deployed)
    .flatMap((caster) => {
      const spell = caster.statuses.silenced ? 1 : bestSpell(caster);
      return monsters.map(({ id }): Action => ({
        type: 'cast',
        wizard: caster.id,
        spell,
        target: id,
      }));
    });
  const stuck = last || without === 'swap' || living.some(({ statuses }) => statuses.snared);
  const swaps = stuck
    ? []
    : living
        .filter(({ deployed }) => !deployed)
        .map(({ id }): Action => ({ type: 'swap', wizard: id }));
  return casts.length > 0 ? [...casts, ...swaps] : [{ type: 'skip' }];
}

/** Leaving now: the shown blows land unless an item hides the party, and the battle is lost. */
function escapeWorth(decision: Decision, from: Outlook, action: Action): number {
  const losses = action.type === 'flee' ? risks(decision.view) : [];
  const units = [decision.view.hero, ...decision.view.wizards];
  const party = from.party.map((member, place) => ({
    ...member,
    hp: member.hp - (losses.find(({ unit }) => unit === units[place]?.id)?.mean ?? 0),
  }));
  const price = WEIGHTS.flee + (action.type === 'flee' ? decision.view.fleeCost * 0.4 : 0);
  return appraise(
    { ...from, party, foes: [], extra: -price - decision.view.depth * 1.5 },
    decision,
  );
}

/** Rates each action by the outlook that it leads to when this round is over. */
export function rateActions(
  view: DescentBattleView,
  actions: readonly Action[],
  without: Ability | null,
): Rated[] {
  const decision = decisionAt(view, without);
  const forecaster = new Forecaster(decision);
  const start = outlookOf(decision);
  const expected = (from: Outlook, action: Action, worthOf: (outlook: Outlook) => number): number =>
    sum(
      forecaster
        .consequencesOf(from, action)
        .map(({ chance, outlook }) => chance * worthOf(outlook)),
    );
  const atRoundEnd = (outlook: Outlook): number => appraise(outlook, decision);

  const replies = view.phase === 'hero' ? followUps(decision) : [];
  const afterBestReply = (outlook: Outlook): number =>
    Math.max(...replies.map((reply) => expected(outlook, reply, atRoundEnd)));
  return actions.map((action) => ({
    action,
    worth: isEscape(action)
      ? escapeWorth(decision, start, action)
      : expected(start, action, replies.length > 0 ? afterBestReply : atRoundEnd),
  }));
}
