import type { RulesId } from '../content/battle-rules';
import type { Weakness } from '../content/families';
import type { Ground } from '../content/terrain';
import type { Die } from '../core/dice';
import type { Affinity } from '../core/elements';
import type { Ending, HeroStats, Setup } from '../core/modes';

export type Stream = 'combat' | 'map' | 'opponent';

export interface Knowledge {
  /** `null` until learned. */
  vulnerability: Affinity | null;
  resistance: Affinity | null;
}

export interface Candidate extends HeroStats {
  dice: Die[];
  item: string;
}

/** A duellist's seat, the Descent's hero, or whichever wizard acts. */
export type Turn = 'a' | 'b' | 'hero' | 'wizard';

/** Facts about the whole game, on the entity `run`, and about a battle, on `battle`. */
export interface RunComponents {
  Run: { setup: Setup; step: number; ending: Ending | null };
  /** The state of each random stream. */
  Dice: Record<Stream, number[]>;
  /** The truth, by family. It is never copied into a view. */
  Weaknesses: Record<string, Weakness>;
  /** What the player has learned of it, and the kinds of monster met. */
  Lore: { families: Record<string, Knowledge>; kinds: string[] };
  Revives: { count: number };
  Tally: { battles: number; kills: number };
  /** Which of the Campaign's battles this is, from 1. */
  Stage: { battle: number };
  /** The heroes on offer, until one is picked. */
  Candidates: { heroes: Candidate[] };
  Satchel: { gold: number; hasKey: boolean; items: Record<string, number>; relics: string[] };

  Battle: {
    rules: RulesId;
    round: number;
    /** Who has yet to choose this round, and which monsters have yet to move. */
    turns: Turn[];
    attackers: string[];
    /** How many monsters have entered it, for numbering the next. */
    arrivals: number;
    specialUsed: boolean;
    /** Rounds that count towards the monsters' rage. */
    heat: number;
    /** Whether the party has hurt a monster this round. */
    bloodDrawn: boolean;
    block: { against: string; value: number } | null;
    /** Fleeing is `running` until the round ends. An item makes the party vanish at once. */
    escape: 'running' | 'fled' | 'vanished' | null;
    /** The most that resting can bring the hero's health up to. */
    restLimit: number | null;
  };
  /** Where a battle in the dungeon is fought, and against which pack. */
  Battlefield: { ground: Ground; reach: number | null; ambush: boolean; pack: string };
}
