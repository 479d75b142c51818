import {
  attach,
  emit,
  entityOf,
  find,
  get,
  has,
  idOf,
  read,
  type Entity,
  type World,
} from '../components/world';
import { relicOf } from '../content/relics';
import {
  amountOf,
  type Aim,
  type Effect,
  type MonsterMoment,
  type PartyMoment,
} from '../core/effects';
import { leaveBattle, summon } from './battle/monsters';
import { lullPacks, revealMap, wakePacks } from './descent/floor-magic';
import { heal, hurt, mend } from './health';
import { grow } from './levelling';
import {
  field,
  fieldedWizards,
  isStanding,
  kindOf,
  livingMonsters,
  livingParty,
  standingHero,
} from './roster';
import { depthOf, relicsOf } from './run';
import { changeGold } from './satchel';
import { changeStamina } from './stamina';
import { cleanse, inflict, mark } from './statuses';
import { BOTH_FACTS, learn } from './weaknesses';

/** Who brings effects about, and whom they were dealing with. A trap has no owner. */
export interface Cause {
  owner?: Entity;
  target?: Entity;
}

function aimedAt(world: World, aim: Aim, { owner, target }: Cause): Entity[] {
  switch (aim) {
    case 'self':
    case 'target': {
      const unit = aim === 'self' ? owner : target;
      return unit !== undefined && isStanding(world, unit) ? [unit] : [];
    }
    case 'hero':
      return standingHero(world);
    case 'wizard':
      return fieldedWizards(world);
    case 'field':
      return field(world);
    case 'party':
      return livingParty(world);
    case 'monsters':
      return livingMonsters(world);
    case 'others':
      return livingMonsters(world).filter((monster) => monster !== owner && monster !== target);
  }
}

function changeArmour(world: World, monster: Entity, amount: number): void {
  const armour = get(world, monster, 'Armour');
  const before = armour.value;
  armour.value = Math.max(0, before + amount);
  emit(world, { type: 'armour', unit: idOf(world, monster), amount: armour.value - before });
}

/** Changes the level 2 slots. A blow meant for a wizard can land on the hero, who has none. */
function changeSlots(world: World, unit: Entity, amount: number): void {
  const slots = find(world, unit, 'SpellSlots');
  if (!slots) return;
  const before = slots[2];
  slots[2] = Math.max(0, before + amount);
  if (slots[2] === before) return;
  emit(world, { type: 'slots', unit: idOf(world, unit), amount: slots[2] - before });
}

/** What a monster steals is found on it again, if it is slain before it gets away. */
function moveGold(world: World, amount: number, { owner }: Cause): void {
  const change = changeGold(world, amount);
  if (change >= 0 || owner === undefined || !has(world, owner, 'Monster')) return;
  attach(world, owner, 'StolenGold', {
    amount: (find(world, owner, 'StolenGold')?.amount ?? 0) - change,
  });
}

function applyToUnit(
  world: World,
  effect: Extract<Effect, { to: Aim }>,
  unit: Entity,
  { owner }: Cause,
): void {
  const depth = depthOf(world);
  switch (effect.do) {
    case 'damage': {
      const source = owner === undefined ? 'trap' : idOf(world, owner);
      hurt(world, unit, { source, amount: amountOf(effect, depth), cause: 'effect' });
      return;
    }
    case 'heal':
      return heal(world, unit, amountOf(effect, depth));
    case 'mend':
      return mend(world, unit, effect.percent);
    case 'status':
      return inflict(world, unit, effect.status, amountOf(effect, depth));
    case 'mark':
      return mark(world, unit, effect.element);
    case 'cleanse':
      return cleanse(world, unit);
    case 'armour':
      return changeArmour(world, unit, effect.amount);
    case 'learn':
      return learn(world, unit, BOTH_FACTS);
    case 'slots':
      return changeSlots(world, unit, effect.amount);
  }
}

function applyToWorld(world: World, effect: Exclude<Effect, { to: Aim }>, cause: Cause): void {
  const { owner } = cause;
  switch (effect.do) {
    case 'stamina':
      return changeStamina(world, entityOf(world, 'hero'), effect.amount);
    case 'gold':
      return moveGold(world, amountOf(effect, depthOf(world)), cause);
    case 'revives':
      read(world, 'run', 'Revives').count += effect.amount;
      return emit(world, { type: 'revives', amount: effect.amount });
    case 'grow':
      return grow(world, entityOf(world, 'hero'), effect.stat, effect.amount);
    case 'summon': {
      const newcomer = owner === undefined ? null : summon(world, owner, effect.kind);
      if (newcomer !== null) fireTrait(world, newcomer, 'arrival');
      return;
    }
    case 'leave':
      if (owner !== undefined) leaveBattle(world, owner);
      return;
    case 'escape':
      read(world, 'battle', 'Battle').escape = 'vanished';
      return;
    case 'reveal-map':
      return revealMap(world);
    case 'lull-packs':
      return lullPacks(world);
    case 'wake-packs':
      return wakePacks(world);
  }
}

/** The one interpreter of the content tables' effects. */
export function applyEffects(world: World, effects: readonly Effect[], cause: Cause): void {
  for (const effect of effects) {
    if (!('to' in effect)) applyToWorld(world, effect, cause);
    else
      for (const unit of aimedAt(world, effect.to, cause)) applyToUnit(world, effect, unit, cause);
  }
}

export function fireRelics(world: World, moment: PartyMoment, cause: Cause): void {
  for (const relic of relicsOf(world)) {
    for (const { on, effects } of relicOf(relic).triggers ?? []) {
      if (on !== moment) continue;
      const announced = world.events.push({ type: 'relic-fired', relic });
      applyEffects(world, effects, cause);
      // A relic that found nothing to do is not worth a line in the log.
      if (world.events.length === announced) world.events.pop();
    }
  }
}

export function fireTrait(
  world: World,
  monster: Entity,
  moment: MonsterMoment,
  target?: Entity,
): void {
  for (const { on, effects } of kindOf(world, monster).triggers ?? []) {
    if (on === moment) applyEffects(world, effects, { owner: monster, target });
  }
}
