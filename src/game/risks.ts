import { BATTLE_RULES } from '../content/battle-rules';
import type { Action } from '../core/actions';
import { outcomesOf } from '../core/dice';
import { amountOf } from '../core/effects';
import { afterBlock } from '../systems/battle/monster-turns';
import { doomDamage } from '../systems/formulas';
import { blockOutcomes, wouldRest } from './odds';
import { shareOf, summarize, type Spread } from './spread';
import type { BattleView, DescentBattleView, HeroView, MonsterView, WizardView } from './views';

/** What the rest of this round would do to one unit, if no monster were stopped first. */
export interface Risk extends Spread {
  unit: string;
  fallChance: number;
}

type Unit = HeroView | WizardView;

/** Monsters that show nothing roll their blows, and pick at random among `victims` units. */
function rolledRisk(unit: Unit, monsters: MonsterView[], victims: number): Risk {
  let totals = [0];
  for (const { blow } of monsters) {
    const hits = outcomesOf(blow);
    const misses = Array<number>(hits.length * (victims - 1)).fill(0);
    totals = totals.flatMap((total) => [...hits, ...misses].map((hit) => total + hit));
  }
  return {
    unit: unit.id,
    ...summarize(totals),
    fallChance: shareOf(totals, (total) => total >= unit.hp),
  };
}

/** The HP that a unit would lose to the blows shown for `aimedAt`, with poison and doom after them. */
function shownLoss(
  view: DescentBattleView,
  unit: Unit,
  aimedAt: string,
  block: DescentBattleView['block'],
): number {
  let { ward = 0, poison = 0 } = unit.statuses;
  let lost = 0;
  const take = (amount: number): number => {
    const through = Math.max(0, amount - ward);
    ward -= amount - through;
    lost += through;
    return through;
  };
  for (const { id, intent } of view.monsters) {
    if (!intent) continue;
    for (const blow of afterBlock(intent.blows, block?.against === id ? block.value : 0)) {
      if (blow.target !== aimedAt || take(blow.amount) === 0) continue;
      for (const effect of intent.effects) {
        if (effect.do === 'status' && effect.status === 'poison')
          poison += amountOf(effect, view.depth);
      }
    }
  }
  take(poison + doomDamage(unit.statuses, unit.maxHp));
  return lost;
}

function shownRisk(view: DescentBattleView, unit: Unit, aimedAt: string, action?: Action): Risk {
  const defending = action?.type === 'hero-defend' && !wouldRest(view, 'defend');
  const blocks = defending
    ? blockOutcomes(view).map((value) => ({ against: action.target, value }))
    : [view.block];
  const losses = blocks.map((block) => shownLoss(view, unit, aimedAt, block));
  return {
    unit: unit.id,
    ...summarize(losses),
    fallChance: shareOf(losses, (lost) => lost >= unit.hp),
  };
}

/** The risk to each unit on the field. Given a swap, a deployment or a defence, the risk after it. */
export function risks(view: BattleView, action?: Action): Risk[] {
  const fielded = view.wizards.filter(({ deployed, hp }) => deployed && hp > 0);
  const changing = action?.type === 'swap' || action?.type === 'deploy';
  const wizards = changing ? view.wizards.filter(({ id }) => id === action.wizard) : fielded;

  if (view.mode === 'descent' && BATTLE_RULES[view.rules].intents) {
    const placeOf = (wizard: WizardView): string =>
      changing ? (fielded[0] ?? wizard).id : wizard.id;
    return [
      shownRisk(view, view.hero, 'hero', action),
      ...wizards.map((wizard) => shownRisk(view, wizard, placeOf(wizard), action)),
    ];
  }
  const monsters = view.monsters.filter(({ hp }) => hp > 0);
  return wizards.map((wizard) => rolledRisk(wizard, monsters, wizards.length));
}
