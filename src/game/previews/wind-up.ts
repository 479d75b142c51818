import type { Entity, World } from '../../components/world';
import type { Range } from '../../core/dice';
import { evenly, WalkingDice } from '../../core/every-roll';
import { total } from '../../core/figure';
import { blowDamage } from '../../systems/battle/damage';
import { dropIntent } from '../../systems/battle/intents';
import { queueMonsters } from '../../systems/battle/monster-turns';
import { beginRound } from '../../systems/battle/rounds';
import { battleOf, battleResult } from '../../systems/battle/state';
import { isStanding, livingMonsters } from '../../systems/roster';
import { imagine, NEUTRAL, type Belief } from '../fork/belief';
import { playOutRound } from '../fork/trial';

const isStriking = (world: World, monster: Entity): boolean =>
  world.components.Intent[monster]?.kind === 'strike';

/** Plays on to the next round, for a party that fights on and is not hit. */
function passRound(world: World): void {
  // What the blows do depends on choices still to be made, and one of them might end the battle.
  for (const monster of livingMonsters(world))
    if (isStriking(world, monster)) dropIntent(world, monster);
  // Otherwise the round would count twice towards the monsters' rage.
  battleOf(world).bloodDrawn = true;
  queueMonsters(world);
  playOutRound(world);
  if (battleResult(world) === null) beginRound(world);
}

/**
 * What a blow of this size will come to in so many rounds, on someone with no statuses, if the
 * party leaves the monster alone. The rounds are played, so all that grows or fades in them counts.
 */
export function comingBlow(belief: Belief, id: string, base: Range, rounds: number): Range {
  // It needs a world of its own: a new round clears away the dead, which a trial cannot take back.
  const dice = new WalkingDice(evenly(1));
  const world = imagine(belief, NEUTRAL, () => dice);
  const monster = world.byId.get(id);
  // An animation may still be showing a monster that has left the world.
  if (monster === undefined) return base;
  const sized = (amount: number): number => total(blowDamage(world, monster, undefined, amount));
  const blow = (): Range => ({ min: sized(base.min), max: sized(base.max) });
  const lives = (): boolean => world.byId.has(id) && isStanding(world, monster);
  // An animation may also be showing the wind-up of a monster whose blow is due by now.
  const isWaiting = (): boolean =>
    battleResult(world) === null && lives() && !isStriking(world, monster);
  const now = blow();
  for (let round = 0; round < rounds && isWaiting(); round++) passRound(world);
  return lives() ? blow() : now;
}
