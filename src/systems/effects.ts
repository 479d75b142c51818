import { emit, idOf, the, type Entity, type World } from '../components/world';
import { amountOf, type Aim, type Amount, type Effect } from '../content/vocabulary/effects';
import type {
  Moment,
  MonsterMoment,
  PartyMoment,
  Passive,
  StatusMoment,
} from '../content/vocabulary/passives';
import { aimedAt } from './aims';
import { landAttack, landSpell, leaveMark, raiseBlock, spendMark } from './battle/hits';
import { changeArmour, keepStolen, leaveBattle, summon } from './battle/monsters';
import { battleOf } from './battle/state';
import { holds, type Occasion } from './conditions';
import { putPacksToSleep, revealMap, wakePacks } from './descent/floor-magic';
import { heal, hurt, mend, rise, shareOfHealth } from './health';
import { grow } from './levelling';
import type { BorneStatus } from './passives';
import { isStanding, kindOf, relicsOf, theHero } from './roster';
import { depthOf } from './run';
import { changeGold } from './satchel';
import { changeSlots } from './slots';
import { changeStamina, type MadeMove } from './stamina';
import { cleanse, inflict, mark } from './statuses';
import { BOTH_FACTS, learn } from './weaknesses';

/*
 * The one interpreter of effects. Effects set off triggers and triggers have effects, so both are
 * here. What each verb does to the world is in the system that it calls.
 */

/** Where some effects come from. */
export interface Cause extends Occasion {
  /** The roll of the hero's move, or of the spell. */
  move?: MadeMove;
  rolled?: number;
  status?: BorneStatus;
}

function applyToUnit(
  world: World,
  effect: Extract<Effect, { to: Aim }>,
  unit: Entity,
  cause: Cause,
): void {
  const { owner, spell, rolled = 0, status } = cause;
  const scaled = (amount: Amount): number => amountOf(amount, depthOf(world), status?.points);
  const harm = (amount: number): void => {
    const source = owner === undefined ? 'trap' : idOf(world, owner);
    hurt(world, unit, { source, amount, cause: status?.id ?? 'effect' });
  };
  switch (effect.do) {
    case 'spell':
      if (owner === undefined || !spell) return;
      landSpell(world, owner, unit, spell, rolled);
      if (!react(world, owner, unit)) leaveMark(world, owner, unit, spell, effect.marks);
      fireRelics(world, 'cast', { owner, target: unit, spell });
      return fireNature(world, 'spelled', { owner: unit, target: owner, spell });
    case 'damage':
      return harm(scaled(effect));
    case 'wound':
      return harm(shareOfHealth(world, unit, effect.percent));
    case 'heal':
      return heal(world, unit, scaled(effect));
    case 'mend':
      return mend(world, unit, effect.percent);
    case 'status':
      return inflict(world, unit, effect.status, scaled(effect));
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
    default:
      return effect satisfies never;
  }
}

function applyToWorld(world: World, effect: Exclude<Effect, { to: Aim }>, cause: Cause): void {
  const { owner, target, move, status } = cause;
  switch (effect.do) {
    case 'attack':
      if (owner === undefined || target === undefined || !move) return;
      if (!landAttack(world, owner, target, move)) return;
      fireRelics(world, 'attack', { owner, target });
      if (move.high) fireRelics(world, 'high-roll', { owner, target });
      return fireNature(world, 'attacked', { owner: target, target: owner });
    case 'block':
      if (owner === undefined || target === undefined || !move) return;
      raiseBlock(world, owner, target, move.value);
      return fireRelics(world, 'defend', { owner, target });
    case 'rise':
      if (owner !== undefined && !isStanding(world, owner)) rise(world, owner, effect.percent);
      return;
    case 'stamina':
      return changeStamina(world, theHero(world), effect.amount);
    case 'gold':
      return keepStolen(
        world,
        owner,
        changeGold(world, amountOf(effect, depthOf(world), status?.points)),
      );
    case 'revives':
      the(world, world.components.Revives).count += effect.amount;
      return emit(world, { type: 'revives', amount: effect.amount });
    case 'grow':
      return grow(world, theHero(world), effect.stat, effect.amount);
    case 'summon': {
      const newcomer = owner === undefined ? null : summon(world, owner, effect.kind);
      if (newcomer !== null) fireNature(world, 'arrival', { owner: newcomer });
      return;
    }
    case 'leave':
      if (owner !== undefined) leaveBattle(world, owner);
      return;
    case 'escape':
      battleOf(world).escape = 'vanished';
      return;
    case 'reveal-map':
      return revealMap(world);
    case 'lull-packs':
      return putPacksToSleep(world);
    case 'wake-packs':
      return wakePacks(world);
    default:
      return effect satisfies never;
  }
}

export function applyEffects(world: World, effects: readonly Effect[], cause: Cause): void {
  for (const effect of effects) {
    if (!('to' in effect)) applyToWorld(world, effect, cause);
    else
      for (const unit of aimedAt(world, effect.to, cause)) applyToUnit(world, effect, unit, cause);
  }
}

/** Sets off the reaction between a wizard's element and a monster's mark. Returns whether there was one. */
export function react(world: World, wizard: Entity, monster: Entity): boolean {
  const reaction = spendMark(world, wizard, monster);
  if (!reaction) return false;
  applyEffects(world, reaction.effects, { owner: wizard, target: monster });
  fireRelics(world, 'reaction', { owner: wizard, target: monster });
  return true;
}

/** Applies those of a passive's triggers that wait for this moment. Returns whether any did. */
function fire(world: World, { triggers }: Passive, moment: Moment, cause: Cause): boolean {
  if (!triggers) return false;
  const due = triggers.filter(({ on, when }) => on === moment && holds(world, when, cause));
  for (const { effects } of due) applyEffects(world, effects, cause);
  return due.length > 0;
}

export function fireRelics(world: World, moment: PartyMoment, occasion: Occasion): void {
  for (const relic of relicsOf(world)) {
    const before = world.events.length;
    fire(world, world.ruleset.relic(relic), moment, occasion);
    // A relic that found nothing to do is not worth a line in the log.
    if (world.events.length > before)
      world.events.splice(before, 0, { type: 'relic-fired', relic });
  }
}

/** Fires the triggers of a monster's own kind. */
export function fireNature(
  world: World,
  moment: MonsterMoment,
  occasion: Occasion & { owner: Entity },
): void {
  fire(world, kindOf(world, occasion.owner), moment, occasion);
}

/** Returns whether the status had a trigger for this moment. */
export function fireStatus(
  world: World,
  moment: StatusMoment,
  owner: Entity,
  status: BorneStatus,
): boolean {
  return fire(world, status.passive, moment, { owner, status });
}
