import { detach, emit, get, spawn, the, type Entity, type World } from '../components/world';
import { learnSpells } from '../components/world/links';
import { systemsIn } from '../components/world/system';
import type { TrackId } from '../content/schema/rules';
import type { Element } from '../core/elements';
import { shareOfHealth } from './health';
import { levelRow } from './levelling';
import { elementOf } from './roster';
import { refillSlots } from './slots';

const system = systemsIn('wizards.ts');

export const recruitWizard = system(
  'recruitWizard',
  (
    world,
    element: Element,
    track: TrackId,
    { level, progress } = { level: 1, progress: 0 },
  ): Entity => {
    const { maxHp } = levelRow(world.ruleset, track, level);
    const wizard = spawn(world, element, world.ruleset.wizards.names[element], {
      Element: { element },
      Level: { level, progress },
      Growth: { track },
      Health: { current: maxHp, max: maxHp },
      Statuses: {},
    });
    learnSpells(world, wizard);
    refillSlots(world, wizard);
    emit(world, { type: 'joined', wizard: element, level });
    return wizard;
  },
);

/** Puts a wizard on their feet with a share of their maximum HP. */
export function restoreWizard(world: World, wizard: Entity, percent: number): void {
  const { Down, Falling, Health } = world.components;
  get(Health, wizard).current = shareOfHealth(world, wizard, percent);
  detach(world, wizard, Down);
  detach(world, wizard, Falling);
}

/** Like `restoreWizard`, for a fallen wizard's return that the player is told of. */
export const raiseWizard = system('raiseWizard', (world, wizard: Entity, percent: number): void => {
  restoreWizard(world, wizard, percent);
  const hp = get(world.components.Health, wizard).current;
  emit(world, { type: 'revived', wizard: elementOf(world, wizard), hp });
});

/** Spends a revive: full HP, with the slots as they were. */
export const reviveWizard = system('reviveWizard', (world, wizard: Entity): void => {
  the(world, world.components.Revives).count -= 1;
  raiseWizard(world, wizard, 100);
});
