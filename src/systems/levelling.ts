import { emit, find, get, idOf, type Entity, type World } from '../components/world';
import { TRACKS, type LevelRow, type TrackId } from '../content/growth';
import { SPELLS } from '../content/spells';
import { SLOTTED_SPELLS } from '../core/elements';
import { at, clamp } from '../core/lists';
import { slotsFor } from './formulas';
import { isStanding } from './roster';
import { relicsOf } from './run';

export function levelRow(track: TrackId, level: number): LevelRow {
  return at(TRACKS[track], clamp(level, 1, TRACKS[track].length) - 1);
}

function rowOf(world: World, unit: Entity): LevelRow {
  return levelRow(get(world, unit, 'Growth').track, get(world, unit, 'Level').level);
}

/** The experience that the next level takes, or `null` at the cap. */
export function experienceNeeded(world: World, unit: Entity): number | null {
  return rowOf(world, unit).needed;
}

/** A new level adds as much HP as maximum HP, and a spell that it unlocks is ready at once. */
export function gainLevel(world: World, unit: Entity): void {
  const level = get(world, unit, 'Level');
  const before = rowOf(world, unit);
  level.level += 1;
  const after = rowOf(world, unit);
  if (after.needed === null) level.progress = 0;

  const health = get(world, unit, 'Health');
  if (isStanding(world, unit)) health.current += after.maxHp - before.maxHp;
  health.max += after.maxHp - before.maxHp;

  const slots = find(world, unit, 'SpellSlots');
  const spell = slots && SLOTTED_SPELLS.find((each) => SPELLS[each].needsLevel === level.level);
  if (slots && spell) slots[spell] = slotsFor(spell, level.level, relicsOf(world));
  emit(world, {
    type: 'level-up',
    unit: idOf(world, unit),
    level: level.level,
    maxHp: health.max,
    spell: spell ?? null,
  });

  for (const stat of ['strength', 'agility'] as const) {
    const amount = after[stat];
    if (amount) grow(world, unit, stat, amount);
  }
}

export function gainExperience(world: World, unit: Entity, amount: number): void {
  const level = get(world, unit, 'Level');
  let needed = experienceNeeded(world, unit);
  if (needed !== null) level.progress += amount;
  while (needed !== null && level.progress >= needed) {
    level.progress -= needed;
    gainLevel(world, unit);
    needed = experienceNeeded(world, unit);
  }
}

export function grow(
  world: World,
  hero: Entity,
  stat: 'strength' | 'agility' | 'health',
  amount: number,
): void {
  if (stat === 'health') {
    const health = get(world, hero, 'Health');
    health.max += amount;
    health.current += amount;
  } else {
    get(world, hero, 'Attributes')[stat] += amount;
  }
  emit(world, { type: 'grew', stat, amount });
}
