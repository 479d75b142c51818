import type { Range } from '../../core/dice';
import { eventsOf, strippedBy, type GameEvent } from '../../core/events';
import { sum } from '../../core/lists';
import { expected, spreadOf, type Chance } from '../fork/chances';

/** One thing that an action may do to one unit. */
export interface Change {
  unit: string;
  /**
   * `stopped` is a monster that lives, and has lost its move. `encore` is another turn. `stripped` is
   * a status that a monster's new `phase` takes from the party.
   */
  kind:
    | 'damage'
    | 'healed'
    | 'stamina'
    | 'status'
    | 'stripped'
    | 'phase'
    | 'marked'
    | 'taunted'
    | 'softened'
    | 'armour'
    | 'block'
    | 'encore'
    | 'slain'
    | 'rose'
    | 'stopped';
  /** The id of the status, the element of the mark, or whose turn comes again: `hero` or `wizard`. */
  name: string;
  /** In the outcomes in which it happens, which have this `chance`. */
  amount: Range;
  chance: number;
}

/** A change as it came in one outcome. */
export type Happening = [unit: string, kind: Change['kind'], name?: string, amount?: number];

/** Whether an event replaces, spends or removes the mark that a unit bore before it. */
const endsMark = (event: GameEvent, unit: string): boolean =>
  event.type === 'reaction'
    ? event.target === unit
    : (event.type === 'marked' || event.type === 'unmarked') && event.unit === unit;

export function happeningsIn(events: readonly GameEvent[]): Happening[] {
  const stripped = eventsOf(events, 'phase').flatMap((phase) => strippedBy(events, phase));
  return events.flatMap((event, index): Happening[] => {
    switch (event.type) {
      case 'damage':
        return [[event.target, 'damage', '', event.amount]];
      case 'healed':
      case 'stamina':
      case 'softened':
      case 'armour':
        return [[event.unit, event.type, '', event.amount]];
      case 'status': {
        // What the action gave is lost with the rest, so it must not show as a gain.
        const lost = stripped.some((it) => it.unit === event.unit && it.status === event.status);
        return [[event.unit, lost ? 'stripped' : 'status', event.status, event.amount]];
      }
      case 'marked':
        // A monster bears one mark at a time, so only the one that is left is a change.
        return events.slice(index + 1).some((later) => endsMark(later, event.unit))
          ? []
          : [[event.unit, 'marked', event.element]];
      case 'encore':
        return [['hero', 'encore', event.turn]];
      case 'taunted':
      case 'phase':
      case 'slain':
      case 'rose':
        return [[event.unit, event.type]];
      case 'move':
        return event.unit === 'hero' && event.move === 'defend'
          ? [['hero', 'block', '', event.value]]
          : [];
      default:
        return [];
    }
  });
}

/** Adds up the like happenings of each outcome, and gives their range over all of them. */
export function changesOver(outcomes: readonly Chance<Happening[]>[]): Change[] {
  const keyOf = ([unit, kind, name]: Happening): string => `${unit} ${kind} ${name}`;
  const kinds = new Map(
    outcomes.flatMap(({ value }) => value.map((it) => [keyOf(it), it] as const)),
  );
  const changes = Array.from(kinds, ([key, [unit, kind, name = '']]) => {
    const own = outcomes.map(({ chance, value }) => ({
      chance,
      value: value.filter((it) => keyOf(it) === key),
    }));
    const happened = own.filter(({ value }) => value.length > 0);
    const { damage } = spreadOf(happened, (all) => sum(all.map(([, , , amount = 0]) => amount)));
    return { unit, kind, name, amount: damage, chance: expected(own, (all) => all.length > 0) };
  });
  // A status that is given and taken away again is no change.
  return changes.filter(
    ({ kind, amount }) => (kind !== 'status' && kind !== 'stripped') || amount.min || amount.max,
  );
}
