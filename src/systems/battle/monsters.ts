import {
  attach,
  detach,
  emit,
  get,
  idOf,
  read,
  spawn,
  type Entity,
  type World,
} from '../../components/world';
import { BOSS_EXPERIENCE, ELITE, floorPlan, MOST_MONSTERS } from '../../content/floors';
import { monsterKind } from '../../content/monsters';
import type { Range } from '../../core/dice';
import type { Arrival } from '../../core/events';
import { percentOf } from '../formulas';
import { livingMonsters } from '../roster';
import { depthOf } from '../run';

/** A monster about to enter a battle. */
export interface MonsterSpec {
  kind: string;
  level: number;
  hp: number;
  blow: Range;
  armour: number;
  experience: number;
  elite?: boolean;
}

/** A kind of monster as it is on one floor of the dungeon. */
export function monsterAtDepth(kind: string, depth: number, elite = false): MonsterSpec {
  const { hp, blow, armour } = floorPlan(depth);
  const entry = monsterKind(kind);
  const rank = elite
    ? ELITE
    : { hpPercent: 100, blowPercent: 100, experience: entry.boss ? BOSS_EXPERIENCE : 1 };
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

export function spawnMonster(world: World, spec: MonsterSpec): Entity {
  const { kind, level, hp, blow, armour, experience, elite } = spec;
  const { kinds } = read(world, 'run', 'Lore');
  if (!kinds.includes(kind)) kinds.push(kind);
  // Twins start at different places in their pattern, so that they do not all wind up at once.
  const twins = livingMonsters(world).filter((other) => get(world, other, 'Monster').kind === kind);
  const battle = read(world, 'battle', 'Battle');
  battle.arrivals += 1;
  return spawn(world, `m${battle.arrivals}`, monsterKind(kind).name, {
    Monster: { kind, blow: { ...blow }, experience },
    Level: { level, progress: 0 },
    Health: { current: hp, max: hp },
    Armour: { value: armour },
    Pattern: { phase: 0, moves: twins.length % 2 },
    Statuses: {},
    Elite: elite ? {} : undefined,
  });
}

export function arrivalOf(world: World, monster: Entity): Arrival {
  const { id, name } = get(world, monster, 'Identity');
  return { id, name, kind: get(world, monster, 'Monster').kind };
}

/** Summoned monsters give no experience, so nothing is gained by letting a summoner live. */
export function summon(world: World, summoner: Entity, kind: string): Entity | null {
  if (livingMonsters(world).length >= MOST_MONSTERS) return null;
  const monster = spawnMonster(world, { ...monsterAtDepth(kind, depthOf(world)), experience: 0 });
  attach(world, monster, 'Summoned', {});
  emit(world, {
    type: 'summoned',
    source: idOf(world, summoner),
    monster: arrivalOf(world, monster),
  });
  return monster;
}

/** Takes a monster out of the fight, leaving it listed. */
export function putDown(world: World, monster: Entity): void {
  get(world, monster, 'Health').current = 0;
  attach(world, monster, 'Down', {});
  attach(world, monster, 'Statuses', {});
  detach(world, monster, 'Intent');
  detach(world, monster, 'Mark');
}

export function leaveBattle(world: World, monster: Entity): void {
  putDown(world, monster);
  attach(world, monster, 'Gone', {});
  emit(world, { type: 'left', unit: idOf(world, monster) });
}
