import {
  attach,
  despawn,
  detach,
  each,
  emit,
  entityOf,
  find,
  peek,
  read,
  spawn,
  type Components,
  type World,
} from '../../components/world';
import { BATTLE_RULES, type RulesId } from '../../content/battle-rules';
import type { BattleResult } from '../../core/events';
import type { Ending } from '../../core/modes';
import { fireRelics, fireTrait } from '../effects';
import { livingWizards, wizards } from '../roster';
import { clearStatuses } from '../statuses';
import { refillSlots } from '../wizards';
import { withdraw } from './field';
import { arrivalOf, spawnMonster, type MonsterSpec } from './monsters';

/** All that a mode hands to the battle engine. It gets a `BattleResult` back. */
export interface BattleDescription {
  rules: RulesId;
  monsters: readonly MonsterSpec[];
  battlefield?: Components['Battlefield'];
}

export function openBattle(
  world: World,
  { rules, monsters, battlefield }: BattleDescription,
): void {
  const { turns, wizards: fielded } = BATTLE_RULES[rules];
  const hero = turns === 'in-turn' ? world.byId.get('hero') : undefined;
  spawn(world, 'battle', 'Battle', {
    Battle: {
      rules,
      round: 0,
      turns: [],
      attackers: [],
      arrivals: 0,
      specialUsed: false,
      heat: 0,
      bloodDrawn: false,
      block: null,
      escape: null,
      restLimit: hero === undefined ? null : read(world, 'hero', 'Health').current,
    },
    Battlefield: battlefield,
  });
  for (const wizard of wizards(world)) refillSlots(world, wizard);
  if (fielded === 'all') {
    for (const wizard of livingWizards(world)) attach(world, wizard, 'OnField', {});
  }

  const foes = monsters.map((monster) => spawnMonster(world, monster));
  emit(world, {
    type: 'battle-began',
    monsters: foes.map((monster) => arrivalOf(world, monster)),
    ambush: battlefield?.ambush ?? false,
  });
  for (const monster of foes) fireTrait(world, monster, 'arrival');
  if (hero !== undefined) fireRelics(world, 'battle-start', { owner: hero });
}

export function announceResult(world: World, result: BattleResult): void {
  read(world, 'battle', 'Battle').turns = [];
  if (result === 'won') read(world, 'run', 'Tally').battles += 1;
  emit(world, { type: 'battle-ended', result });
}

/** The ending of a run whose party has been beaten. */
export function slainEnding(world: World): Ending {
  const victim = world.byId.get('hero') ?? each(world, 'Falling')[0];
  const by = victim === undefined ? undefined : find(world, victim, 'Wound')?.by;
  // Poison names its victim as its source.
  const killer = by === 'hero' ? 'poison' : peek(world, by ?? '', 'Identity')?.name;
  return { outcome: 'lost', cause: 'slain', by: killer ?? null };
}

/** Clears away all that belonged to the battle. Wounds, stamina and levels remain. */
export function closeBattle(world: World): void {
  for (const unit of [...each(world, 'Monster'), ...each(world, 'Duellist')]) despawn(world, unit);
  for (const unit of each(world, 'Wound')) detach(world, unit, 'Wound');
  for (const unit of each(world, 'Statuses')) clearStatuses(world, unit);
  for (const wizard of wizards(world)) {
    withdraw(world, wizard);
    refillSlots(world, wizard);
  }
  despawn(world, entityOf(world, 'battle'));
}
