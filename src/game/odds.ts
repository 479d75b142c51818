import { BATTLE_RULES } from '../content/battle-rules';
import { D20 } from '../content/heroes';
import { itemOf } from '../content/items';
import { reactionBetween } from '../content/reactions';
import { SPELLS } from '../content/spells';
import type { Action, ActionOf } from '../core/actions';
import { outcomesOf } from '../core/dice';
import { amountOf } from '../core/effects';
import type { Element } from '../core/elements';
import { sum } from '../core/lists';
import {
  attackDamage,
  leavesMark,
  moveValue,
  reactionDamage,
  spellDamage,
  staminaCost,
  susceptibility,
  type Scene,
} from '../systems/formulas';
import { shareOf, summarize, type Spread } from './spread';
import type { BattleView, DescentBattleView, MonsterView } from './views';

/** What an action would do, worked out exactly from the view alone, and so from no secret. */
export interface Preview extends Spread {
  /** From 0 to 1. For an action that hits several monsters, the chance to kill any. */
  killChance: number;
  /** A fact that the player has not learned could change these figures. */
  uncertain: boolean;
  becomesRest: boolean;
  reaction: string | null;
}

export function sceneFrom(view: BattleView): Scene {
  const relics = view.mode === 'descent' ? view.relics : [];
  return { rules: BATTLE_RULES[view.rules], relics, ground: view.ground, rage: view.rage };
}

export function wouldRest(view: DescentBattleView, move: 'attack' | 'defend'): boolean {
  return view.hero.stamina < staminaCost(move, view.relics);
}

/** The figures for equally likely hits on one monster. `marking` is whether they leave it marked. */
function against(monster: MonsterView, hits: number[], marking: boolean): Preview {
  const outcomes = hits.map((hit) => Math.max(0, hit - (monster.statuses.ward ?? 0)));
  const rises = monster.statuses.undying && monster.mark === null && !marking;
  const { damage, mean } = summarize(outcomes);
  const killChance = rises ? 0 : shareOf(outcomes, (hit) => hit >= monster.hp);
  return { damage, mean, killChance, uncertain: false, becomesRest: false, reaction: null };
}

/** The figures for certain hits on several monsters, added together. */
function together(parts: Preview[]): Preview | null {
  if (parts.length === 0) return null;
  return {
    ...summarize([sum(parts.map((part) => part.mean))]),
    killChance: Math.max(...parts.map((part) => part.killChance)),
    uncertain: false,
    becomesRest: false,
    reaction: parts[0]?.reaction ?? null,
  };
}

/** Every equally likely result of the hero's attack on a monster, before its ward. */
export function attackOutcomes(view: DescentBattleView, monster: MonsterView): number[] {
  const scene = sceneFrom(view);
  const { strength, statuses } = view.hero;
  const guardFaces = monster.intent?.kind === 'guard' ? outcomesOf(D20) : [0];
  const outcomes: number[] = [];
  for (const face of outcomesOf(D20)) {
    const attack = moveValue('attack', strength, face, scene.relics);
    for (const guard of guardFaces)
      outcomes.push(attackDamage(attack, guard, statuses, monster, scene));
  }
  return outcomes;
}

function isUncertain(element: Element, monster: MonsterView, { rules }: Scene): boolean {
  if (susceptibility(element, monster, monster.exposedTo) !== null) return false;
  return (
    monster.resistance === null || (monster.vulnerability === null && rules.blindVulnerability)
  );
}

function levelOf(view: BattleView, element: Element): number {
  return view.wizards.find((wizard) => wizard.id === element)?.level ?? 1;
}

/** Every equally likely result of a spell, before the monster's ward and without any reaction. */
export function spellOutcomes(
  view: BattleView,
  { wizard, spell }: ActionOf<'cast'>,
  monster: MonsterView,
): number[] {
  const scene = sceneFrom(view);
  const caster = view.wizards.find(({ id }) => id === wizard) ?? { id: wizard, statuses: {} };
  const effect = susceptibility(wizard, monster, monster.exposedTo);
  return outcomesOf(SPELLS[spell].damage).map((rolled) =>
    spellDamage(rolled, spell, caster, monster, effect, scene),
  );
}

function previewCast(view: BattleView, cast: ActionOf<'cast'>, monster: MonsterView): Preview {
  const { wizard, spell } = cast;
  const scene = sceneFrom(view);
  const reaction = reactionBetween(monster.mark, wizard);
  const extra = reaction === null ? 0 : reactionDamage(reaction, levelOf(view, wizard), scene);
  const hits = spellOutcomes(view, cast, monster).map((hit) => hit + extra);
  return {
    ...against(monster, hits, leavesMark(spell, scene)),
    uncertain: isUncertain(wizard, monster, scene),
    reaction,
  };
}

function previewSwap(view: BattleView, wizard: Element, monsters: MonsterView[]): Preview | null {
  return together(
    monsters.flatMap((monster) => {
      const reaction = reactionBetween(monster.mark, wizard);
      if (reaction === null) return [];
      const hit = reactionDamage(reaction, levelOf(view, wizard), sceneFrom(view));
      return [{ ...against(monster, [hit], true), reaction }];
    }),
  );
}

function previewItem(
  view: DescentBattleView,
  { item, target }: ActionOf<'use'>,
  monsters: MonsterView[],
): Preview | null {
  return together(
    itemOf(item).effects.flatMap((effect) => {
      if (effect.do !== 'damage') return [];
      const victims = monsters.filter(({ id }) => effect.to === 'monsters' || id === target);
      return victims.map((monster) => against(monster, [amountOf(effect, view.depth)], false));
    }),
  );
}

/** For `hero-defend` the range is the block value. An action that does no damage has no preview. */
export function preview(view: BattleView, action: Action): Preview | null {
  const monsters = view.monsters.filter(({ hp }) => hp > 0);
  if (action.type === 'swap') return previewSwap(view, action.wizard, monsters);
  if (action.type === 'use')
    return view.mode === 'descent' ? previewItem(view, action, monsters) : null;
  const monster = 'target' in action ? monsters.find(({ id }) => id === action.target) : undefined;
  if (!monster) return null;
  if (action.type === 'cast') return previewCast(view, action, monster);
  if (view.mode !== 'descent' || (action.type !== 'hero-attack' && action.type !== 'hero-defend'))
    return null;

  const move = action.type === 'hero-attack' ? 'attack' : 'defend';
  if (wouldRest(view, move)) return { ...against(monster, [0], false), becomesRest: true };
  if (move === 'attack') return against(monster, attackOutcomes(view, monster), false);
  return { ...against(monster, [0], false), ...summarize(blockOutcomes(view)) };
}

export function blockOutcomes({ hero, relics }: DescentBattleView): number[] {
  return outcomesOf(D20).map((face) =>
    moveValue('defend', hero.agility, face, relics, hero.statuses),
  );
}
