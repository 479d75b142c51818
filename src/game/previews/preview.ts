import { entityOf, idOf, type World } from '../../components/world';
import type { Action } from '../../core/actions';
import { eventsOf, type DamageEvent, type GameEvent } from '../../core/events';
import { sum } from '../../core/lists';
import { MOVE_OF } from '../../systems/battle/turns';
import { livingMonsters, theHero } from '../../systems/roster';
import { mustRest } from '../../systems/stamina';
import { affinityInDoubt } from '../../systems/weaknesses';
import { expected, spreadOf, type Spread } from '../fork/chances';
import { act, type Trial } from '../fork/trial';

/** What an action would do at once. For `hero-defend`, the spread is that of the block. */
export interface Preview extends Spread {
  /** From 0 to 1. For an action with no target, the chance to kill any monster. */
  killChance: number;
  /** A fact that the player has not learned could change these figures. */
  uncertain: boolean;
  becomesRest: boolean;
  /** The ids of the reactions that it may set off. */
  reactions: string[];
  /** Whether it may leave a monster marked. */
  marks: boolean;
}

export function becomesRest(world: World, { type }: Action): boolean {
  return (
    (type === 'hero-attack' || type === 'hero-defend') &&
    mustRest(world, theHero(world), MOVE_OF[type])
  );
}

/** Tries an action under every roll, and reads what it did from the events that it reported. */
export function preview(trial: Trial, action: Action): Preview | null {
  const { world } = trial;
  const rests = becomesRest(world, action);
  const outcomes = rests
    ? [{ chance: 1, value: [] }]
    : trial.each(
        (it) => act(it, action),
        (events) => events,
      );
  const monsters = livingMonsters(world).map((monster) => idOf(world, monster));
  const aimed = monsters.filter((id) => 'target' in action && action.target === id);
  const counts = (id: string): boolean => (aimed.length > 0 ? aimed : monsters).includes(id);
  const hitsIn = (events: GameEvent[]): DamageEvent[] =>
    eventsOf(events, 'damage').filter(({ target }) => counts(target));
  const amountIn = (events: GameEvent[]): number =>
    action.type === 'hero-defend'
      ? (eventsOf(events, 'move')[0]?.value ?? 0)
      : sum(hitsIn(events).map(({ amount }) => amount));

  const all = outcomes.flatMap(({ value }) => value);
  if (!(action.type in MOVE_OF) && hitsIn(all).length === 0) return null;
  return {
    ...spreadOf(outcomes, amountIn),
    killChance: expected(outcomes, (events) =>
      eventsOf(events, 'slain').some(({ unit }) => counts(unit)),
    ),
    uncertain: hitsIn(all).some(
      ({ cause, element, target }) =>
        cause === 'spell' && element && affinityInDoubt(world, entityOf(world, target), element),
    ),
    becomesRest: rests,
    reactions: [...new Set(eventsOf(all, 'reaction').map(({ reaction }) => reaction))],
    marks: eventsOf(all, 'marked').length > 0,
  };
}
