import { getRelationTargets } from 'bitecs';
import { Fighting } from '../../components/relations';
import {
  attach,
  despawn,
  emit,
  entityOf,
  get,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Watch } from '../../content/schema/dungeon';
import { capped, percentOf } from '../../core/figure';
import { at, sum } from '../../core/lists';
import { closeBattle } from '../battle/lifecycle';
import { forgetRumours, spreadRumours } from '../battle/rumours';
import { battleOf, rulesOf } from '../battle/state';
import { applyEffects, fireParty } from '../effects';
import { gainExperience } from '../levelling';
import { isStanding, livingMonsters, theHero, wizards } from '../roster';
import { runEntity } from '../run';
import { changeGold, satchelOf } from '../satchel';
import { changeStamina } from '../stamina';
import { raiseWizard } from '../wizards';
import { battleNoise, raiseAlarm } from './alarm';
import { dismissAlly } from './allies';
import { poolExperience, rewardVictory } from './drafts';
import { shakeOffHunter } from './hunter';
import { crumbleObelisks } from './obelisks';
import { lookAround } from './sightings';

/* What a battle with a pack leaves behind, whether it was won or fled. */

const system = systemsIn('descent/aftermath.ts');

function packFought(world: World): Entity {
  return at(getRelationTargets(world, entityOf(world, 'battle'), Fighting), 0);
}

/** Ends the battle, and gives the whole party the experience of those who are not coming back. */
function leaveBattlefield(world: World, pack: Entity): void {
  const { Down, Growth, Monster } = world.components;
  const beaten = query(world, [Monster, Down]);
  const amount = sum(Array.from(beaten, (monster) => get(Monster, monster).experience));
  const pooled = rulesOf(world).experience === 'pooled';
  dismissAlly(world, pack);
  closeBattle(world);
  spreadRumours(world);
  raiseAlarm(world, battleNoise(world));
  if (amount > 0) emit(world, { type: 'experience', amount });
  if (pooled) poolExperience(world, amount);
  else
    for (const unit of inOrder(world, query(world, [Growth]))) gainExperience(world, unit, amount);
}

/** The fallen share in it, and no word of this battle reaches the next region. */
function takeRespite(world: World, { respite, stairsPercent }: Watch): void {
  const fallen = wizards(world).filter((wizard) => !isStanding(world, wizard));
  if (stairsPercent) for (const wizard of fallen) raiseWizard(world, wizard, stairsPercent);
  applyEffects(world, respite, { owner: theHero(world) });
  forgetRumours(world);
}

export const claimSpoils = system('claimSpoils', (world): void => {
  const { Hunter, Offer, Pack, Thing } = world.components;
  const { victoryStamina, watch } = world.ruleset.descent;
  const [pack, hero] = [packFought(world), theHero(world)];
  if (Hunter[pack]) {
    shakeOffHunter(world, pack, 'won');
    return changeStamina(world, hero, victoryStamina);
  }
  const [offer, { rank }] = [Offer[pack], get(Pack, pack)];
  leaveBattlefield(world, pack);
  changeStamina(world, hero, victoryStamina);
  changeGold(world, get(Thing, pack).gold);
  despawn(world, pack);
  crumbleObelisks(world);
  fireParty(world, 'victory', { owner: hero });
  if (rank === 'boss' && watch) takeRespite(world, watch);
  rewardVictory(world);
  if (offer) attach(world, runEntity(world), Offer, offer);
  lookAround(world);
});

export function fleeCost(world: World): number {
  return percentOf(satchelOf(world).gold, world.ruleset.descent.fleeing.goldPercent);
}

function stashLoot(world: World, pack: Entity): void {
  const { StolenGold, Thing } = world.components;
  const loot = livingMonsters(world).map((monster) => StolenGold[monster]?.amount ?? 0);
  get(Thing, pack).gold = capped(get(Thing, pack).gold + sum(loot));
}

/** The slain stay slain, and the survivors get their breath back. Smoke hides a flight for free. */
export const breakOff = system('breakOff', (world): void => {
  const { Elite, Hunter, Joined, Monster, Pack, Summoned } = world.components;
  const { fleeing, packs, packsKeepLoot, watch } = world.ruleset.descent;
  const survivors = livingMonsters(world).filter((it) => !Summoned[it] && !Joined[it]);
  const monsters = survivors.map((monster) => get(Monster, monster).kind);
  const eliteLives = survivors.some((monster) => Elite[monster]);
  if (battleOf(world).escape === 'fled') {
    changeGold(world, -fleeCost(world));
    changeStamina(world, theHero(world), -fleeing.stamina);
  }

  const entity = packFought(world);
  if (Hunter[entity]) return shakeOffHunter(world, entity, 'fled');
  if (packsKeepLoot) stashLoot(world, entity);
  leaveBattlefield(world, entity);
  const pack = get(Pack, entity);
  if (monsters.length === 0) despawn(world, entity);
  else if (pack.state === 'guarding' || watch)
    Object.assign(pack, { monsters, state: 'guarding', rank: eliteLives ? 'elite' : 'common' });
  else Object.assign(pack, { monsters, state: 'dazed', timer: packs.dazedTurns });
  crumbleObelisks(world);
  lookAround(world);
});
