import type { DuelFormat, HeroStats } from '../../core/modes';
import type { Random } from '../../core/random';

export interface Duellist extends HeroStats {
  health: number;
  stamina: number;
}

/** All that a duellist knows when choosing. The other side's sealed move is not in it. */
export interface DuelSituation {
  round: number;
  format: DuelFormat;
  self: Duellist;
  foe: Duellist;
}

export type Tactic = (situation: DuelSituation, random: Random) => 'attack' | 'defend';
