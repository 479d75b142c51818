import type { Action } from '../../../core/actions';
import type { Element } from '../../../core/elements';
import { best } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import { living } from '../../text/names';

const KILL = 1000;

/** A kill counts for most. Of two sure kills neither is better, so the cheaper one comes first. */
function punch(view: Shown<BattleView>, action: Action): number {
  const odds = view.odds.preview(action);
  if (!odds) return 0;
  return odds.killChance * KILL + (odds.killChance < 1 ? odds.mean : 0);
}

/** A wizard who would fall at once comes last, and otherwise level, health and weaknesses decide. */
function fitness(view: Shown<BattleView>, action: Action & { wizard: Element }): number {
  const wizard = view.wizards.find(({ id }) => id === action.wizard);
  if (!wizard) return 0;
  const foes = living(view.monsters);
  const feared = foes.filter(({ vulnerability }) => vulnerability === wizard.id).length;
  const resisted = foes.filter(({ resistance }) => resistance === wizard.id).length;
  const doom = view.odds.forecast(action).find(({ unit }) => unit === wizard.id)?.fallChance ?? 0;
  const edge = (2 * feared - resisted) / Math.max(1, foes.length);
  const training = wizard.level + wizard.progress / (wizard.needed ?? Infinity);
  return (2 + edge) * training * (wizard.hp / wizard.maxHp) * (1 - doom);
}

/**
 * The cursor starts on the most appealing action. That is the obvious one by the figures on the
 * screen, and not always the best: when to check, defend or train is the player's to work out.
 */
export function appeal(view: Shown<BattleView>, action: Action | undefined): number {
  switch (action?.type) {
    case undefined:
      return -1;
    case 'hero-attack':
    case 'cast':
      return 1 + punch(view, action);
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
