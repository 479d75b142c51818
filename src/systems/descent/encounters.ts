import {
  attach,
  despawn,
  each,
  emit,
  entityOf,
  find,
  get,
  has,
  idOf,
  read,
  type Entity,
  type World,
} from '../../components/world';
import type { RulesId } from '../../content/battle-rules';
import { LAST_FLOOR, PACK_HABITS } from '../../content/floors';
import {
  FLEE_GOLD_PERCENT,
  FLEE_STAMINA,
  LAST_STAND_PERCENT,
  VICTORY_STAMINA,
} from '../../content/heroes';
import { CORRIDOR_REACH, terrainOf } from '../../content/terrain';
import { cellAt, type Point } from '../../core/grid';
import { at, sum } from '../../core/lists';
import { isCorridor } from '../../dungeon/paths';
import { deploy } from '../battle/field';
import { closeBattle, openBattle } from '../battle/lifecycle';
import { monsterAtDepth } from '../battle/monsters';
import { fireRelics } from '../effects';
import { percentOf } from '../formulas';
import { gainExperience } from '../levelling';
import { isStanding, livingMonsters, livingWizards, wizards } from '../roster';
import { changeGold } from '../satchel';
import { changeStamina } from '../stamina';
import { raiseWizard } from '../wizards';
import { lookAround } from './sightings';

/** Starts a battle with a pack, on the ground of the cell that was attacked. */
export function engage(world: World, entity: Entity, place: Point): void {
  const { monsters, rank, state } = get(world, entity, 'Pack');
  const { depth, terrain } = read(world, 'floor', 'Floor');
  const rules: RulesId = rank !== 'boss' ? 'pack' : depth < LAST_FLOOR ? 'lair' : 'last-stand';
  if (rules === 'last-stand') {
    for (const wizard of wizards(world)) {
      if (!isStanding(world, wizard)) raiseWizard(world, wizard, LAST_STAND_PERCENT);
    }
  }
  openBattle(world, {
    rules,
    monsters: monsters.map((kind, index) =>
      monsterAtDepth(kind, depth, rank === 'elite' && index === 0),
    ),
    battlefield: {
      ground: terrainOf(cellAt(terrain, place)).ground,
      reach: isCorridor(terrain, place) ? CORRIDOR_REACH : null,
      ambush: state === 'asleep',
      pack: idOf(world, entity),
    },
  });
  const able = livingWizards(world);
  if (able.length === 1 && rules !== 'last-stand') deploy(world, at(able, 0));
}

export function isLastStand(world: World): boolean {
  return read(world, 'battle', 'Battle').rules === 'last-stand';
}

export function fleeCost(world: World): number {
  return percentOf(read(world, 'run', 'Satchel').gold, FLEE_GOLD_PERCENT);
}

/** Ends the battle, and gives the whole party the experience of those who are not coming back. */
function leaveBattlefield(world: World): Entity {
  const pack = entityOf(world, read(world, 'battle', 'Battlefield').pack);
  const beaten = each(world, 'Monster', 'Down').map(
    (monster) => get(world, monster, 'Monster').experience,
  );
  closeBattle(world);
  const amount = sum(beaten);
  if (amount > 0) emit(world, { type: 'experience', amount });
  for (const unit of each(world, 'Growth')) gainExperience(world, unit, amount);
  return pack;
}

export function claimSpoils(world: World): void {
  const pack = leaveBattlefield(world);
  const hero = entityOf(world, 'hero');
  const offer = find(world, pack, 'Offer');
  changeStamina(world, hero, VICTORY_STAMINA);
  changeGold(world, get(world, pack, 'Thing').gold);
  despawn(world, pack);
  fireRelics(world, 'victory', { owner: hero });
  if (offer) attach(world, entityOf(world, 'run'), 'Offer', offer);
  lookAround(world);
}

/** The slain stay slain, and the survivors get their breath back. Smoke hides a flight for free. */
export function breakOff(world: World): void {
  const survivors = livingMonsters(world).filter((monster) => !has(world, monster, 'Summoned'));
  const monsters = survivors.map((monster) => get(world, monster, 'Monster').kind);
  const eliteLives = survivors.some((monster) => has(world, monster, 'Elite'));
  if (read(world, 'battle', 'Battle').escape === 'fled') {
    changeGold(world, -fleeCost(world));
    changeStamina(world, entityOf(world, 'hero'), -FLEE_STAMINA);
  }

  const entity = leaveBattlefield(world);
  const pack = get(world, entity, 'Pack');
  if (monsters.length === 0) despawn(world, entity);
  else if (pack.state === 'guarding')
    Object.assign(pack, { monsters, rank: eliteLives ? 'elite' : 'common' });
  else Object.assign(pack, { monsters, state: 'dazed', timer: PACK_HABITS.dazedTurns });
  lookAround(world);
}
