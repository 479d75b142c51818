import { emit, spawn, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { BattleResult } from '../../core/events';
import type { DuelSeat, DuelSetup, HeroSetup, Opponent } from '../../core/modes';
import { openBattle } from '../battle/lifecycle';
import { heroParts, rollHero, type RolledHero } from '../heroes';
import { endRun, spawnRun } from '../run';

const system = systemsIn('duel/setup.ts');

export function spawnDuellist(
  world: World,
  seat: DuelSeat,
  name: string,
  hero: RolledHero,
  player: Opponent,
): void {
  spawn(world, seat, name, {
    ...heroParts(world.ruleset, hero),
    Unbounded: {},
    Duellist: { player, dice: hero.dice },
  });
}

export function createDuel(world: World, setup: DuelSetup): void {
  spawnRun(world, setup);
  const make = (seat: DuelSeat, { name, stats }: HeroSetup, player: Opponent): void => {
    const hero = stats ? { ...stats, dice: [] } : rollHero(world.ruleset, setup.seed, seat);
    spawnDuellist(world, seat, name, hero, player);
    emit(world, { type: 'hero-made', unit: seat, name, ...hero });
  };
  make('a', setup.heroes[0], 'human');
  make('b', setup.heroes[1], setup.opponent);
  openBattle(world, { rules: setup.format, monsters: [] });
}

export const judgeDuel = system('judgeDuel', (world, result: BattleResult): void => {
  const outcome = result === 'drawn' ? 'draw' : result === 'won' ? 'a' : 'b';
  endRun(world, { outcome, cause: 'judged', by: null });
});
