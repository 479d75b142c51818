import type { Entity, World } from '../components/world';
import { relicsHeldBy } from '../components/world/links';
import type { Status } from '../content/schema/entries';
import type { Hindrance, Passive } from '../content/vocabulary/passives';
import { at } from '../core/lists';
import { kindOf, partyHero } from './roster';

/** A passive that bears on a unit. Only a status has points. */
export interface Borne {
  passive: Passive;
  points?: number;
}

export interface BorneStatus {
  id: string;
  passive: Status;
  points: number;
}

export function statusesOf(world: World, unit: Entity): BorneStatus[] {
  const borne: BorneStatus[] = [];
  for (const [id, points] of Object.entries(world.components.Statuses[unit] ?? {})) {
    if (points) borne.push({ id, passive: world.ruleset.status(id), points });
  }
  return borne;
}

interface HeldPassive {
  passive: Passive;
  relic?: string;
}

/** The class, the rungs of the difficulty, and then each relic with its id. */
export function partyPassives(world: World): HeldPassive[] {
  const hero = partyHero(world);
  if (hero === undefined) return [];
  const { Class, Difficulty } = world.components;
  const { ruleset } = world;
  const held: HeldPassive[] = Class[hero] ? [{ passive: ruleset.heroClass(Class[hero].id) }] : [];
  const rungs = Math.min(ruleset.ladder.length, Difficulty[hero]?.rung ?? 0);
  for (let rung = 0; rung < rungs; rung++) held.push({ passive: at(ruleset.ladder, rung) });
  for (const relic of relicsHeldBy(world, hero))
    held.push({ passive: ruleset.relic(relic), relic });
  return held;
}

function markAndStatusesOf(world: World, unit: Entity): Borne[] {
  const mark = world.components.Mark[unit];
  const statuses = statusesOf(world, unit);
  return mark ? [{ passive: world.ruleset.marks[mark.element] }, ...statuses] : statuses;
}

/** The hero's class and relics serve the whole party, but have no say in a Duel. */
export function passivesOf(world: World, unit: Entity): Borne[] {
  const { Growth, Monster } = world.components;
  const lasting: Borne[] = [];
  if (Monster[unit]) lasting.push({ passive: kindOf(world, unit) });
  if (Growth[unit]) lasting.push(...partyPassives(world));
  return lasting.concat(markAndStatusesOf(world, unit));
}

/** The passive that keeps a unit from something, if any does. */
export function preventer(world: World, unit: Entity, from: Hindrance): Passive | undefined {
  return passivesOf(world, unit).find(({ passive }) => passive.prevents?.includes(from))?.passive;
}
