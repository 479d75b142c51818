import { BATTLE_RULES } from '../content/battle-rules';
import { reactionBetween } from '../content/reactions';
import type { Action } from '../core/actions';
import { outcomesOf } from '../core/dice';
import { amountOf } from '../core/effects';
import type { Element } from '../core/elements';
import { sum } from '../core/lists';
import { afterBlock } from '../systems/battle/monster-turns';
import { blowDamage, doomDamage } from '../systems/formulas';
import { blockOutcomes, sceneFrom, wouldRest } from './odds';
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
  // Equal totals are counted together: listing every outcome would multiply with each monster.
  let waysTo = new Map([[0, 1]]);
  for (const { blow } of monsters) {
    const hits = outcomesOf(blow);
    const misses = Array<number>(hits.length * (victims - 1)).fill(0);
    const next = new Map<number, number>();
    for (const hit of [...hits, ...misses]) {
      for (const [total, ways] of waysTo)
        next.set(total + hit, (next.get(total + hit) ?? 0) + ways);
    }
    waysTo = next;
  }
  const average = (valueOf: (total: number) => number): number =>
    sum([...waysTo].map(([total, ways]) => valueOf(total) * ways)) / sum([...waysTo.values()]);
  return {
    unit: unit.id,
    damage: summarize([...waysTo.keys()]).damage,
    mean: average((total) => total),
    fallChance: average((total) => Number(total >= unit.hp)),
  };
}

/** The HP that a unit would lose to the blows that were shown, then to poison, doom and `lastly`. */
export function shownLoss(
  view: DescentBattleView,
  unit: Unit,
  block: DescentBattleView['block'],
  lastly = 0,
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
      if (blow.target !== unit.id || take(blow.amount) === 0) continue;
      for (const effect of intent.effects) {
        if (effect.do === 'status' && effect.status === 'poison')
          poison += amountOf(effect, view.depth);
      }
    }
  }
  take(poison + doomDamage(unit.statuses, unit.maxHp) + lastly);
  return lost;
}

function shownRisk(view: DescentBattleView, unit: Unit, action?: Action): Risk {
  const defending = action?.type === 'hero-defend' && !wouldRest(view, 'defend');
  const blocks = defending
    ? blockOutcomes(view).map((value) => ({ against: action.target, value }))
    : [view.block];
  const losses = blocks.map((block) => shownLoss(view, unit, block));
  return {
    unit: unit.id,
    ...summarize(losses),
    fallChance: shareOf(losses, (lost) => lost >= unit.hp),
  };
}

/** The newcomer takes the wizard's blows with no statuses, and a reaction uses up a chilling mark. */
function afterSwap(view: DescentBattleView, wizard: Element): DescentBattleView {
  const scene = sceneFrom(view);
  const monsters = view.monsters.map((monster): MonsterView => {
    if (!monster.intent) return monster;
    const foe = { ...monster, mark: reactionBetween(monster.mark, wizard) ? null : monster.mark };
    const blows = monster.intent.blows.map(({ target, base }) =>
      target === 'hero'
        ? { target, base, amount: blowDamage(base, foe, view.hero.statuses, scene) }
        : { target: wizard, base, amount: blowDamage(base, foe, {}, scene) },
    );
    return { ...foe, intent: { ...monster.intent, blows } };
  });
  return { ...view, monsters };
}

/** The risk to each unit on the field. Given a swap, a deployment or a defence, the risk after it. */
export function risks(view: BattleView, action?: Action): Risk[] {
  const changing = action?.type === 'swap' || action?.type === 'deploy';
  const wizards = changing
    ? view.wizards.filter(({ id }) => id === action.wizard)
    : view.wizards.filter(({ deployed, hp }) => deployed && hp > 0);

  if (view.mode === 'descent' && BATTLE_RULES[view.rules].intents) {
    const after = action?.type === 'swap' ? afterSwap(view, action.wizard) : view;
    return [view.hero, ...wizards].map((unit) => shownRisk(after, unit, action));
  }
  const monsters = view.monsters.filter(({ hp }) => hp > 0);
  return wizards.map((wizard) => rolledRisk(wizard, monsters, wizards.length));
}
