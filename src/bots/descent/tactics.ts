import { itemOf } from '../../content/items';
import type { Action } from '../../core/actions';
import { sum } from '../../core/lists';
import { sceneFrom } from '../../game/odds';
import { risks } from '../../game/risks';
import type { DescentBattleView } from '../../game/views';
import type { Ability } from '../bot';
import { appraise } from './appraise';
import { Forecaster } from './consequences';
import { outlookOf, type Frame, type Outlook } from './outlook';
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
function followUps({ view, without, last }: Frame): Action[] {
  const monsters = view.monsters.filter(({ hp }) => hp > 0);
  const living = view.wizards.filter(({ hp }) => hp > 0);
  const casts = living
    .filter(({ deployed }) => deployed)
    .flatMap(({ id: wizard, slots, statuses }) => {
      const spell = statuses.silenced ? 1 : slots[3] > 0 ? 3 : slots[2] > 0 ? 2 : 1;
      return monsters.map(({ id: target }): Action => ({ type: 'cast', wizard, spell, target }));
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
function escapeWorth(frame: Frame, from: Outlook, action: Action): number {
  const losses = action.type === 'flee' ? risks(frame.view) : [];
  const units = [frame.view.hero, ...frame.view.wizards];
  const party = from.party.map((member, place) => ({
    ...member,
    hp: member.hp - (losses.find(({ unit }) => unit === units[place]?.id)?.mean ?? 0),
  }));
  const price = WEIGHTS.flee + (action.type === 'flee' ? frame.view.fleeCost * 0.4 : 0);
  return appraise({ ...from, party, foes: [], extra: -price - frame.view.depth * 1.5 }, frame);
}

/** Rates each action by the outlook that it leads to when this round is over. */
export function rateActions(
  view: DescentBattleView,
  actions: readonly Action[],
  without: Ability | null,
): Rated[] {
  const frame: Frame = { view, scene: sceneFrom(view), without, last: view.rules === 'last-stand' };
  const forecaster = new Forecaster(frame);
  const start = outlookOf(frame);
  const expected = (from: Outlook, action: Action, worthOf: (outlook: Outlook) => number): number =>
    sum(
      forecaster
        .consequencesOf(from, action)
        .map(({ chance, outlook }) => chance * worthOf(outlook)),
    );
  const atRoundEnd = (outlook: Outlook): number => appraise(outlook, frame);

  const replies = view.phase === 'hero' ? followUps(frame) : [];
  const afterBestReply = (outlook: Outlook): number =>
    Math.max(...replies.map((reply) => expected(outlook, reply, atRoundEnd)));
  return actions.map((action) => ({
    action,
    worth: isEscape(action)
      ? escapeWorth(frame, start, action)
      : expected(start, action, replies.length > 0 ? afterBestReply : atRoundEnd),
  }));
}
