import type { TrackId } from '../content/growth';
import type { Die, Range } from '../core/dice';
import type { Intent, Statuses } from '../core/effects';
import type { Element, Slots } from '../core/elements';
import type { HeroStats, Opponent } from '../core/modes';

/** A component that says something by being there. */
export type Tag = Record<string, never>;

/** What heroes, wizards and monsters are made of. They differ only in which of these they have. */
export interface UnitComponents {
  /** `id` is permanent, unlike bitECS's own. `order` is the order of arrival. */
  Identity: { id: string; name: string; order: number };
  Health: { current: number; max: number };
  Stamina: { current: number; max: number };
  /** Health and stamina have no floor and no cap, as in a Duel. */
  Unbounded: Tag;
  Attributes: HeroStats;
  Level: { level: number; progress: number };
  Growth: { track: TrackId };
  Element: { element: Element };
  SpellSlots: Slots;
  Statuses: Statuses;
  OnField: Tag;
  /** Who hurt it last, and the HP that it has lost this round. */
  Wound: { by: string; thisRound: number };
  /** At 0 HP, and that has been dealt with. */
  Down: Tag;
  /** A wizard whose fall the player has yet to answer. */
  Falling: Tag;

  Duellist: { player: Opponent; dice: Die[] };
  SealedMove: { move: 'attack' | 'defend' };

  Monster: { kind: string; blow: Range; experience: number };
  Armour: { value: number };
  /** Where a monster is in its list of moves. */
  Pattern: { phase: number; moves: number };
  /** Once `locked`, the blows are final, so that nothing changes what the player was shown. */
  Intent: Intent & { spends: boolean; locked: boolean };
  Mark: { element: Element };
  Exposed: { elements: Element[] };
  StolenGold: { amount: number };
  Elite: Tag;
  Summoned: Tag;
  /** Left the battle without being slain. */
  Gone: Tag;
}
