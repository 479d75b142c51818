import { idIn } from '../../content/forms';
import type { Ruleset } from '../../content/ruleset';
import { isSameAction, type Action } from '../../core/actions';
import type { BattleResult, GameEvent } from '../../core/events';
import { at, best, sum } from '../../core/lists';
import { isExpected, spellsOf } from '../../game/books';
import { Lookahead } from '../../game/fork/lookahead';
import type { DescentBattleView } from '../../game/views';
import { allowed, type Choice, type Handicap } from '../bot';
import { appraiser, worthIfWon } from './appraise';
import { WEIGHTS } from './weights';
import { hitsOf, moveWorth, spellWorth } from './worth/entries';
import { settingOf } from './worth/party';
import type { Setting } from './worth/usual';

/** On how many rolls an action is tried, and for the hero's, with how many of the wizard's replies. */
interface Effort {
  rolls: number;
  replies: number;
}

/** Every action gets a glance, and the best few are then studied. */
export const GLANCE: Effort = { rolls: 1, replies: 1 };
export const STUDY: Effort = { rolls: 4, replies: 2 };
const FINALISTS = 3;
/** An action is studied if it is this near the best: so many points, and a share of what is at stake. */
const CLOSE = { points: 3, share: 0.15 };

export function isEscape(ruleset: Ruleset, action: Action): boolean {
  if (action.type !== 'use') return action.type === 'flee';
  return ruleset.item(action.item).effects.some((effect) => effect.do === 'escape');
}

/** What an action uses up that no position shows. An item is cheaper the more are carried. */
export function priceOfUsing(ruleset: Ruleset, view: DescentBattleView, action: Action): number {
  const retreat = isEscape(ruleset, action) ? WEIGHTS.flee + view.depth * 1.5 : 0;
  if (action.type === 'flee') return retreat + view.fleeCost * 0.4;
  if (action.type !== 'use') return 0;
  if (view.rules === 'last-stand') return 0.5;
  const plenty = Math.max(0.4, 1.25 - sum(Object.values(view.items)) * 0.06);
  return (
    retreat +
    (ruleset.item(action.item).price / 25) *
      (WEIGHTS.item + WEIGHTS.itemPerFloor * view.depth) *
      plenty
  );
}

function ranked(
  actions: readonly Action[],
  worthOf: (action: Action) => number,
): { action: Action; worth: number }[] {
  return actions
    .map((action) => ({ action, worth: worthOf(action) }))
    .sort((a, b) => b.worth - a.worth);
}

/** What the party's spells, and the hero's ways to attack, are usually worth, by `abilityOf`. None is expected. */
function usualWorths({ hero, wizards }: DescentBattleView, setting: Setting): Map<string, number> {
  const { ruleset } = setting;
  const worths = new Map<string, number>();
  for (const key of ['attack', ...(hero.techniques ?? [])]) {
    const move = ruleset.move(key);
    const goesOn = move.effects.some((effect) => effect.do === 'encore');
    if (hitsOf(move, 'attack') > 0 && !goesOn && !isExpected(hero, key))
      worths.set(idIn(key), moveWorth(move, setting));
  }
  for (const wizard of wizards) {
    spellsOf(ruleset, wizard).forEach((spell, index) => {
      const expected = isExpected(wizard, wizard.spells?.[index] ?? '');
      worths.set(`${wizard.id} ${index + 1}`, expected ? 0 : spellWorth(spell, 0, setting));
    });
  }
  return worths;
}

function abilityOf(action: Action): string {
  if (action.type === 'cast') return `${action.wizard} ${action.spell}`;
  if (action.type === 'technique') return action.technique;
  return action.type === 'hero-attack' ? 'attack' : '';
}

/** The few things that would follow a move: the best spell or attack on each monster, or a swap. */
function likelyReplies(open: readonly Action[], worths: ReadonlyMap<string, number>): Action[] {
  const rated = open.map(abilityOf).filter((ability) => worths.has(ability));
  const finest = best(rated, (ability) => worths.get(ability) ?? 0);
  return open.filter((action) => action.type === 'swap' || abilityOf(action) === finest);
}

