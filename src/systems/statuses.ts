import {
  attach,
  detach,
  emit,
  find,
  get,
  has,
  idOf,
  type Entity,
  type World,
} from '../components/world';
import { MARKS } from '../content/reactions';
import { STATUSES } from '../content/statuses';
import type { StatusId, Statuses } from '../core/effects';
import type { Element } from '../core/elements';
import { keysOf } from '../core/lists';
import { failFumbledMove, interrupt } from './battle/intents';
import { kindOf } from './roster';

export function inflict(world: World, unit: Entity, wanted: StatusId, amount: number): void {
  // A boss that could be stunned every other round would never get to show its pattern.
  const unshakable = has(world, unit, 'Monster') && kindOf(world, unit).boss;
  const status = wanted === 'stunned' && unshakable ? 'weak' : wanted;
  const statuses = get(world, unit, 'Statuses');
  const before = statuses[status] ?? 0;
  if (status === 'doom' && before > 0) return;
  statuses[status] = STATUSES[status].stacks ? before + amount : Math.max(before, amount);
  emit(world, { type: 'status', unit: idOf(world, unit), status, amount });
  if (status === 'stunned') interrupt(world, unit, 'is stunned');
}

/** Changes every status of a unit. One that comes to 0 is gone. */
function rewrite(
  world: World,
  unit: Entity,
  change: (id: StatusId, amount: number) => number,
): void {
  const before = get(world, unit, 'Statuses');
  const after: Statuses = {};
  for (const id of keysOf(before)) {
    const amount = change(id, before[id] ?? 0);
    if (amount > 0) after[id] = amount;
  }
  attach(world, unit, 'Statuses', after);
}

export function fadeStatuses(world: World, unit: Entity): void {
  rewrite(world, unit, (id, amount) => (STATUSES[id].fades ? amount - 1 : amount));
}

export function clearStatuses(world: World, unit: Entity): void {
  attach(world, unit, 'Statuses', {});
}

/** Removes what is harmful, a mark included. */
export function cleanse(world: World, unit: Entity): void {
  const harmed = keysOf(get(world, unit, 'Statuses')).some((id) => STATUSES[id].harmful);
  if (!harmed && !has(world, unit, 'Mark')) return;
  rewrite(world, unit, (id, amount) => (STATUSES[id].harmful ? 0 : amount));
  detach(world, unit, 'Mark');
  emit(world, { type: 'cleansed', unit: idOf(world, unit) });
}

/** A monster bears one mark at a time. */
export function mark(world: World, monster: Entity, element: Element): void {
  if (find(world, monster, 'Mark')?.element === element) return;
  attach(world, monster, 'Mark', { element });
  emit(world, { type: 'marked', unit: idOf(world, monster), element });
  if (MARKS[element].fumbles) failFumbledMove(world, monster);
}
