import { hasComponent } from 'bitecs';
import { attach, detach, emit, idOf, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { Element } from '../core/elements';
import { hinderIntent } from './battle/intents';
import { theHero } from './roster';
import { inflict } from './statuses';

const system = systemsIn('marks.ts');

/** A monster bears one mark at a time, and nobody else bears any. */
export const mark = system('mark', (world, unit: Entity, element: Element): void => {
  const { Mark, Monster } = world.components;
  if (!hasComponent(world, unit, Monster) || Mark[unit]?.element === element) return;
  attach(world, unit, Mark, { element });
  emit(world, { type: 'marked', unit: idOf(world, unit), element });
  hinderIntent(world, unit, world.ruleset.marks[element]);
});

export const unmark = system('unmark', (world, unit: Entity): void => {
  if (!hasComponent(world, unit, world.components.Mark)) return;
  detach(world, unit, world.components.Mark);
  emit(world, { type: 'unmarked', unit: idOf(world, unit) });
});

/** Brings one unit up to another's points of a status, or without a status gives it that one's mark. */
export function spread(world: World, from: Entity, to: Entity, status?: string): void {
  const { Mark, Statuses } = world.components;
  const element = Mark[from]?.element;
  if (!status) return element && mark(world, to, element);
  const [theirs = 0, own = 0] = [from, to].map((unit) => Statuses[unit]?.[status]);
  // Were the points added, a sweep would pass them back and forth, and double them each time.
  const sums = world.ruleset.status(status).stacking === 'sum';
  inflict(world, to, status, sums ? theirs - own : theirs);
}

/** A wizard's own element, or the one that the hero's blade carries. */
export function elementWielded(world: World, unit: Entity | undefined): Element | undefined {
  const { Edge, Element } = world.components;
  return unit === undefined ? undefined : (Element[unit] ?? Edge[unit])?.element;
}

export const imbue = system('imbue', (world, element: Element | undefined): void => {
  const hero = theHero(world);
  if (!element || elementWielded(world, hero) === element) return;
  attach(world, hero, world.components.Edge, { element });
  emit(world, { type: 'imbued', element });
});
