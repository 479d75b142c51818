import { emit, get, query, sole, type World } from '../../components/world';
import { capped } from '../../core/figure';
import { keysOf } from '../../core/lists';
import { modified } from '../figures';
import { theHero } from '../roster';

/** Changes the floor's alarm, where it has one. Common packs sleep for as long as it is low. */
export function raiseAlarm(world: World, by: number): void {
  const { Alarm, Pack, Sighting } = world.components;
  const [alarm, marks] = [sole(world, Alarm), world.ruleset.descent.watch?.marks];
  if (!alarm || !marks) return;
  const before = alarm.level;
  alarm.level = Math.max(0, capped(before + by));
  for (const mark of keysOf(marks))
    if (before < marks[mark] && alarm.level >= marks[mark])
      emit(world, { type: 'alarm-marked', mark });
  const asleep = alarm.level < marks.awake;
  if (asleep === before < marks.awake) return;
  for (const entity of query(world, [Pack, Sighting])) {
    const pack = get(Pack, entity);
    if (pack.rank === 'common')
      pack.state = get(Sighting, entity).state = asleep ? 'asleep' : 'guarding';
  }
}

export function isRoused(world: World): boolean {
  const level = sole(world, world.components.Alarm)?.level ?? 0;
  return level >= (world.ruleset.descent.watch?.marks.roused ?? Infinity);
}

export function battleNoise(world: World): number {
  return modified(world, 'noise', world.ruleset.descent.watch?.noise.battle ?? 0, {
    owner: theHero(world),
  });
}
