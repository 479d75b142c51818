import type { Ruleset } from '../../content/ruleset';
import type { Dice } from '../../core/dice';
import type { DuelFormat, HeroStats } from '../../core/modes';

export interface Duellist extends HeroStats {
  health: number;
  stamina: number;
}

/** All that a duellist knows when choosing. The other side's sealed move is not in it. */
export interface DuelSituation {
  ruleset: Ruleset;
  round: number;
  format: DuelFormat;
  self: Duellist;
  foe: Duellist;
}

export type Tactic = (situation: DuelSituation, dice: Dice) => 'attack' | 'defend';