/** Turns the worth of one outcome into what is averaged, such as a chance to win. */
export type Scale = (worth: number, result: BattleResult | null) => number;

/** What an action is worth once its round has been played out on a fork, less what it uses up. */
export function roundWeigher(
  start: DescentBattleView,
  { actions, ruleset, belief }: Pick<Choice, 'actions' | 'ruleset' | 'belief'>,
  without: Handicap | null,
  scale: Scale = (worth) => worth,
): (action: Action, effort: Effort) => number {
  const lookahead = new Lookahead(belief());
  const judge = appraiser(start, lookahead, ruleset, without);
  if (start.round === 0 || start.phase === 'fall')
    return (action) => scale(lookahead.afterAction(action, 1, judge), null);

  const worths = usualWorths(start, settingOf(ruleset, start, without));
  const replies = (): Action[] => likelyReplies(allowed(lookahead.actions(), without), worths);
  const hpOf = (action: Action): number =>
    start.monsters.find(({ id }) => 'target' in action && id === action.target)?.hp ?? Infinity;
  // The hero plans for the wizard too, with the replies that look best after an ordinary move.
  let plan: Action[] = [];
  const place = (reply: Action): number =>
    plan.findIndex((it) => isSameAction(it, reply)) + 1 || plan.length + hpOf(reply);
  const habit = (): Action => best(replies(), (reply) => -place(reply)) ?? { type: 'skip' };
  const playedOut = (action: Action, rolls: number, price: number): number => {
    const valueOf = (events: GameEvent[]): number =>
      scale(judge(events) - price, lookahead.result());
    return lookahead.afterRound(action, rolls, valueOf, habit);
  };

  if (start.phase === 'hero') {
    lookahead.afterAction(at(actions, 0), 1, () => {
      plan = ranked(replies(), (reply) => playedOut(reply, 1, 0)).map(({ action }) => action);
      return 0;
    });
  }

  return (action, effort) => {
    const price = priceOfUsing(ruleset, start, action);
    if (start.phase !== 'hero' || action.type === 'flee' || effort.replies === 1)
      return playedOut(action, effort.rolls, price);
    const withBestReply = (): number => {
      const tried = replies()
        .sort((a, b) => place(a) - place(b))
        .slice(0, effort.replies);
      return Math.max(
        ...(tried.length > 0 ? tried : [habit()]).map((it) => playedOut(it, 1, price)),
      );
    };
    return lookahead.afterAction(action, effort.rolls, withBestReply);
  };
}

/** Takes the action that leaves the best position at the end of the round. */
export function chooseInBattle(
  start: DescentBattleView,
  choice: Choice,
  without: Handicap | null,
): Action | undefined {
  const { actions, ruleset } = choice;
  if (actions.length < 2) return actions[0];
  const worthOf = roundWeigher(start, choice, without);
  const glance = (action: Action): number => worthOf(action, GLANCE);
  if (start.round === 0 || start.phase === 'fall' || start.phase === 'deploy')
    return best(actions, glance);

  // Nothing can save more than the rest of the battle will cost, so what is dearer is not tried.
  const free = ranked(
    actions.filter((action) => priceOfUsing(ruleset, start, action) === 0),
    glance,
  );
  const atStake = worthIfWon(ruleset, start) - (free[0]?.worth ?? -Infinity);
  const priced = actions.filter((action) => {
    const price = priceOfUsing(ruleset, start, action);
    return price > 0 && price < atStake;
  });
  const rated = [...free, ...ranked(priced, glance)].sort((a, b) => b.worth - a.worth);

  const closeCall = at(rated, 0).worth - CLOSE.points - atStake * CLOSE.share;
  const finalists = rated
    .filter(({ worth }, place) => place < FINALISTS && worth > closeCall)
    .map(({ action }) => action);
  return finalists.length > 1
    ? best(finalists, (action) => worthOf(action, STUDY))
    : at(rated, 0).action;
}
