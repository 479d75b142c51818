import {
  attach,
  each,
  emit,
  find,
  get,
  has,
  idOf,
  read,
  type Entity,
  type World,
} from '../../components/world';
import { UNDYING_PERCENT } from '../../content/statuses';
import { applyEffects, fireRelics, fireTrait } from '../effects';
import { percentOf } from '../formulas';
import { gainExperience } from '../levelling';
import { isStanding, kindOf, livingMonsters } from '../roster';
import { changeGold } from '../satchel';
import { clearStatuses } from '../statuses';
import { interrupt } from './intents';
import { putDown } from './monsters';
import { rulesOf } from './state';

function riseAgain(world: World, monster: Entity): boolean {
  const statuses = get(world, monster, 'Statuses');
  if (!statuses.undying || has(world, monster, 'Mark')) return false;
  delete statuses.undying;
  const health = get(world, monster, 'Health');
  health.current = Math.max(1, percentOf(health.max, UNDYING_PERCENT));
  emit(world, { type: 'rose', unit: idOf(world, monster), hp: health.current });
  return true;
}

function slay(world: World, monster: Entity): void {
  const { by } = get(world, monster, 'Wound');
  const killer = world.byId.get(by);
  putDown(world, monster);
  emit(world, { type: 'slain', unit: idOf(world, monster), by });

  const stolen = find(world, monster, 'StolenGold');
  if (stolen) changeGold(world, stolen.amount);
  if (!has(world, monster, 'Summoned')) {
    read(world, 'run', 'Tally').kills += 1;
    if (rulesOf(world).experience === 'killer' && killer !== undefined) {
      gainExperience(world, killer, get(world, monster, 'Monster').experience);
    }
    fireRelics(world, 'kill', { owner: killer, target: monster });
  }
  for (const ally of livingMonsters(world)) fireTrait(world, ally, 'ally-death');
  fireTrait(world, monster, 'death');
}

function fall(world: World, unit: Entity): void {
  attach(world, unit, 'Down', {});
  if (has(world, unit, 'Element')) attach(world, unit, 'Falling', {});
  clearStatuses(world, unit);
  emit(world, { type: 'fell', unit: idOf(world, unit) });
}

function advancePhase(world: World, monster: Entity): void {
  const pattern = get(world, monster, 'Pattern');
  const { current, max } = get(world, monster, 'Health');
  const next = kindOf(world, monster).phases?.[pattern.phase];
  if (!next || current * 100 >= max * next.belowPercent) return;
  pattern.phase += 1;
  pattern.moves = 0;
  emit(world, { type: 'phase', unit: idOf(world, monster), phase: pattern.phase });
  applyEffects(world, next.effects, { owner: monster });
  advancePhase(world, monster);
}

function stagger(world: World, monster: Entity): void {
  const percent = kindOf(world, monster).traits?.staggerPercent;
  if (percent === undefined) return;
  if (get(world, monster, 'Wound').thisRound * 100 < get(world, monster, 'Health').max * percent)
    return;
  if (interrupt(world, monster, 'is staggered'))
    emit(world, { type: 'staggered', unit: idOf(world, monster) });
}

/** Deals with everyone who has been hurt. One death can cause another, so it goes on until none does. */
export function settleCasualties(world: World): void {
  let someoneDropped = false;
  for (const unit of each(world, 'Wound')) {
    if (has(world, unit, 'Down')) continue;
    const isMonster = has(world, unit, 'Monster');
    if (!isStanding(world, unit)) {
      someoneDropped = true;
      if (!isMonster) fall(world, unit);
      else if (!riseAgain(world, unit)) slay(world, unit);
    } else if (isMonster) {
      advancePhase(world, unit);
      stagger(world, unit);
    }
  }
  if (someoneDropped) settleCasualties(world);
}
