import type { Turn } from '../../components/run';
import {
  despawn,
  detach,
  each,
  emit,
  find,
  get,
  idOf,
  read,
  type Entity,
  type World,
} from '../../components/world';
import { sealBotMoves } from '../duel/rounds';
import { fireTrait } from '../effects';
import { doomDamage, markDamage } from '../formulas';
import { hurt } from '../health';
import { field, isStanding, livingMonsters, standingHero } from '../roster';
import { relicsOf } from '../run';
import { fadeStatuses } from '../statuses';
import { settleCasualties } from './casualties';
import { carryOffFallen } from './field';
import { showIntents } from './intents';
import { rulesOf, sceneOf } from './state';

/** A round in which the party hurt nobody counts twice, so that stalling never pays. */
function stokeRage(world: World): void {
  const battle = read(world, 'battle', 'Battle');
  const before = sceneOf(world).rage;
  battle.heat += battle.bloodDrawn || battle.round === 1 ? 1 : 2;
  battle.bloodDrawn = false;
  const { rage } = sceneOf(world);
  if (rage > before) emit(world, { type: 'enraged', percent: rage });
}

export function beginRound(world: World): void {
  const battle = read(world, 'battle', 'Battle');
  const rules = rulesOf(world);
  battle.round += 1;
  emit(world, { type: 'round-began', round: battle.round });
  for (const unit of each(world, 'Wound')) detach(world, unit, 'Wound');
  if (rules.turns === 'sealed') {
    battle.turns = ['a', 'b'];
    return sealBotMoves(world);
  }

  carryOffFallen(world);
  for (const monster of each(world, 'Summoned', 'Down')) despawn(world, monster);
  battle.turns = [...standingHero(world).map((): Turn => 'hero'), 'wizard'];
  stokeRage(world);
  if (rules.intents) showIntents(world);
}

/** Marks, poison and doom. */
function suffer(world: World, unit: Entity): void {
  const source = idOf(world, unit);
  const statuses = get(world, unit, 'Statuses');
  const element = find(world, unit, 'Mark')?.element;
  const lingering = [
    {
      source: element ?? source,
      cause: 'mark',
      amount: element ? markDamage(element, relicsOf(world)) : 0,
      element,
    },
    { source, cause: 'poison', amount: statuses.poison ?? 0 },
    { source, cause: 'doom', amount: doomDamage(statuses, get(world, unit, 'Health').max) },
  ] as const;
  for (const hit of lingering) {
    if (hit.amount > 0 && isStanding(world, unit)) hurt(world, unit, hit);
  }
}

export function endRound(world: World): void {
  const battle = read(world, 'battle', 'Battle');
  battle.turns = [];
  battle.attackers = [];
  const defended = battle.block !== null;
  battle.block = null;
  if (battle.escape === 'running') {
    battle.escape = 'fled';
    return;
  }
  for (const unit of [...livingMonsters(world), ...field(world)]) {
    suffer(world, unit);
    fadeStatuses(world, unit);
  }
  // Without this, holding off the last monster while the wizard works would always be right.
  if (defended) read(world, 'hero', 'Statuses').winded = 1;
  settleCasualties(world);
  for (const monster of livingMonsters(world)) fireTrait(world, monster, 'round-end');
}
