import { despawn, emit, get, read, type World } from '../../components/world';
import { RIVAL } from '../../content/sites';
import type { BattleResult } from '../../core/events';
import { closeBattle, openBattle } from '../battle/lifecycle';
import { spawnDuellist } from '../duel/setup';
import { depthOf } from '../run';
import { changeGold, gainItem } from '../satchel';
import { heroNameOf } from './party';
import { visitedSite } from './sites';

export function wagerOf(world: World): { stake: number; prize: string } {
  return {
    stake: Math.min(read(world, 'run', 'Satchel').gold, RIVAL.stakePerFloor * depthOf(world)),
    prize: get(world, visitedSite(world), 'Rival').prize,
  };
}

/** The Duel is fought by stand-ins at fresh health, so it cannot touch the hero's own. */
export function acceptChallenge(world: World): void {
  const rival = visitedSite(world);
  const { strength, agility } = get(world, rival, 'Rival');
  spawnDuellist(
    world,
    'a',
    heroNameOf(world),
    { ...read(world, 'hero', 'Attributes'), dice: [] },
    'human',
  );
  spawnDuellist(
    world,
    'b',
    get(world, rival, 'Identity').name,
    { strength, agility, dice: [] },
    'expert',
  );
  openBattle(world, { rules: RIVAL.format, monsters: [] });
}

export function settleWager(world: World, outcome: BattleResult): void {
  const { stake, prize } = wagerOf(world);
  const result = outcome === 'won' || outcome === 'lost' ? outcome : 'drawn';
  closeBattle(world);
  despawn(world, visitedSite(world));
  emit(world, { type: 'duel-settled', result });
  if (result !== 'drawn') changeGold(world, result === 'won' ? stake : -stake);
  if (result === 'won') gainItem(world, prize);
}
