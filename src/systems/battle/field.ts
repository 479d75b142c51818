import {
  attach,
  detach,
  each,
  emit,
  entityOf,
  type Entity,
  type World,
} from '../../components/world';
import type { FieldAction } from '../../core/actions';
import type { Element } from '../../core/elements';
import { at } from '../../core/lists';
import { fireRelics } from '../effects';
import { elementOf, fieldedWizards, livingMonsters } from '../roster';
import { clearStatuses } from '../statuses';
import { reviveWizard } from '../wizards';
import { redirectBlows } from './intents';
import { react } from './reactions';

/** Who is on the field: deploying, swapping, and answering a fall. */

export function withdraw(world: World, wizard: Entity): void {
  detach(world, wizard, 'OnField');
  detach(world, wizard, 'Falling');
  clearStatuses(world, wizard);
}

/** The fallen who were not revived leave the field, and the chance to revive them has passed. */
export function carryOffFallen(world: World): void {
  for (const wizard of each(world, 'Falling')) withdraw(world, wizard);
}

export function deploy(world: World, wizard: Entity): void {
  carryOffFallen(world);
  attach(world, wizard, 'OnField', {});
  emit(world, { type: 'deployed', wizard: elementOf(world, wizard) });
}

/** The newcomer's entrance sets off every mark of another element, so a swap can be an attack. */
export function swap(world: World, element: Element): void {
  const outgoing = at(fieldedWizards(world), 0);
  const incoming = entityOf(world, element);
  const from = elementOf(world, outgoing);
  withdraw(world, outgoing);
  attach(world, incoming, 'OnField', {});
  redirectBlows(world, from, element);
  emit(world, { type: 'swapped', from, wizard: element });
  for (const monster of livingMonsters(world)) react(world, incoming, monster);
  fireRelics(world, 'swap', { owner: incoming });
}

export function changeField(world: World, action: FieldAction): void {
  switch (action.type) {
    case 'deploy':
      return deploy(world, entityOf(world, action.wizard));
    case 'revive':
      return reviveWizard(world, entityOf(world, action.wizard));
    case 'decline':
      carryOffFallen(world);
      return emit(world, { type: 'declined' });
  }
}
