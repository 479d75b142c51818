import { itemOf } from '../../content/items';
import type { Action, ActionOf } from '../../core/actions';
import type { Element } from '../../core/elements';
import { at, sum } from '../../core/lists';
import { attackOutcomes, blockOutcomes, spellOutcomes, wouldRest } from '../../game/odds';
import type { DescentBattleView, MonsterView } from '../../game/views';
import { leavesMark, staminaCost } from '../../systems/formulas';
import type { Decision } from './decision';
import {
  foreseeEffects,
  foreseeLearning,
  foreseeMark,
  foreseeReaction,
  foreseeRelics,
  reactionHit,
} from './foresee';
import { branch, type Foe, type Outlook } from './outlook';
import { WEIGHTS } from './weights';

/** One way that an action could turn out. */
export interface Consequence {
  chance: number;
  outlook: Outlook;
}

/** What a rest restores, of health and of stamina alike, near enough. */
const AVERAGE_REST = 6.7;

/** What it costs to part with an item. It falls as the satchel fills and the end comes near. */
export function itemWorth(
  { items, depth }: Pick<DescentBattleView, 'items' | 'depth'>,
  item: string,
): number {
  const plenty = Math.max(0.4, 1.25 - sum(Object.values(items)) * 0.06);
  return (itemOf(item).price / 25) * (WEIGHTS.item + WEIGHTS.itemPerFloor * depth) * plenty;
}

/** Sorts the rolls into those that reach a threshold and those that do not, each at its mean. */
function splitAt(rolls: readonly number[], threshold: number): { chance: number; mean: number }[] {
  const groups = [
    rolls.filter((roll) => roll >= threshold),
    rolls.filter((roll) => roll < threshold),
  ];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => ({ chance: group.length / rolls.length, mean: sum(group) / group.length }));
}

/** Works out the consequences of actions, for the outlooks of one decision. */
export class Forecaster {
  /** The rolls of each action, which are the same from every outlook. */
  private readonly rolls = new Map<Action, number[]>();

  constructor(private readonly decision: Decision) {}

  consequencesOf(from: Outlook, action: Action): Consequence[] {
    switch (action.type) {
      case 'hero-attack':
      case 'hero-defend':
        return this.heroMove(from, action);
      case 'cast':
        return this.cast(from, action);
      default: {
        const outlook = branch(from);
        this.certainly(outlook, action);
        return [{ chance: 1, outlook }];
      }
    }
  }

  private placeOf(wizard: Element): number {
    return this.decision.view.wizards.findIndex(({ id }) => id === wizard) + 1;
  }

  private monster(id: string): MonsterView {
    const { monsters } = this.decision.view;
    return at(
      monsters,
      monsters.findIndex((monster) => monster.id === id),
    );
  }

  private foe({ foes }: Outlook, id: string | undefined): Foe | undefined {
    return foes.find(({ profile }) => profile.view.id === id);
  }

  /** One consequence for each side of a threshold, with `apply` given the mean roll of that side. */
  private fork(
    from: Outlook,
    target: string,
    rolls: number[],
    threshold: (foe: Foe) => number,
    apply: (outlook: Outlook, foe: Foe, roll: number) => void,
  ): Consequence[] {
    const place = from.foes.findIndex(({ profile }) => profile.view.id === target);
    return splitAt(rolls, threshold(at(from.foes, place))).map(({ chance, mean }) => {
      const outlook = branch(from);
      apply(outlook, at(outlook.foes, place), mean);
      return { chance, outlook };
    });
  }

  private heroMove(
    from: Outlook,
    { type, target }: ActionOf<'hero-attack' | 'hero-defend'>,
  ): Consequence[] {
    const { decision } = this;
    const { view } = decision;
    const move = type === 'hero-attack' ? 'attack' : 'defend';
    if (wouldRest(view, move)) {
      const outlook = branch(from);
      at(outlook.party, 0).hp += Math.max(
        0,
        Math.min(AVERAGE_REST, view.hero.restLimit - view.hero.hp),
      );
      outlook.stamina += AVERAGE_REST;
      foreseeRelics(outlook, 'rest', {}, decision);
      return [{ chance: 1, outlook }];
    }
    const paid = { ...from, stamina: from.stamina - staminaCost(move, view.relics) };
    if (move === 'defend') {
      const blow = (foe: Foe): number => sum(foe.profile.blows);
      return this.fork(paid, target, blockOutcomes(view), blow, (outlook, foe, block) => {
        foe.block = block;
        foreseeRelics(outlook, 'defend', { foe }, decision);
        if (block >= blow(foe)) foreseeRelics(outlook, 'parry', { foe }, decision);
      });
    }
    const rolls = attackOutcomes(view, this.monster(target));
    const lethal = (foe: Foe): number =>
      foe.hp > Math.max(...rolls) ? sum(rolls) / rolls.length : foe.hp;
    return this.fork(paid, target, rolls, lethal, (outlook, foe, hit) => {
      foe.hp -= hit;
      outlook.extra -= foe.profile.thorns;
      foreseeRelics(outlook, 'attack', { foe }, decision);
    });
  }

  private cast(from: Outlook, action: ActionOf<'cast'>): Consequence[] {
    const { decision } = this;
    const { view, scene } = decision;
    const wizard = at(view.wizards, this.placeOf(action.wizard) - 1);
    let rolls = this.rolls.get(action);
    if (!rolls) {
      rolls = spellOutcomes(view, action, this.monster(action.target));
      this.rolls.set(action, rolls);
    }
    const lethal = (foe: Foe): number => foe.hp - reactionHit(foe, wizard, decision);
    return this.fork(from, action.target, rolls, lethal, (outlook, foe, hit) => {
      foe.hp -= hit;
      // A slot is free, but a better use for it may come later in the battle.
      outlook.extra -= foe.profile.backlash + (action.spell - 1) * 0.1;
      if (!foreseeReaction(outlook, foe, wizard, decision) && leavesMark(action.spell, scene))
        foreseeMark(foe, wizard.id);
      if (action.spell > 1) foreseeRelics(outlook, 'cast', { foe }, decision);
    });
  }

  private certainly(outlook: Outlook, action: Action): void {
    const { decision } = this;
    const { view } = decision;
    const foe = this.foe(outlook, 'target' in action ? action.target : undefined);
    switch (action.type) {
      case 'deploy':
        outlook.fielded = this.placeOf(action.wizard);
        return;
      case 'swap':
        Object.assign(at(outlook.party, outlook.fielded), { ailing: 0, ward: 0 });
        outlook.fielded = this.placeOf(action.wizard);
        for (const each of outlook.foes) {
          if (each.hp > 0)
            foreseeReaction(outlook, each, at(view.wizards, outlook.fielded - 1), decision);
        }
        return foreseeRelics(outlook, 'swap', {}, decision);
      case 'check':
        if (foe) foreseeLearning(outlook, foe, decision);
        return foreseeRelics(outlook, 'check', { foe }, decision);
      case 'special':
        if (foe) foe.exposed = foe.profile.view.vulnerability !== action.wizard;
        return;
      case 'use': {
        const ally =
          outlook.party[[view.hero, ...view.wizards].findIndex(({ id }) => id === action.target)];
        foreseeEffects(outlook, itemOf(action.item).effects, { foe, ally }, decision);
        foreseeRelics(outlook, 'item', {}, decision);
        outlook.extra -= decision.last ? 0.5 : itemWorth(view, action.item);
        return;
      }
    }
  }
}
