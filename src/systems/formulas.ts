import { RAGE_PERCENT, type BattleRules } from '../content/battle-rules';
import { STAMINA_COST } from '../content/heroes';
import { monsterKind } from '../content/monsters';
import { MARKS, reactionOf } from '../content/reactions';
import { perkOf } from '../content/relics';
import { SPELLS } from '../content/spells';
import { BRITTLE_PERCENT, DOOM_PERCENT, WEAK_PERCENT, WINDED_PERCENT } from '../content/statuses';
import { GROUND_BONUS_PERCENT, GROUNDS, type Ground } from '../content/terrain';
import type { Statuses } from '../core/effects';
import type { Affinity, Element, Slots, SpellLevel } from '../core/elements';

/**
 * The arithmetic of battle, over plain facts that both the world and a view can supply.
 * Resolving an action and showing its odds therefore run the very same code.
 */

export interface Scene {
  rules: BattleRules;
  relics: readonly string[];
  ground: Ground;
  rage: number;
}

export interface Foe {
  kind: string;
  armour: number;
  mark: Element | null;
  statuses: Statuses;
}

export interface Caster {
  id: Element;
  statuses: Statuses;
}

export type Susceptibility = 'vulnerable' | 'resisted' | null;

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

/** Weakness of the one who strikes, then brittleness of the one who is struck. */
function afterStatuses(amount: number, source: Statuses, target: Statuses): number {
  const dealt = source.weak ? percentOf(amount, 100 - WEAK_PERCENT) : amount;
  return target.brittle ? percentOf(dealt, 100 + BRITTLE_PERCENT) : dealt;
}

/** A block that equals or beats the attack is a dodge. */
export function unblocked(attack: number, block: number): number {
  return Math.max(0, attack - block);
}

export function staminaCost(move: 'attack' | 'defend', relics: readonly string[]): number {
  return Math.max(1, STAMINA_COST[move] + perkOf(relics, `${move}Cost`));
}

/** An attack value or a block value, from the attribute behind it and the face of the d20. */
export function moveValue(
  move: 'attack' | 'defend',
  attribute: number,
  face: number,
  relics: readonly string[],
  { winded }: Statuses = {},
): number {
  const bonus = perkOf(relics, move === 'attack' ? 'attackBonus' : 'blockBonus');
  const value = attribute + Math.max(face, perkOf(relics, 'lowestRoll')) + bonus;
  return move === 'defend' && winded ? percentOf(value, 100 - WINDED_PERCENT) : value;
}

export function armourOf(foe: Foe, relics: readonly string[]): number {
  if (foe.mark !== null && MARKS[foe.mark].decays) return 0;
  return Math.max(0, foe.armour - perkOf(relics, 'pierce'));
}

/** The hero's attack on a monster. `guardFace` is the d20 of one that guards, and otherwise 0. */
export function attackDamage(
  attack: number,
  guardFace: number,
  hero: Statuses,
  foe: Foe,
  { relics }: Scene,
): number {
  const bonus = (hero.might ?? 0) + (foe.mark === null ? 0 : perkOf(relics, 'markedBonus'));
  const through = unblocked(attack + bonus, armourOf(foe, relics) + guardFace);
  const shield = monsterKind(foe.kind).traits?.weaponShield ?? 0;
  return afterStatuses(percentOf(through, 100 - shield), hero, foe.statuses);
}

/** The special skill overrides a resistance. */
export function susceptibility(
  element: Element,
  facts: { vulnerability: Affinity | null; resistance: Affinity | null },
  exposedTo: readonly Element[],
): Susceptibility {
  if (facts.vulnerability === element || exposedTo.includes(element)) return 'vulnerable';
  return facts.resistance === element ? 'resisted' : null;
}

export function spellDamage(
  rolled: number,
  spell: SpellLevel,
  caster: Caster,
  foe: Foe,
  effect: Susceptibility,
  { relics, ground }: Scene,
): number {
  let damage = rolled + (caster.statuses.might ?? 0) + perkOf(relics, 'spellBonus');
  if (spell === 1) damage += perkOf(relics, 'cantripBonus');
  if (GROUNDS[ground].favours === caster.id) {
    damage = percentOf(damage, 100 + GROUND_BONUS_PERCENT + perkOf(relics, 'groundPercent'));
  }
  if (effect === 'vulnerable') damage *= 2;
  if (effect === 'resisted') damage = percentOf(damage, 50);
  damage = percentOf(damage, 100 - (monsterKind(foe.kind).traits?.spellShield ?? 0));
  return Math.max(1, afterStatuses(damage, caster.statuses, foe.statuses));
}

export function leavesMark(spell: SpellLevel, { rules, relics }: Scene): boolean {
  return rules.marks && (spell > 1 || perkOf(relics, 'cantripMarks') > 0);
}

export function reactionDamage(reaction: string, wizardLevel: number, { relics }: Scene): number {
  const damage = reactionOf(reaction).damagePerLevel * wizardLevel;
  return percentOf(damage, 100 + perkOf(relics, 'reactionPercent'));
}

export function blowDamage(base: number, foe: Foe, target: Statuses, { rage }: Scene): number {
  const slowed = foe.mark === null ? 0 : (MARKS[foe.mark].slowPercent ?? 0);
  const blow = percentOf(percentOf(base + (foe.statuses.might ?? 0), 100 + rage), 100 - slowed);
  return Math.max(1, afterStatuses(blow, foe.statuses, target));
}

export function markDamage(mark: Element, relics: readonly string[]): number {
  return (MARKS[mark].damage ?? 0) + perkOf(relics, 'markDamage');
}

/** What doom does when this round ends. */
export function doomDamage(statuses: Statuses, maxHp: number): number {
  return statuses.doom === 1 ? percentOf(maxHp, DOOM_PERCENT) : 0;
}

export function rageAfter(heat: number, { calmRounds }: BattleRules): number {
  return calmRounds === null ? 0 : Math.max(0, heat - calmRounds) * RAGE_PERCENT;
}

/** The casts of a limited spell with which a wizard starts a battle. */
export function slotsFor(
  spell: keyof Slots,
  wizardLevel: number,
  relics: readonly string[],
): number {
  const { needsLevel, casts } = SPELLS[spell];
  return wizardLevel >= needsLevel ? Math.max(1, (casts ?? 0) + perkOf(relics, 'extraSlots')) : 0;
}
