import type { Action } from '../../../core/actions';
import type { Element } from '../../../core/elements';
import { best, sum } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import type { Entry } from '../../menus/entry';
import { living, partyOf } from '../../text/names';

const KILL = 1000;
const HERO_WEIGHT = 10;
/** A choice makes things far worse if it adds this share of someone's HP to the round's cost. */
const FAR_WORSE = 0.1;

/** A kill counts for most. Of two sure kills neither is better, so the cheaper one comes first. */
function punch(view: Shown<BattleView>, action: Action): number {
  const odds = view.odds.preview(action);
  if (!odds) return 0;
  return odds.killChance * KILL + (odds.killChance < 1 ? odds.mean : 0);
}

/** Level, health and weaknesses decide which wizard looks best. */
function fitness(view: Shown<BattleView>, action: Action & { wizard: Element }): number {
  const wizard = view.wizards.find(({ id }) => id === action.wizard);
  if (!wizard) return 0;
  const foes = living(view.monsters);
  const feared = foes.filter(({ vulnerability }) => vulnerability === wizard.id).length;
  const resisted = foes.filter(({ resistance }) => resistance === wizard.id).length;
  const edge = (2 * feared - resisted) / Math.max(1, foes.length);
  const training = wizard.level + wizard.progress / (wizard.needed ?? Infinity);
  return (2 + edge) * training * (wizard.hp / wizard.maxHp);
}

/**
 * The cursor starts on the most appealing action. That is the obvious one by the figures on the
 * screen, and not always the best: when to check, defend or train is the player's to work out.
 */
function appeal(view: Shown<BattleView>, action: Action | undefined): number {
  switch (action?.type) {
    case undefined:
      return -1;
    case 'hero-attack':
    case 'cast':
      return 1 + punch(view, action);
    case 'technique':
      // One that deals no damage is a plan, and plans are the player's.
      return punch(view, action) > 0 ? 1 + punch(view, action) : 0;
    case 'deploy':
    case 'swap':
      return fitness(view, action) / KILL;
    case 'revive':
      // The Campaign's revive is fresh each battle, and the Descent's is too scarce to spend idly.
      return view.mode === 'campaign' ? KILL : 0;
    default:
      return 0;
  }
}

/** The chance that a choice costs someone's life this round, with the hero's weighing most. */
function peril(view: Shown<BattleView>, { action, choices = [], confirm }: Entry): number {
  if (!action) return Math.min(...choices.map((choice) => peril(view, choice)));
  if (confirm) return Infinity;
  const risks = view.odds.forecast(action);
  return sum(risks.map(({ unit, fallChance }) => fallChance * (unit === 'hero' ? HERO_WEIGHT : 1)));
}

/** Whether the round would cost far more with a choice than without. A sure victory is worth it. */
function backfires(view: Shown<BattleView>, { action }: Entry): boolean {
  if (!action || view.odds.preview(action)?.kills.min === living(view.monsters).length)
    return false;
  const [before, after] = [view.odds.forecast(), view.odds.forecast(action)];
  return partyOf(view).some(({ id, hp }) => {
    const [was, now] = [before, after].map((risks) => risks.find(({ unit }) => unit === id));
    return was && now && now.mean - was.mean > hp * FAR_WORSE;
  });
}

const isMove = ({ disabled, command }: Entry): boolean => !disabled && command !== 'use-item';

/** Whether a menu has a way through the round that spends no item and no life. */
export const hasSafeMove = (view: Shown<BattleView>, entries: readonly Entry[]): boolean =>
  entries.some((entry) => isMove(entry) && peril(view, entry) === 0);

/**
 * Where the cursor starts: on the most appealing choice that is safe, and if possible on one that
 * does not backfire. Items come last. If nothing is safe, a list of wizards opens on the least
 * deadly, and a turn on the most appealing choice that does not backfire.
 */
export function suggestion<Item extends Entry>(
  view: Shown<BattleView>,
  items: readonly Item[],
  picking: boolean,
): Item | undefined {
  const ranked = items
    .filter(({ disabled }) => !disabled)
    .sort((a, b) => appeal(view, b.action) - appeal(view, a.action));
  // Reviving and declining take no turn, so there is no round to foresee.
  if (ranked.some(({ action }) => action?.type === 'revive')) return ranked[0];
  const isSafe = (item: Item): boolean => peril(view, item) === 0;
  const moves = ranked.filter(isMove);
  return (
    moves.find((item) => isSafe(item) && !backfires(view, item)) ??
    [...moves, ...ranked].find(isSafe) ??
    (picking
      ? best(ranked, (item) => -peril(view, item))
      : (moves.find((item) => !backfires(view, item)) ?? ranked[0]))
  );
}

/** Of some monsters, the one that is likeliest to be killed, or else is nearest to it. */
export function likeliestVictim(
  view: Shown<BattleView>,
  actions: readonly Action[],
  ids: readonly string[],
): string | undefined {
  const promise = ({ id, hp }: MonsterView): number => {
    const blows = actions.filter(
      (it) => (it.type === 'hero-attack' || it.type === 'cast') && it.target === id,
    );
    const odds = blows.flatMap((blow) => view.odds.preview(blow) ?? []);
    const merits = odds.map(({ killChance, mean }) => killChance * KILL + mean / hp);
    return Math.max(0, ...merits) - hp / KILL;
  };
  const candidates = view.monsters.filter(({ id }) => ids.includes(id));
  return best(candidates, promise)?.id;
}

/** With all the wizards on the field, the one who can hit the target hardest. */
export function strongestCaster(
  view: Shown<BattleView>,
  actions: readonly Action[],
  target: string | undefined,
): Element | undefined {
  const casts = actions.filter((it) => it.type === 'cast').filter((it) => it.target === target);
  return best(casts, (cast) => appeal(view, cast))?.wizard;
}
