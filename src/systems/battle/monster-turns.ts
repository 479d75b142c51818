import { hasComponent } from 'bitecs';
import { Blocking } from '../../components/relations';
import {
  attach,
  detach,
  emit,
  get,
  idOf,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { blowsIn } from '../../components/world/links';
import { systemsIn } from '../../components/world/system';
import { sum } from '../../core/lists';
import { applyEffects, fireParty } from '../effects';
import { hurt } from '../health';
import { field, isStanding, livingMonsters } from '../roster';
import { settleCasualties } from './casualties';
import { unblocked } from './damage';
import { dropIntent, lockIntent, planMove } from './intents';
import { leaveBattle } from './monsters';
import { beginPhase, rulesOf } from './state';

const system = systemsIn('battle/monster-turns.ts');

/** Lines the monsters up. Where they show intents, a newcomer that has shown none must wait. */
export const queueMonsters = system('queueMonsters', (world): void => {
  const { Intent, Queued } = world.components;
  const { intents } = rulesOf(world);
  for (const monster of livingMonsters(world)) {
    if (hasComponent(world, monster, Intent)) lockIntent(world, monster);
    else if (intents) continue;
    attach(world, monster, Queued, {});
  }
});

function nextAttacker(world: World): Entity | undefined {
  const queue = inOrder(world, query(world, [world.components.Queued]));
  return queue.find((monster) => isStanding(world, monster));
}

/** With nobody left standing on the field, the remaining attacks are lost. */
export function hasAttackerLeft(world: World): boolean {
  return nextAttacker(world) !== undefined && field(world).length > 0;
}

/** The hero's block is shared out over the blows in order, so it stops no more than its value. */
const strike = system('strike', (world, monster: Entity): void => {
  const { Block, Intent } = world.components;
  const source = idOf(world, monster);
  const { effects } = get(Intent, monster);
  const [blocker] = query(world, [Block, Blocking(monster)]);
  let block = blocker === undefined ? 0 : get(Block, blocker).value;
  const blows = blowsIn(world, monster).filter(({ victim }) => isStanding(world, victim));
  const parried = blows.length > 0 && block >= sum(blows.map(({ amount }) => amount));

  for (const { victim, amount: shown } of blows) {
    const amount = unblocked(shown, block);
    const blocked = shown - amount;
    block -= blocked;
    if (amount === 0) {
      emit(world, { type: 'dodged', source, target: idOf(world, victim) });
      continue;
    }
    const wound = hurt(world, victim, {
      source,
      amount,
      cause: 'blow',
      ...(blocked > 0 && { blocked }),
    });
    if (wound > 0) applyEffects(world, effects, { owner: monster, target: victim });
    const moment = hasComponent(world, victim, world.components.Stamina)
      ? 'hero-struck'
      : 'wizard-struck';
    fireParty(world, moment, { owner: victim, target: monster, amount });
  }
  if (parried) fireParty(world, 'parry', { owner: blocker, target: monster, amount: block });
});

/** The next monster in line makes its move. */
export const moveNextMonster = system('moveNextMonster', (world): void => {
  const { Intent, Queued } = world.components;
  const monster = nextAttacker(world);
  if (monster === undefined) return;
  beginPhase(world);
  detach(world, monster, Queued);
  if (!hasComponent(world, monster, Intent)) {
    planMove(world, monster);
    lockIntent(world, monster);
  }

  const { kind, name, effects, spends } = get(Intent, monster);
  emit(world, { type: 'monster-move', unit: idOf(world, monster), kind, name });
  if (kind === 'strike') strike(world, monster);
  else applyEffects(world, effects, { owner: monster });
  dropIntent(world, monster);
  if (spends && isStanding(world, monster)) leaveBattle(world, monster);
  settleCasualties(world);
});
