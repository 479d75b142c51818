import { getRelationTargets, hasComponent, query } from 'bitecs';
import { Fighting } from '../../components/relations';
import {
  attach,
  despawn,
  emit,
  entityOf,
  get,
  inOrder,
  sole,
  type Entity,
  type World,
} from '../../components/world';
import type { RulesId } from '../../content/schema/rules';
import { percentOf } from '../../core/figure';
import { cellAt, type Point } from '../../core/grid';
import { at, sum } from '../../core/lists';
import { terrainOf } from '../../core/terrain';
import { isCorridor } from '../../dungeon/paths';
import { deploy } from '../battle/field';
import { closeBattle, openBattle } from '../battle/lifecycle';
import { monsterAtDepth } from '../battle/monsters';
import { battleOf, rulesOf } from '../battle/state';
import { applyEffects, fireParty } from '../effects';
import { gainExperience } from '../levelling';
import { isStanding, livingMonsters, livingWizards, theHero, wizards } from '../roster';
import { runEntity } from '../run';
import { changeGold, satchelOf } from '../satchel';
import { changeStamina } from '../stamina';
import { raiseWizard } from '../wizards';
import { battleNoise, isRoused, raiseAlarm } from './alarm';
import { poolExperience, rewardVictory } from './drafts';
import { allyOf, ployOn } from './posts';
import { floorOf, lookAround } from './sightings';

/** Starts a battle with a pack, on the ground of the cell that was attacked. */
export function engage(world: World, entity: Entity, place: Point): void {
  const { monsters, rank, state, trait } = get(world.components.Pack, entity);
  const { depth, terrain, theme } = floorOf(world);
  const rules: RulesId =
    rank !== 'boss' ? 'pack' : depth < world.ruleset.floors.length ? 'lair' : 'last-stand';
  if (rules === 'last-stand') {
    for (const wizard of wizards(world)) {
      if (!isStanding(world, wizard))
        raiseWizard(world, wizard, world.ruleset.descent.lastStandPercent);
    }
  }
  openBattle(world, {
    rules,
    monsters: monsters.map((kind, index) => {
      const elite = rank === 'elite' && index === 0;
      return {
        ...monsterAtDepth(world.ruleset, kind, depth, elite),
        trait: elite ? trait : undefined,
      };
    }),
    battlefield: {
      ground: terrainOf(cellAt(terrain, place)).ground,
      reach: isCorridor(terrain, place) ? world.ruleset.descent.corridorReach : null,
      ambush: state === 'asleep',
    },
    pack: entity,
  });
  const { watch } = world.ruleset.descent;
  const opening = [
    ...(world.ruleset.regions[theme]?.hazard ?? []),
    ...(watch && isRoused(world) ? watch.rousing : []),
    ...(ployOn(world, entity)?.effects ?? []),
  ];
  applyEffects(world, opening, { owner: theHero(world) });
  const ally = allyOf(world, entity);
  if (watch && ally !== undefined) {
    const kinds = [...get(world.components.Pack, ally).monsters];
    attach(world, entityOf(world, 'battle'), world.components.Reinforcements, {
      kinds,
      round: watch.joining.round,
    });
  }
  const able = livingWizards(world);
  if (able.length === 1 && rules !== 'last-stand') deploy(world, at(able, 0));
}

export function isLastStand(world: World): boolean {
  return battleOf(world).rules === 'last-stand';
}

export function fleeCost(world: World): number {
  return percentOf(satchelOf(world).gold, world.ruleset.descent.fleeing.goldPercent);
}

/** The pack that came to help is left with those of its monsters that never arrived. */
function thinAlly(world: World, pack: Entity): void {
  const { Pack, Reinforcements } = world.components;
  const [ally, waiting] = [allyOf(world, pack), sole(world, Reinforcements)?.kinds];
  if (ally === undefined || !waiting) return;
  if (waiting.length === 0) despawn(world, ally);
  else get(Pack, ally).monsters = [...waiting];
}

/** Ends the battle, and gives the whole party the experience of those who are not coming back. */
function leaveBattlefield(world: World): Entity {
  const { Battlefield, Down, Growth, Monster } = world.components;
  const battle = at([...query(world, [Battlefield])], 0);
  const pack = at(getRelationTargets(world, battle, Fighting), 0);
  const beaten = Array.from(
    query(world, [Monster, Down]),
    (monster) => get(Monster, monster).experience,
  );
  const pooled = rulesOf(world).experience === 'pooled';
  thinAlly(world, pack);
  closeBattle(world);
  if (world.components.Hunter[pack]) return pack;
  raiseAlarm(world, battleNoise(world));
  const amount = sum(beaten);
  if (amount > 0) emit(world, { type: 'experience', amount });
  if (pooled) poolExperience(world, amount);
  else
    for (const unit of inOrder(world, query(world, [Growth]))) gainExperience(world, unit, amount);
  return pack;
}

export function claimSpoils(world: World): void {
  const { Offer, Thing } = world.components;
  const pack = leaveBattlefield(world);
  const hero = theHero(world);
  const [offer, hunter] = [Offer[pack], world.components.Hunter[pack]];
  const ended = get(world.components.Pack, pack).rank === 'boss';
  changeStamina(world, hero, world.ruleset.descent.victoryStamina);
  changeGold(world, get(Thing, pack).gold);
  despawn(world, pack);
  fireParty(world, 'victory', { owner: hero });
  if (ended) applyEffects(world, world.ruleset.descent.watch?.respite ?? [], { owner: hero });
  if (!hunter) rewardVictory(world);
  if (offer) attach(world, runEntity(world), Offer, offer);
  lookAround(world);
}

/** The slain stay slain, and the survivors get their breath back. Smoke hides a flight for free. */
export function breakOff(world: World): void {
  const { Elite, Monster, Pack, Summoned } = world.components;
  const survivors = livingMonsters(world).filter(
    (monster) => !hasComponent(world, monster, Summoned),
  );
  const monsters = survivors.map((monster) => get(Monster, monster).kind);
  const eliteLives = survivors.some((monster) => hasComponent(world, monster, Elite));
  if (battleOf(world).escape === 'fled') {
    changeGold(world, -fleeCost(world));
    changeStamina(world, theHero(world), -world.ruleset.descent.fleeing.stamina);
  }

  const entity = leaveBattlefield(world);
  const pack = get(Pack, entity);
  if (monsters.length === 0 || world.components.Hunter[entity]) despawn(world, entity);
  else if (pack.state === 'guarding' || world.ruleset.descent.watch)
    Object.assign(pack, { monsters, state: 'guarding', rank: eliteLives ? 'elite' : 'common' });
  else
    Object.assign(pack, {
      monsters,
      state: 'dazed',
      timer: world.ruleset.descent.packs.dazedTurns,
    });
  lookAround(world);
}
