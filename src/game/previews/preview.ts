import { entityOf, idOf, type Entity, type World } from '../../components/world';
import type { Action } from '../../core/actions';
import type { Range } from '../../core/dice';
import { eventsOf, type DamageEvent, type GameEvent } from '../../core/events';
import { sum } from '../../core/lists';
import { MOVE_OF } from '../../systems/battle/hero-moves';
import { livingMonsters, theHero } from '../../systems/roster';
import { canPay } from '../../systems/stamina';
import { affinityInDoubt } from '../../systems/weaknesses';
import { expected, spreadOf, type Spread } from '../fork/chances';
import { act, type Trial } from '../fork/trial';
import { changesOver, happeningsIn, type Change, type Happening } from './changes';

/** What an action would do at once. The spread is that of its target's damage, or of a plain block. */
export interface Preview extends Spread {
  /** From 0 to 1. For an action with no target, the chance to kill any monster. */
  killChance: number;
  /** The damage to all of the monsters together, and how many of them die. */
  total: Range;
  kills: Range;
  /** The chances that any monster dies, and that any is made to lose its move. */
  anyKillChance: number;
  stopChance: number;
  /** All that it does to anyone, with whatever it sets off. */
  changes: Change[];
  /** A fact that the player has not learned could change these figures. */
  uncertain: boolean;
  becomesRest: boolean;
  /** The monsters are ready for it, which has weakened it. */
  expected: boolean;
  /** The ids of the reactions that it may set off. */
  reactions: string[];
}

export function becomesRest(world: World, { type }: Action): boolean {
  return (
    (type === 'hero-attack' || type === 'hero-defend') &&
    !canPay(world, theHero(world), MOVE_OF[type])
  );
}

/** Tries an action under every roll, and reads what it did from the events that it reported. */
export function preview(trial: Trial, action: Action): Preview | null {
  const { world } = trial;
  const isIdle = (monster: Entity): boolean => world.components.Intent[monster]?.kind === 'idle';
  const movers = livingMonsters(world).filter((monster) => !isIdle(monster));
  const monsters = livingMonsters(world).map((monster) => idOf(world, monster));
  const tried = trial.each(
    (it) => act(it, action),
    (events) => ({
      events,
      stopped: movers.filter(isIdle).map((it): Happening => [idOf(world, it), 'stopped']),
    }),
  );
  const changes = changesOver(
    tried.map(({ chance, value }) => ({
      chance,
      value: [...happeningsIn(value.events), ...value.stopped],
    })),
  );
  if (changes.length === 0 && !(action.type in MOVE_OF)) return null;

  const outcomes = tried.map(({ chance, value }) => ({ chance, value: value.events }));
  const aimed = monsters.filter((id) => 'target' in action && action.target === id);
  const counted = aimed.length > 0 ? aimed : monsters;
  const hitsOn = (ids: string[], events: GameEvent[]): DamageEvent[] =>
    eventsOf(events, 'damage').filter(({ target }) => ids.includes(target));
  const damageTo = (ids: string[]) => (events: GameEvent[]) =>
    sum(hitsOn(ids, events).map(({ amount }) => amount));
  const killsOf = (ids: string[]) => (events: GameEvent[]) =>
    eventsOf(events, 'slain').filter(({ unit }) => ids.includes(unit)).length;
  const blockIn = (events: GameEvent[]): number => eventsOf(events, 'move')[0]?.value ?? 0;

  const all = outcomes.flatMap(({ value }) => value);
  return {
    ...spreadOf(outcomes, action.type === 'hero-defend' ? blockIn : damageTo(counted)),
    killChance: expected(outcomes, (events) => killsOf(counted)(events) > 0),
    total: spreadOf(outcomes, damageTo(monsters)).damage,
    kills: spreadOf(outcomes, killsOf(monsters)).damage,
    anyKillChance: expected(outcomes, (events) => killsOf(monsters)(events) > 0),
    stopChance: expected(tried, ({ stopped }) => stopped.length > 0),
    changes,
    uncertain: hitsOn(monsters, all).some(
      ({ cause, element, target }) =>
        cause === 'spell' && element && affinityInDoubt(world, entityOf(world, target), element),
    ),
    becomesRest: becomesRest(world, action),
    expected: eventsOf(all, 'expected').length > 0,
    reactions: [...new Set(eventsOf(all, 'reaction').map(({ reaction }) => reaction))],
  };
}
