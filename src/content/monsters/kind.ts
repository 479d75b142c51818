import type { Range } from '../../core/dice';
import type { Effect, IntentKind, MonsterMoment, Traits, Trigger } from '../../core/effects';
import { at } from '../../core/lists';
import type { FamilyId } from '../families';
import type { Described } from '../lookup';

/** `weakest` has the least HP, and `both` is everyone on the field. */
export type StrikeAim = 'hero' | 'wizard' | 'any' | 'weakest' | 'both';

export interface MonsterMove {
  kind: IntentKind;
  /** A verb phrase: "bites", "paws the ground". */
  name: string;
  /** The blow, as a percentage of an ordinary one. */
  strike?: { aim: StrikeAim; percent: number };
  /** On a strike, these follow only a blow that draws blood. */
  effects: readonly Effect[];
  /** The monster is gone afterwards, whether or not the blow lands. */
  spends?: true;
}

export interface Phase {
  /** It begins when HP first drops below this share of the maximum. */
  belowPercent: number;
  /** A verb phrase for the moment that it begins. */
  cry: string;
  effects: readonly Effect[];
  moves: readonly MonsterMove[];
}

export interface MonsterKind extends Described {
  plural: string;
  family: FamilyId;
  /** Where it turns up in packs. `null` is a boss, or one that is only summoned. */
  floors: Range | null;
  /** Compared with an ordinary monster of the floor. */
  hpPercent: number;
  /** On top of the floor's. */
  armour?: number;
  /** Made in this order, round and round. */
  moves: readonly MonsterMove[];
  phases?: readonly Phase[];
  traits?: Traits;
  triggers?: readonly Trigger<MonsterMoment>[];
  /** It helps others, so it never leads a pack. */
  support?: true;
  boss?: true;
}

export type MonsterTable = Readonly<Record<string, MonsterKind>>;

/** The move that a monster in a phase makes after `made` others. Phase 0 is its opening pattern. */
export function moveOf(kind: MonsterKind, phase: number, made: number): MonsterMove {
  const pattern = kind.phases?.[phase - 1]?.moves ?? kind.moves;
  return at(pattern, made % pattern.length);
}
