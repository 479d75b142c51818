import { hasComponent } from 'bitecs';
import { emit, get, idOf, type Entity, type World } from '../components/world';
import { learnSpells } from '../components/world/links';
import { systemsIn } from '../components/world/system';
import type { Ruleset } from '../content/ruleset';
import type { LevelRow, TrackId } from '../content/schema/rules';
import { SLOT_LEVELS } from '../core/elements';
import type { EventOf } from '../core/events';
import { capped } from '../core/figure';
import { at, clamp } from '../core/lists';
import { isStanding } from './roster';
import { fullSlots } from './slots';

const system = systemsIn('levelling.ts');

export function levelRow({ tracks }: Ruleset, track: TrackId, level: number): LevelRow {
  return at(tracks[track], clamp(level, 1, tracks[track].length) - 1);
}

export function rowOf(world: World, unit: Entity): LevelRow {
  const { Growth, Level } = world.components;
  return levelRow(world.ruleset, get(Growth, unit).track, get(Level, unit).level);
}

/** The experience that the next level takes, or `null` at the cap. */
export function experienceNeeded(world: World, unit: Entity): number | null {
  return rowOf(world, unit).needed;
}

/** Spells and slots that a new level unlocks are ready at once. Returns the first new spell. */
function unlockSpells(world: World, wizard: Entity): number | null {
  const { Level, SpellSlots } = world.components;
  for (const slot of SLOT_LEVELS) {
    if (world.ruleset.wizards.slots[slot].needsLevel === get(Level, wizard).level)
      get(SpellSlots, wizard)[slot] = fullSlots(world, wizard)[slot];
  }
  return learnSpells(world, wizard)[0] ?? null;
}

/** A new level adds as much HP as maximum HP. */
export const gainLevel = system('gainLevel', (world, unit: Entity): void => {
  const { Health, Level, SpellSlots } = world.components;
  const level = get(Level, unit);
  const before = rowOf(world, unit);
  level.level += 1;
  const after = rowOf(world, unit);
  if (after.needed === null) level.progress = 0;

  const health = get(Health, unit);
  if (isStanding(world, unit)) health.current += after.maxHp - before.maxHp;
  health.max += after.maxHp - before.maxHp;

  const spell = hasComponent(world, unit, SpellSlots) ? unlockSpells(world, unit) : null;
  emit(world, {
    type: 'level-up',
    unit: idOf(world, unit),
    level: level.level,
    maxHp: health.max,
    spell,
  });

  for (const stat of ['strength', 'agility'] as const) {
    const amount = after[stat];
    if (amount) grow(world, unit, stat, amount);
  }
});

export const gainExperience = system(
  'gainExperience',
  (world, unit: Entity, amount: number): void => {
    const level = get(world.components.Level, unit);
    let needed = experienceNeeded(world, unit);
    if (needed !== null) level.progress += amount;
    while (needed !== null && level.progress >= needed) {
      level.progress -= needed;
      gainLevel(world, unit);
      needed = experienceNeeded(world, unit);
    }
  },
);

export const grow = system(
  'grow',
  (world, hero: Entity, stat: EventOf<'grew'>['stat'], amount: number): void => {
    const { Attributes, Health, Stamina } = world.components;
    if (stat === 'health' || stat === 'stamina') {
      const pool = get(stat === 'health' ? Health : Stamina, hero);
      pool.max = Math.max(1, capped(pool.max + amount));
      pool.current = clamp(pool.current + Math.max(0, amount), 0, pool.max);
    } else {
      get(Attributes, hero)[stat] = Math.max(0, capped(get(Attributes, hero)[stat] + amount));
    }
    emit(world, { type: 'grew', stat, amount });
  },
);
