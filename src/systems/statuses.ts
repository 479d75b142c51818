import { hasComponent } from 'bitecs';
import { detach, emit, get, idOf, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import { capped } from '../core/figure';
import { hinderIntent } from './battle/intents';
import { modified } from './figures';
import { spendStatus } from './health';
import type { Occasion } from './measures';
import { preventer, statusesOf, type BorneStatus } from './passives';
import { kindOf } from './roster';
import { roll } from './run';

const system = systemsIn('statuses.ts');

export const inflict = system(
  'inflict',
  (world, unit: Entity, wanted: string, dose: number): void => {
    const { Monster, Statuses } = world.components;
    const kind = hasComponent(world, unit, Monster) ? kindOf(world, unit) : undefined;
    const resists = kind?.boss || kind?.captain || preventer(world, unit, 'stalling');
    const id = (resists && world.ruleset.status(wanted).onBoss) || wanted;
    const status = world.ruleset.status(id);
    const statuses = get(Statuses, unit);
    const before = statuses[id] ?? 0;
    const room = (status.most ?? Infinity) - (status.stacking === 'sum' ? before : 0);
    const amount = Math.min(dose, room);
    if (amount <= 0 || (status.stacking === 'first' && before > 0)) return;
    const [sum, larger] = [capped(before + amount), Math.max(before, amount)];
    statuses[id] = { sum, larger, first: amount, last: amount }[status.stacking];
    emit(world, { type: 'status', unit: idOf(world, unit), status: id, amount });
    hinderIntent(world, unit, status);
  },
);

/** The points that a giver's modifiers make of a dose. They cannot make one out of none. */
export function doseOf(world: World, giving: string, amount: number, { owner }: Occasion): number {
  return amount > 0 ? modified(world, 'dose', amount, { owner, giving }) : 0;
}

export const clearStatus = system('clearStatus', (world, unit: Entity, status: string): void => {
  const points = get(world.components.Statuses, unit)[status];
  if (!points) return;
  spendStatus(world, unit, status, points);
  emit(world, { type: 'status', unit: idOf(world, unit), status, amount: -points });
});

/** Rolls the hero's next d20 now, unless it is known already. */
export function foresee(world: World, hero: Entity, status: string): void {
  if (get(world.components.Statuses, hero)[status]) return;
  inflict(world, hero, status, roll(world, world.ruleset.heroes.moves.attack.roll));
}

export const fadeStatuses = system(
  'fadeStatuses',
  (world, unit: Entity, statuses: readonly BorneStatus[]): void => {
    for (const { id, passive } of statuses) {
      if (passive.fades) spendStatus(world, unit, id, 1);
    }
  },
);

export function clearStatuses(world: World, unit: Entity): void {
  world.components.Statuses[unit] = {};
}

/** Removes what is harmful, a mark included. */
export const cleanse = system('cleanse', (world, unit: Entity): void => {
  const { Mark } = world.components;
  const harmful = statusesOf(world, unit).filter(({ passive }) => passive.harmful);
  if (harmful.length === 0 && !hasComponent(world, unit, Mark)) return;
  for (const { id, points } of harmful) spendStatus(world, unit, id, points);
  detach(world, unit, Mark);
  emit(world, { type: 'cleansed', unit: idOf(world, unit) });
});
