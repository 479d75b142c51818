import type { Components } from '../../components';
import type { Turn } from '../../components/battle';
import { emit, get, query, sole, the, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { BattleRules } from '../../content/schema/rules';
import type { BattleResult } from '../../core/events';
import { capped } from '../../core/figure';
import type { Ground } from '../../core/terrain';
import { preventer } from '../passives';
import {
  benchedWizards,
  duellists,
  field,
  fieldedWizards,
  isStanding,
  livingMonsters,
  partyHero,
} from '../roster';

/** Questions about the battle. The machine's guards are these, so its state follows from the world. */

const system = systemsIn('battle/state.ts');

/** The game's own content comes nowhere near these. They keep a mod's loops from running on. */
const MOST_EFFECTS = 250;
const MOST_TURNS = 10;

/** Each phase of a battle may carry out only so many effects. */
export function beginPhase(world: World): void {
  world.effectsDone = 0;
}

/** Counts one more effect, and says whether it may still happen. */
export function allowsEffect(world: World): boolean {
  return ++world.effectsDone <= MOST_EFFECTS || !inBattle(world);
}

export function inBattle(world: World): boolean {
  return query(world, [world.components.Battle]).length > 0;
}

export function battleOf(world: World): Components['Battle'] {
  return the(world, world.components.Battle);
}

export function rulesOf(world: World): BattleRules {
  return world.ruleset.battles[battleOf(world).rules];
}

export function groundOf(world: World): Ground {
  return sole(world, world.components.Battlefield)?.ground ?? 'stone';
}

/** How much the monsters' blows have grown, in percent. */
export function rageOf(world: World): number {
  const { rules, roundsTowardsRage } = battleOf(world);
  const { calmRounds, ragePercent } = world.ruleset.battles[rules];
  if (calmRounds === null) return 0;
  return capped(Math.max(0, roundsTowardsRage - calmRounds) * ragePercent);
}

/** Who chooses next this round. A wizard who has just fallen loses the turn. */
export function nextTurn(world: World): Turn | null {
  const { turns } = battleOf(world);
  return turns.find((turn) => turn !== 'wizard' || fieldedWizards(world).length > 0) ?? null;
}

/** Gives the hero or the wizard one more turn, if the party is still choosing. */
export const grantTurn = system('grantTurn', (world, turn: 'hero' | 'wizard'): void => {
  const turns = sole(world, world.components.Battle)?.turns ?? [];
  if (turns.length === 0 || turns.length >= MOST_TURNS || livingMonsters(world).length === 0)
    return;
  turns.splice(turn === 'hero' ? 1 : turns.length, 0, turn);
  emit(world, { type: 'encore', turn });
});

export function canDeploy(world: World): boolean {
  return (
    rulesOf(world).wizards === 'one' &&
    fieldedWizards(world).length === 0 &&
    benchedWizards(world).length > 0
  );
}

/** Whether a wizard is to be chosen now, before the monsters have shown anything. */
export function deploysUnseen(world: World): boolean {
  return !rulesOf(world).intentsFirst && canDeploy(world);
}

export function needsDeployment(world: World): boolean {
  return battleOf(world).round === 0 && deploysUnseen(world);
}

export function hasRevive(world: World): boolean {
  return the(world, world.components.Revives).count > 0;
}

/** A fall is put to the player only when there is something to be done about it. */
export function hasFallToAnswer(world: World): boolean {
  return (
    query(world, [world.components.Falling]).length > 0 &&
    (hasRevive(world) || deploysUnseen(world))
  );
}

export function isHeldFast(world: World): boolean {
  return field(world).some((unit) => preventer(world, unit, 'leaving'));
}

export function canFlee(world: World): boolean {
  return rulesOf(world).wayOut === 'flee' && !isHeldFast(world);
}

function duelResult(world: World, { knockout, roundLimit }: BattleRules): BattleResult | null {
  const { round, turns } = battleOf(world);
  const [a = 0, b = 0] = duellists(world).map((hero) => get(world.components.Health, hero).current);
  const over = (knockout && Math.min(a, b) <= 0) || round >= (roundLimit ?? Infinity);
  if (!over || turns.length > 0) return null;
  return a === b ? 'drawn' : a > b ? 'won' : 'lost';
}

function partyIsBeaten(world: World): boolean {
  const hero = partyHero(world);
  if (hero !== undefined) return !isStanding(world, hero);
  return fieldedWizards(world).length === 0 && !canDeploy(world) && !hasFallToAnswer(world);
}

/** How the battle has ended, or `null` while it goes on. */
export function battleResult(world: World): BattleResult | null {
  const { rules: id, escape } = battleOf(world);
  const rules = world.ruleset.battles[id];
  if (rules.turns === 'sealed') return duelResult(world, rules);
  if (partyIsBeaten(world)) return 'lost';
  if (livingMonsters(world).length === 0) return 'won';
  return escape === 'fled' || escape === 'vanished' ? 'fled' : null;
}
