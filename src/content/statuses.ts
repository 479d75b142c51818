import type { StatusId } from '../core/effects';

export interface Status {
  name: string;
  harmful: boolean;
  /** Whether its number drops by one when a round ends. */
  fades: boolean;
  /** Whether a second dose adds to the first. Otherwise the larger stays. */
  stacks: boolean;
}

/** All end with the battle, and a wizard's end on leaving the field. */
export const STATUSES: Readonly<Record<StatusId, Status>> = {
  /** Soaks up that much damage. */
  ward: { name: 'ward', harmful: false, fades: false, stacks: true },
  /** Adds that much to each attack, spell or blow. */
  might: { name: 'might', harmful: false, fades: false, stacks: true },
  /** Rises once, with UNDYING_PERCENT of its HP, unless it is marked when it dies. */
  undying: { name: 'undying', harmful: false, fades: false, stacks: false },
  /** Takes that much damage when a round ends. */
  poison: { name: 'poison', harmful: true, fades: true, stacks: true },
  /** Attacks, spells and blows do WEAK_PERCENT less. */
  weak: { name: 'weak', harmful: true, fades: true, stacks: false },
  /** Takes BRITTLE_PERCENT more from attacks, spells and blows. */
  brittle: { name: 'brittle', harmful: true, fades: true, stacks: false },
  /** A monster loses its move. A boss is made weak instead. */
  stunned: { name: 'stunned', harmful: true, fades: true, stacks: false },
  /** A wizard can cast only level 1 spells. */
  silenced: { name: 'silenced', harmful: true, fades: true, stacks: false },
  /** A wizard cannot swap out, and the party cannot flee. */
  snared: { name: 'snared', harmful: true, fades: true, stacks: false },
  /** Takes DOOM_PERCENT of maximum HP when it runs out. A second dose does not put that off. */
  doom: { name: 'doom', harmful: true, fades: true, stacks: false },
  /** The hero defended last round, and blocks WINDED_PERCENT less in this one. */
  winded: { name: 'winded', harmful: true, fades: true, stacks: false },
};

export const WEAK_PERCENT = 50;
export const BRITTLE_PERCENT = 50;
export const WINDED_PERCENT = 70;
export const DOOM_PERCENT = 60;
export const UNDYING_PERCENT = 50;
