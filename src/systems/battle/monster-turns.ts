import {
  detach,
  emit,
  entityOf,
  get,
  has,
  idOf,
  read,
  type Entity,
  type World,
} from '../../components/world';
import type { Blow } from '../../core/effects';
import { applyEffects, fireRelics } from '../effects';
import { unblocked } from '../formulas';
import { hurt } from '../health';
import { field, isStanding, livingMonsters } from '../roster';
import { settleCasualties } from './casualties';
import { lockIntent, planMove } from './intents';
import { leaveBattle } from './monsters';
import { rulesOf } from './state';

/** Lines the monsters up. Where they show intents, a newcomer that has shown none must wait. */
export function queueMonsters(world: World): void {
  const { intents } = rulesOf(world);
  const movers = livingMonsters(world).filter(
    (monster) => !intents || has(world, monster, 'Intent'),
  );
  for (const monster of movers) lockIntent(world, monster);
  read(world, 'battle', 'Battle').attackers = movers.map((monster) => idOf(world, monster));
}

function nextAttacker(world: World): string | undefined {
  return read(world, 'battle', 'Battle').attackers.find((id) =>
    isStanding(world, entityOf(world, id)),
  );
}

/** With nobody left standing on the field, the remaining attacks are lost. */
export function hasAttackerLeft(world: World): boolean {
  return nextAttacker(world) !== undefined && field(world).length > 0;
}

/** The hero's block is shared out over the blows in order, so it stops no more than its value. */
export function afterBlock(blows: readonly Blow[], block: number): Blow[] {
  let left = block;
  return blows.map(({ target, amount }) => {
    const through = unblocked(amount, left);
    left -= amount - through;
    return { target, amount: through };
  });
}

function strike(world: World, monster: Entity): void {
  const source = idOf(world, monster);
  const { effects, blows: shown } = get(world, monster, 'Intent');
  const { block } = read(world, 'battle', 'Battle');
  const blows = shown.filter((blow) => isStanding(world, entityOf(world, blow.target)));
  const landed = afterBlock(blows, block?.against === source ? block.value : 0);

  landed.forEach(({ target, amount }, index) => {
    if (amount === 0) return emit(world, { type: 'dodged', source, target });
    const victim = entityOf(world, target);
    const blocked = (blows[index]?.amount ?? 0) - amount;
    const drawn = hurt(world, victim, {
      source,
      amount,
      cause: 'blow',
      ...(blocked > 0 && { blocked }),
    });
    if (drawn > 0) applyEffects(world, effects, { owner: monster, target: victim });
  });
  if (landed.length > 0 && landed.every((blow) => blow.amount === 0)) {
    fireRelics(world, 'parry', { owner: entityOf(world, 'hero'), target: monster });
  }
}

/** The next monster in line makes its move. */
export function moveNextMonster(world: World): void {
  const battle = read(world, 'battle', 'Battle');
  const unit = nextAttacker(world);
  if (unit === undefined) return;
  battle.attackers = battle.attackers.filter((id) => id !== unit);
  const monster = entityOf(world, unit);
  if (!has(world, monster, 'Intent')) {
    planMove(world, monster);
    lockIntent(world, monster);
  }

  const { kind, name, effects, spends } = get(world, monster, 'Intent');
  emit(world, { type: 'monster-move', unit, kind, name });
  if (kind === 'strike') strike(world, monster);
  else applyEffects(world, effects, { owner: monster });
  detach(world, monster, 'Intent');
  if (spends && isStanding(world, monster)) leaveBattle(world, monster);
  settleCasualties(world);
}
