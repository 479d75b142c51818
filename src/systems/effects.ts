import { emit, idOf, the, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { Reckoning } from '../components/world/tracer';
import { levelOf } from '../content/schema/entries';
import { amountOf, type Aim, type Amount, type Effect } from '../content/vocabulary/effects';
import type { Moment, MonsterMoment, PartyMoment, Passive } from '../content/vocabulary/passives';
import type { Element } from '../core/elements';
import { capped } from '../core/figure';
import { aimedAt } from './aims';
import { landAttack, landSpell, leaveMark, raiseBlock, spendMark } from './battle/hits';
import { soften, taunt } from './battle/intents';
import { changeArmour, keepStolen, leaveBattle, summon } from './battle/monsters';
import { allowsEffect, battleOf, grantTurn, inBattle, rulesOf } from './battle/state';
import { elementIn, holds } from './conditions';
import { comesRound } from './counters';
import { raiseAlarm } from './descent/alarm';
import { putPacksToSleep, revealMap, wakePacks } from './descent/floor-magic';
import { heal, hurt, mend, rise, shareOfHealth, spendStatus } from './health';
import { grow } from './levelling';
import { elementWielded, imbue, mark, spread, unmark } from './marks';
import { growthOf, type Occasion } from './measures';
import { partyPassives, statusesOf, type BorneStatus } from './passives';
import { field, isStanding, kindOf, theHero } from './roster';
import { depthOf } from './run';
import { changeGold, gainItem } from './satchel';
import { changeSlots } from './slots';
import { changeStamina } from './stamina';
import { cleanse, clearStatus, doseOf, foresee, inflict } from './statuses';
import { BOTH_FACTS, learn } from './weaknesses';

/*
 * The one interpreter of effects. Effects set off triggers and triggers have effects, so both are
 * here. What each verb does to the world is in the system that it calls.
 */

const system = systemsIn('effects.ts');

/** Where some effects come from. */
export interface Cause extends Occasion {
  status?: BorneStatus;
  /** The passives whose triggers led here. None fires again from its own effects, so chains end. */
  chain?: readonly Passive[];
}

function amountIn(world: World, amount: Amount, cause: Cause): number {
  const fixed = amountOf(amount, depthOf(world), cause.status?.points);
  return capped(Math.max(Math.min(0, fixed), fixed + growthOf(world, amount, cause)));
}

/** What an expected move makes of an amount. A price is paid in full, and one round stays one. */
const weakened = (amount: number, { force = 100 }: Cause): number =>
  amount > 0 ? Math.ceil((amount * force) / 100) : amount;

/** An effect's damage takes no modifiers, so all there is to tell is where it comes from. */
function harmSum(effect: Effect, base: number, { ability, chain }: Cause): Reckoning {
  const origin = (ability ?? chain?.at(-1))?.name ?? 'an effect';
  const share = effect.do === 'wound' ? `, which takes ${effect.percent}% of full health` : '';
  return { what: 'Damage', from: `from ${origin}${share}`, figure: { base, terms: [] } };
}

function applyToUnit(
  world: World,
  effect: Extract<Effect, { to: Aim }>,
  unit: Entity,
  cause: Cause,
): void {
  const { owner, target, spell, move, status, chain } = cause;
  const scaled = (amount: Amount): number => weakened(amountIn(world, amount, cause), cause);
  const mayMark = cause.force === undefined;
  const harm = (amount: number): void => {
    const source = owner === undefined ? 'trap' : idOf(world, owner);
    if (amount <= 0) return;
    world.tracer?.reckoned({ ...harmSum(effect, amount, cause), to: unit });
    hurt(world, unit, { source, amount, cause: status?.id ?? 'effect' });
  };
  switch (effect.do) {
    case 'attack':
      if (owner === undefined || !move || !landAttack(world, owner, unit, cause, effect.share))
        return;
      fireParty(world, 'attack', { ...cause, target: unit });
      if (move.face >= world.ruleset.heroes.highRoll)
        fireParty(world, 'high-roll', { ...cause, target: unit });
      return fireNature(world, 'attacked', { owner: unit, target: owner, chain });
    case 'spell':
      if (owner === undefined || !spell) return;
      landSpell(world, owner, unit, spell, cause, effect.share);
      if (!react(world, owner, unit, spell.element, levelOf(spell), cause) && mayMark)
        leaveMark(world, owner, unit, spell, effect.marks);
      fireParty(world, 'cast', { ...cause, target: unit });
      return fireNature(world, 'spelled', { owner: unit, target: owner, spell, chain });
    case 'kindle': {
      const element = effect.element ?? elementWielded(world, owner);
      if (owner === undefined || !element) return;
      if (!react(world, owner, unit, element, effect.level, cause) && mayMark)
        mark(world, unit, element);
      return;
    }
    case 'damage':
      return harm(scaled(effect));
    case 'wound':
      return harm(shareOfHealth(world, unit, effect.percent));
    case 'heal':
      return heal(world, unit, scaled(effect), effect.fresh);
    case 'mend':
      return mend(world, unit, effect.percent);
    case 'status': {
      // A rung holds for the party as a relic does, but what it gives is not the party's doing.
      const imposed = world.ruleset.ladder.some((rung) => rung === chain?.at(-1));
      const dose = doseOf(
        world,
        effect.status,
        amountIn(world, effect, cause),
        imposed ? {} : cause,
      );
      return inflict(world, unit, effect.status, weakened(dose, cause));
    }
    case 'clear':
      return clearStatus(world, unit, effect.status);
    case 'spread':
      if (target !== undefined && (effect.status || mayMark))
        spread(world, target, unit, effect.status);
      return;
    case 'unmark':
      return unmark(world, unit);
    case 'taunt':
      return taunt(world, unit);
    case 'soften':
      return soften(world, unit, scaled(effect));
    case 'mark':
      return mayMark ? mark(world, unit, effect.element) : undefined;
    case 'cleanse':
      return cleanse(world, unit);
    case 'armour':
      return changeArmour(world, unit, effect.amount);
    case 'learn':
      return learn(world, unit, BOTH_FACTS);
    case 'slots':
      return changeSlots(world, unit, effect.amount, effect.level);
    default:
      return effect satisfies never;
  }
}

function applyToWorld(world: World, effect: Exclude<Effect, { to: Aim }>, cause: Cause): void {
  const { owner, target, move } = cause;
  switch (effect.do) {
    case 'block':
      if (owner === undefined || target === undefined || !move) return;
      raiseBlock(world, owner, target, move.value);
      return fireParty(world, 'defend', cause);
    case 'rise':
      if (owner !== undefined && !isStanding(world, owner)) rise(world, owner, effect.percent);
      return;
    case 'stamina':
      return changeStamina(world, theHero(world), weakened(amountIn(world, effect, cause), cause));
    case 'rest':
      changeStamina(world, theHero(world), effect.amount);
      return inBattle(world) ? fireParty(world, 'rest', cause) : undefined;
    case 'foresee':
      return foresee(world, theHero(world), effect.status);
    case 'imbue':
      return imbue(world, effect.element ?? elementIn(world, cause));
    case 'encore':
      // A turn cannot be halved, so an expected move gives none. A relic that it sets off still does.
      return cause.ability && cause.force !== undefined ? undefined : grantTurn(world, effect.turn);
    case 'item':
      return gainItem(world, effect.item);
    case 'gold':
      return keepStolen(world, owner, changeGold(world, amountIn(world, effect, cause)));
    case 'revives': {
      const revives = the(world, world.components.Revives);
      revives.count = Math.max(0, capped(revives.count + effect.amount));
      return emit(world, { type: 'revives', amount: effect.amount });
    }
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
      if (inBattle(world) && rulesOf(world).wayOut === 'flee') battleOf(world).escape = 'vanished';
      return;
    case 'alarm':
      emit(world, { type: 'alarm', amount: effect.amount });
      return raiseAlarm(world, effect.amount);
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

export const applyEffects = system(
  'applyEffects',
  (world, effects: readonly Effect[], cause: Cause): void => {
    for (const effect of effects) {
      if (!allowsEffect(world)) return;
      if (!('to' in effect)) {
        if (holds(world, effect.when, cause)) applyToWorld(world, effect, cause);
        continue;
      }
      // Among several monsters each is the target in its turn, unless it is to be given a copy.
      const inTurn = (effect.to === 'monsters' || effect.to === 'others') && effect.do !== 'spread';
      const units = aimedAt(world, effect.to, cause);
      // What is spent on one hit, such as focus, goes to the monster that a sweep was aimed at.
      if (effect.do === 'spell')
        units.sort((a, b) => Number(b === cause.target) - Number(a === cause.target));
      for (const unit of units) {
        const own = inTurn ? { ...cause, target: unit } : cause;
        if (holds(world, effect.when, own)) applyToUnit(world, effect, unit, own);
      }
    }
  },
);

/** Sets off the reaction between an element and a monster's mark. Returns whether there was one. */
export function react(
  world: World,
  owner: Entity,
  target: Entity,
  element: Element,
  level: number,
  { ability, spell, chain }: Cause = {},
): boolean {
  const reaction = spendMark(world, { owner, target, ability, spell }, element, level);
  if (!reaction) return false;
  applyEffects(world, reaction.effects, { owner, target, chain });
  fireParty(world, 'reaction', { owner, target, spell, chain });
  return true;
}

/** Applies those of a passive's triggers that wait for this moment. Returns whether any did. */
function fire(
  world: World,
  passive: Passive,
  moment: Moment,
  cause: Cause,
  relic?: string,
): boolean {
  const { chain = [] } = cause;
  const due = passive.triggers?.filter(
    (trigger) =>
      trigger.on === moment &&
      !chain.includes(passive) &&
      holds(world, trigger.when, cause) &&
      (relic === undefined || comesRound(world, relic, trigger)),
  );
  if (!due?.length) return false;
  const before = world.events.length;
  for (const { effects } of due)
    applyEffects(world, effects, { ...cause, ability: undefined, chain: [...chain, passive] });
  // A relic that found nothing to do is not worth a line in the log.
  if (relic && world.events.length > before)
    world.events.splice(before, 0, { type: 'relic-fired', relic });
  return true;
}

export function fireRelic(world: World, relic: string, moment: PartyMoment, cause: Cause): void {
  fire(world, world.ruleset.relic(relic), moment, cause, relic);
}

/** Fires the statuses that those on the field bear, then the hero's class, then each relic. */
export const fireParty = system('fireParty', (world, moment: PartyMoment, cause: Cause): void => {
  for (const owner of field(world)) {
    const statuses = statusesOf(world, owner);
    fireStatuses(world, moment, { ...cause, owner }, statuses);
    for (const { id, passive, points } of statuses)
      if (passive.spentOn === moment) spendStatus(world, owner, id, points);
  }
  const own = { ...cause, status: undefined };
  for (const { passive, relic } of partyPassives(world)) fire(world, passive, moment, own, relic);
});

/** Fires the triggers of a monster's own kind, and then of the statuses that it bears. */
export const fireNature = system(
  'fireNature',
  (
    world,
    moment: MonsterMoment,
    cause: Cause & { owner: Entity },
    statuses: BorneStatus[] = statusesOf(world, cause.owner),
  ): void => {
    fire(world, kindOf(world, cause.owner), moment, cause);
    fireStatuses(world, moment, cause, statuses);
  },
);

/** Returns whether any of a unit's statuses had a trigger for this moment. */
export function fireStatuses(
  world: World,
  moment: Moment,
  cause: Cause & { owner: Entity },
  statuses = statusesOf(world, cause.owner),
): boolean {
  return (
    statuses.filter((status) => fire(world, status.passive, moment, { ...cause, status })).length >
    0
  );
}
