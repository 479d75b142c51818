import type { Turn } from '../../components/run';
import { each, find, get, peek, read, type Entity, type World } from '../../components/world';
import { BATTLE_RULES, type BattleRules } from '../../content/battle-rules';
import type { BattleResult } from '../../core/events';
import { rageAfter, type Foe, type Scene } from '../formulas';
import { benchedWizards, field, fieldedWizards, isStanding, livingMonsters } from '../roster';
import { relicsOf } from '../run';

/** Questions about the battle. The machine's guards are these, so its state follows from the world. */

export function inBattle(world: World): boolean {
  return world.byId.has('battle');
}

export function rulesOf(world: World): BattleRules {
  return BATTLE_RULES[read(world, 'battle', 'Battle').rules];
}

export function sceneOf(world: World): Scene {
  const rules = rulesOf(world);
  return {
    rules,
    relics: relicsOf(world),
    ground: peek(world, 'battle', 'Battlefield')?.ground ?? 'stone',
    rage: rageAfter(read(world, 'battle', 'Battle').heat, rules),
  };
}

export function foeOf(world: World, monster: Entity): Foe {
  return {
    kind: get(world, monster, 'Monster').kind,
    armour: get(world, monster, 'Armour').value,
    mark: find(world, monster, 'Mark')?.element ?? null,
    statuses: get(world, monster, 'Statuses'),
  };
}

/** Who chooses next this round. A wizard who has just fallen loses the turn. */
export function nextTurn(world: World): Turn | null {
  const { turns } = read(world, 'battle', 'Battle');
  return turns.find((turn) => turn !== 'wizard' || fieldedWizards(world).length > 0) ?? null;
}

export function canDeploy(world: World): boolean {
  return (
    rulesOf(world).wizards === 'one' &&
    fieldedWizards(world).length === 0 &&
    benchedWizards(world).length > 0
  );
}

export function needsDeployment(world: World): boolean {
  return read(world, 'battle', 'Battle').round === 0 && canDeploy(world);
}

export function hasRevive(world: World): boolean {
  return read(world, 'run', 'Revives').count > 0;
}

/** A fall is put to the player only when there is something to be done about it. */
export function hasFallToAnswer(world: World): boolean {
  return each(world, 'Falling').length > 0 && (hasRevive(world) || canDeploy(world));
}

export function isSnared(world: World): boolean {
  return field(world).some((unit) => get(world, unit, 'Statuses').snared);
}

export function canFlee(world: World): boolean {
  return rulesOf(world).wayOut === 'flee' && !isSnared(world);
}

function duelResult(world: World, { knockout, roundLimit }: BattleRules): BattleResult | null {
  const { round, turns } = read(world, 'battle', 'Battle');
  const a = read(world, 'a', 'Health').current;
  const b = read(world, 'b', 'Health').current;
  const over = (knockout && Math.min(a, b) <= 0) || round >= (roundLimit ?? Infinity);
  if (!over || turns.length > 0) return null;
  return a === b ? 'drawn' : a > b ? 'won' : 'lost';
}

function partyIsBeaten(world: World): boolean {
  const hero = world.byId.get('hero');
  if (hero !== undefined) return !isStanding(world, hero);
  return fieldedWizards(world).length === 0 && !canDeploy(world) && !hasFallToAnswer(world);
}

/** How the battle has ended, or `null` while it goes on. */
export function battleResult(world: World): BattleResult | null {
  const rules = rulesOf(world);
  if (rules.turns === 'sealed') return duelResult(world, rules);
  if (partyIsBeaten(world)) return 'lost';
  if (livingMonsters(world).length === 0) return 'won';
  const { escape } = read(world, 'battle', 'Battle');
  return escape === 'fled' || escape === 'vanished' ? 'fled' : null;
}
