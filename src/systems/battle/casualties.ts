import { hasComponent } from 'bitecs';
import {
  attach,
  emit,
  get,
  idOf,
  inOrder,
  query,
  the,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { startOf } from '../../content/schema/monsters';
import { applyEffects, fireNature, fireParty, fireStatuses } from '../effects';
import { spendStatus } from '../health';
import { gainExperience } from '../levelling';
import { preventer, statusesOf } from '../passives';
import { isStanding, kindOf, livingMonsters } from '../roster';
import { changeGold } from '../satchel';
import { clearStatuses } from '../statuses';
import { interrupt } from './intents';
import { leaveBattle, putDown } from './monsters';
import { rulesOf } from './state';

const system = systemsIn('battle/casualties.ts');

/** Gives a unit's statuses the chance to save it. Returns whether one did. */
function cheatDeath(world: World, owner: Entity): boolean {
  return statusesOf(world, owner).some((status) => {
    if (fireStatuses(world, 'dying', { owner }, [status]))
      spendStatus(world, owner, status.id, status.points);
    return isStanding(world, owner);
  });
}

const slay = system('slay', (world, monster: Entity): void => {
  const { Growth, Monster, StolenGold, Summoned, Tally, Wound } = world.components;
  const { by } = get(Wound, monster);
  const killer = world.byId.get(by);
  const statuses = statusesOf(world, monster);
  putDown(world, monster);
  emit(world, { type: 'slain', unit: idOf(world, monster), by });

  changeGold(world, StolenGold[monster]?.amount ?? 0);
  if (!hasComponent(world, monster, Summoned)) {
    the(world, Tally).kills += 1;
    if (rulesOf(world).experience === 'killer' && killer !== undefined && Growth[killer])
      gainExperience(world, killer, get(Monster, monster).experience);
    fireParty(world, 'kill', { owner: killer, target: monster });
  }
  if (rulesOf(world).bossesRout && kindOf(world, monster).boss)
    for (const follower of livingMonsters(world)) leaveBattle(world, follower);
  for (const owner of livingMonsters(world)) fireNature(world, 'ally-death', { owner });
  fireNature(world, 'death', { owner: monster }, statuses);
});

const fall = system('fall', (world, unit: Entity): void => {
  const { Down, Element, Falling } = world.components;
  attach(world, unit, Down, {});
  if (hasComponent(world, unit, Element)) attach(world, unit, Falling, {});
  clearStatuses(world, unit);
  emit(world, { type: 'fell', unit: idOf(world, unit) });
  if (hasComponent(world, unit, Element)) fireParty(world, 'fall', { owner: unit });
});

function advancePhase(world: World, monster: Entity): void {
  const { Health, Pattern } = world.components;
  const pattern = get(Pattern, monster);
  const { current, max } = get(Health, monster);
  const { boss, phases } = kindOf(world, monster);
  const next = phases?.[pattern.phase];
  if (!next || current > startOf(next, max)) return;
  pattern.phase += 1;
  const { phasesStrike, afterPhase = [] } = rulesOf(world);
  const skipped = next.moves.findIndex(({ kind }) => kind === 'wind-up') + 1;
  pattern.moves = boss && phasesStrike ? skipped : 0;
  emit(world, { type: 'phase', unit: idOf(world, monster), phase: pattern.phase });
  applyEffects(world, boss ? [...afterPhase, ...next.effects] : next.effects, { owner: monster });
  advancePhase(world, monster);
}

function stagger(world: World, monster: Entity): void {
  const { Health, Wound } = world.components;
  const percent = kindOf(world, monster).staggerPercent ?? Infinity;
  if (get(Wound, monster).thisRound * 100 < get(Health, monster).max * percent) return;
  if (preventer(world, monster, 'stalling') || !interrupt(world, monster, 'is staggered')) return;
  emit(world, { type: 'staggered', unit: idOf(world, monster) });
  applyEffects(world, rulesOf(world).afterStagger ?? [], { owner: monster });
}

/** Deals with everyone who has been hurt. One death can cause another, so it goes on until none does. */
export const settleCasualties = system('settleCasualties', (world): void => {
  const { Down, Monster, Wound } = world.components;
  let someoneDropped = false;
  for (const unit of inOrder(world, query(world, [Wound]))) {
    // An earlier death in this very loop may have taken it out of the battle.
    if (hasComponent(world, unit, Down)) continue;
    const isMonster = hasComponent(world, unit, Monster);
    if (!isStanding(world, unit)) {
      someoneDropped = true;
      if (!cheatDeath(world, unit)) (isMonster ? slay : fall)(world, unit);
    } else if (isMonster) {
      advancePhase(world, unit);
      stagger(world, unit);
    }
  }
  if (someoneDropped) settleCasualties(world);
});
