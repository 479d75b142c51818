import { hasComponent } from 'bitecs';
import {
  attach,
  detach,
  emit,
  get,
  idOf,
  query,
  spawn,
  the,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { eliteFamily, type Ruleset } from '../../content/ruleset';
import type { Range } from '../../core/dice';
import type { Arrival } from '../../core/events';
import { capped, percentOf } from '../../core/figure';
import { livingMonsters } from '../roster';
import { depthOf } from '../run';
import { clearStatuses } from '../statuses';
import { dropIntent } from './intents';
import { battleOf, inBattle } from './state';

/** The fallen are listed until the round ends, so a loop of deaths and summons would fill the list. */
const MOST_LISTED = 12;

const system = systemsIn('battle/monsters.ts');

/** A monster about to enter a battle. */
export interface MonsterSpec {
  kind: string;
  level: number;
  hp: number;
  blow: Range;
  armour: number;
  experience: number;
  elite?: boolean;
  /** The status that an elite arrives with. */
  trait?: string;
  /** The statuses that obelisks give it. */
  boons?: readonly string[];
}

/** A kind of monster as it is on one floor of the dungeon. */
export function monsterAtDepth(
  ruleset: Ruleset,
  kind: string,
  depth: number,
  elite = false,
): MonsterSpec {
  const { hp, blow, armour } = ruleset.floor(depth);
  const entry = ruleset.monster(kind);
  const experience = entry.boss ? ruleset.descent.bossExperience : 1;
  const rank = elite ? ruleset.descent.elite : { hpPercent: 100, blowPercent: 100, experience };
  return {
    kind,
    level: depth,
    hp: percentOf(percentOf(hp, entry.hpPercent), rank.hpPercent),
    blow: {
      min: percentOf(blow.min, rank.blowPercent),
      max: percentOf(blow.max, rank.blowPercent),
    },
    armour: armour + (entry.armour ?? 0),
    experience: depth * rank.experience,
    elite,
  };
}

export const spawnMonster = system('spawnMonster', (world, spec: MonsterSpec): Entity => {
  const { Lore, Monster } = world.components;
  const { kind, level, hp, blow, armour, experience, elite, trait, boons = [] } = spec;
  const { kinds } = the(world, Lore);
  if (!kinds.includes(kind)) kinds.push(kind);
  // Twins start at different places in their pattern, so that they do not all wind up at once.
  const twins = livingMonsters(world).filter((other) => get(Monster, other).kind === kind);
  const battle = battleOf(world);
  battle.arrivals += 1;
  return spawn(world, `m${battle.arrivals}`, world.ruleset.monster(kind).name, {
    Monster: { kind, blow: { ...blow }, experience },
    Level: { level, progress: 0 },
    Health: { current: hp, max: hp },
    Armour: { value: armour },
    Pattern: { phase: 0, moves: twins.length % 2 },
    Statuses: Object.fromEntries([...(trait ? [trait] : []), ...boons].map((id) => [id, 1])),
    Elite: trait ? { family: eliteFamily(world.ruleset.status(trait)) } : elite ? {} : undefined,
  });
});

export function arrivalOf(world: World, monster: Entity): Arrival {
  const { Identity, Monster } = world.components;
  const { id, name } = get(Identity, monster);
  return { id, name, kind: get(Monster, monster).kind };
}

/** Summoned monsters give no experience, so nothing is gained by letting a summoner live. */
export const summon = system('summon', (world, summoner: Entity, kind: string): Entity | null => {
  const { ruleset } = world;
  if (!inBattle(world) || query(world, [world.components.Monster]).length >= MOST_LISTED)
    return null;
  if (livingMonsters(world).length >= ruleset.descent.mostMonsters) return null;
  const monster = spawnMonster(world, {
    ...monsterAtDepth(ruleset, kind, depthOf(world)),
    experience: 0,
  });
  attach(world, monster, world.components.Summoned, {});
  emit(world, {
    type: 'summoned',
    source: idOf(world, summoner),
    monster: arrivalOf(world, monster),
  });
  return monster;
});

export const changeArmour = system('changeArmour', (world, unit: Entity, amount: number): void => {
  const armour = world.components.Armour[unit];
  if (!armour) return;
  const before = armour.value;
  armour.value = Math.max(0, capped(before + amount));
  emit(world, { type: 'armour', unit: idOf(world, unit), amount: armour.value - before });
});

/** If it was a monster that made the party's gold change for the worse, it has that gold. */
export function keepStolen(world: World, thief: Entity | undefined, change: number): void {
  const { Monster, StolenGold } = world.components;
  if (change >= 0 || thief === undefined || !hasComponent(world, thief, Monster)) return;
  attach(world, thief, StolenGold, { amount: capped((StolenGold[thief]?.amount ?? 0) - change) });
}

/** Takes a monster out of the fight, leaving it listed. */
export const putDown = system('putDown', (world, monster: Entity): void => {
  const { Down, Health, Mark } = world.components;
  get(Health, monster).current = 0;
  attach(world, monster, Down, {});
  clearStatuses(world, monster);
  dropIntent(world, monster);
  detach(world, monster, Mark);
});

export const leaveBattle = system('leaveBattle', (world, monster: Entity): void => {
  const { Gone, Monster } = world.components;
  if (!hasComponent(world, monster, Monster)) return;
  putDown(world, monster);
  attach(world, monster, Gone, {});
  emit(world, { type: 'left', unit: idOf(world, monster) });
});
