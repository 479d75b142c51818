import {
  attach,
  detach,
  emit,
  get,
  read,
  spawn,
  type Entity,
  type World,
} from '../components/world';
import type { TrackId } from '../content/growth';
import { WIZARD_NAMES } from '../content/spells';
import type { Element } from '../core/elements';
import { percentOf, slotsFor } from './formulas';
import { levelRow } from './levelling';
import { elementOf } from './roster';
import { relicsOf } from './run';

export function recruitWizard(
  world: World,
  element: Element,
  track: TrackId,
  { level, progress } = { level: 1, progress: 0 },
): Entity {
  const { maxHp } = levelRow(track, level);
  const wizard = spawn(world, element, WIZARD_NAMES[element], {
    Element: { element },
    Level: { level, progress },
    Growth: { track },
    Health: { current: maxHp, max: maxHp },
    Statuses: {},
  });
  refillSlots(world, wizard);
  emit(world, { type: 'joined', wizard: element, level });
  return wizard;
}

export function refillSlots(world: World, wizard: Entity): void {
  const { level } = get(world, wizard, 'Level');
  const relics = relicsOf(world);
  attach(world, wizard, 'SpellSlots', {
    2: slotsFor(2, level, relics),
    3: slotsFor(3, level, relics),
  });
}

/** Puts a wizard on their feet with a share of their maximum HP. */
export function restoreWizard(world: World, wizard: Entity, percent: number): void {
  const health = get(world, wizard, 'Health');
  health.current = percentOf(health.max, percent);
  detach(world, wizard, 'Down');
  detach(world, wizard, 'Falling');
}

/** Like `restoreWizard`, for a fallen wizard's return that the player is told of. */
export function raiseWizard(world: World, wizard: Entity, percent: number): void {
  restoreWizard(world, wizard, percent);
  emit(world, {
    type: 'revived',
    wizard: elementOf(world, wizard),
    hp: get(world, wizard, 'Health').current,
  });
}

/** Spends a revive: full HP, with the slots as they were. */
export function reviveWizard(world: World, wizard: Entity): void {
  read(world, 'run', 'Revives').count -= 1;
  raiseWizard(world, wizard, 100);
}
