import { despawn, emit, get, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { BattleResult } from '../../core/events';
import { closeBattle, openBattle } from '../battle/lifecycle';
import { spawnDuellist } from '../duel/setup';
import { theHero } from '../roster';
import { depthOf } from '../run';
import { changeGold, gainItem, satchelOf } from '../satchel';
import { heroNameOf } from './party';
import { visitedSite } from './sites';

const system = systemsIn('descent/rival.ts');

/** A matched rival is the hero's equal as the hero is now, whatever the floor has added. */
export function meetRival(world: World, rival: Entity): void {
  const { Attributes, Rival } = world.components;
  const { strength, agility } = get(Attributes, theHero(world));
  if (world.ruleset.descent.rival.matched) Object.assign(get(Rival, rival), { strength, agility });
}

export function wagerOf(world: World): { stake: number; prize: string } {
  return {
    stake: Math.min(
      satchelOf(world).gold,
      world.ruleset.descent.rival.stakePerFloor * depthOf(world),
    ),
    prize: get(world.components.Rival, visitedSite(world)).prize,
  };
}

/** The Duel is fought by stand-ins at fresh health, so it cannot touch the hero's own. */
export const acceptChallenge = system('acceptChallenge', (world): void => {
  const { Attributes, Identity, Rival } = world.components;
  const rival = visitedSite(world);
  const { strength, agility } = get(Rival, rival);
  spawnDuellist(
    world,
    'a',
    heroNameOf(world),
    { ...get(Attributes, theHero(world)), dice: [] },
    'human',
  );
  spawnDuellist(world, 'b', get(Identity, rival).name, { strength, agility, dice: [] }, 'expert');
  openBattle(world, { rules: 'knockout', monsters: [] });
});

export const settleWager = system('settleWager', (world, outcome: BattleResult): void => {
  const { stake, prize } = wagerOf(world);
  const result = outcome === 'won' || outcome === 'lost' ? outcome : 'drawn';
  closeBattle(world);
  despawn(world, visitedSite(world));
  emit(world, { type: 'duel-settled', result });
  if (result !== 'drawn') changeGold(world, result === 'won' ? stake : -stake);
  if (result === 'won') gainItem(world, prize);
});
