import { hasComponent } from 'bitecs';
import { attach, detach, emit, get, idOf, type Entity, type World } from '../components/world';
import type { Element } from '../core/elements';
import { hinderIntent } from './battle/intents';
import { spendStatus } from './health';
import { statusesOf } from './passives';
import { kindOf } from './roster';

export function inflict(world: World, unit: Entity, wanted: string, amount: number): void {
  const { Monster, Statuses } = world.components;
  const isBoss = hasComponent(world, unit, Monster) && kindOf(world, unit).boss;
  const id = (isBoss && world.ruleset.status(wanted).onBoss) || wanted;
  const status = world.ruleset.status(id);
  const statuses = get(Statuses, unit);
  const before = statuses[id] ?? 0;
  if (amount <= 0 || (status.stacking === 'first' && before > 0)) return;
  statuses[id] = status.stacking === 'sum' ? before + amount : Math.max(before, amount);
  emit(world, { type: 'status', unit: idOf(world, unit), status: id, amount });
  hinderIntent(world, unit, status);
}

export function fadeStatuses(world: World, unit: Entity): void {
  for (const { id, passive } of statusesOf(world, unit)) {
    if (passive.fades) spendStatus(world, unit, id, 1);
  }
}

export function clearStatuses(world: World, unit: Entity): void {
  world.components.Statuses[unit] = {};
}

/** Removes what is harmful, a mark included. */
export function cleanse(world: World, unit: Entity): void {
  const { Mark } = world.components;
  const harmful = statusesOf(world, unit).filter(({ passive }) => passive.harmful);
  if (harmful.length === 0 && !hasComponent(world, unit, Mark)) return;
  for (const { id, points } of harmful) spendStatus(world, unit, id, points);
  detach(world, unit, Mark);
  emit(world, { type: 'cleansed', unit: idOf(world, unit) });
}

/** A monster bears one mark at a time, and nobody else bears any. */
export function mark(world: World, unit: Entity, element: Element): void {
  const { Mark, Monster } = world.components;
  if (!hasComponent(world, unit, Monster) || Mark[unit]?.element === element) return;
  attach(world, unit, Mark, { element });
  emit(world, { type: 'marked', unit: idOf(world, unit), element });
  hinderIntent(world, unit, world.ruleset.marks[element]);
}
