import {
  attach,
  detach,
  emit,
  entityOf,
  get,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { FieldAction } from '../../core/actions';
import type { Element } from '../../core/elements';
import { at, best } from '../../core/lists';
import { applyEffects, fireParty, react } from '../effects';
import { benchedWizards, elementOf, fieldedWizards, livingMonsters, theHero } from '../roster';
import { clearStatuses } from '../statuses';
import { reviveWizard } from '../wizards';
import { redirectBlows } from './intents';
import { battleOf } from './state';

/** Who is on the field: deploying, swapping, and answering a fall. */

const system = systemsIn('battle/field.ts');

export const withdraw = system('withdraw', (world, wizard: Entity): void => {
  const { Falling, OnField } = world.components;
  detach(world, wizard, OnField);
  detach(world, wizard, Falling);
  clearStatuses(world, wizard);
});

export function fallenWizards(world: World): Entity[] {
  return inOrder(world, query(world, [world.components.Falling]));
}

/** The fallen who were not revived leave the field, and the chance to revive them has passed. */
export function carryOffFallen(world: World): void {
  for (const wizard of fallenWizards(world)) withdraw(world, wizard);
}

export const deploy = system('deploy', (world, wizard: Entity): void => {
  carryOffFallen(world);
  attach(world, wizard, world.components.OnField, {});
  emit(world, { type: 'deployed', wizard: elementOf(world, wizard) });
});

/** Whoever comes on takes over the blows that were meant for the wizard who goes. */
function relieve(world: World, outgoing: Entity, incoming: Entity): void {
  withdraw(world, outgoing);
  attach(world, incoming, world.components.OnField, {});
  redirectBlows(world, outgoing, incoming);
}

/** The monsters need someone to aim at, so the healthiest holds the place until the player chooses. */
export const holdPlace = system('holdPlace', (world): void => {
  const bench = benchedWizards(world);
  const holder =
    best(bench, (wizard) => get(world.components.Health, wizard).current) ?? at(bench, 0);
  if (bench.length === 1) return deploy(world, holder);
  attach(world, holder, world.components.OnField, {});
  battleOf(world).turns.unshift('deploy');
});

export const takeField = system('takeField', (world, wizard: Element): void => {
  relieve(world, at(fieldedWizards(world), 0), entityOf(world, wizard));
  emit(world, { type: 'deployed', wizard });
  fireParty(world, 'round-start', { owner: theHero(world) });
});

/** The newcomer's entrance sets off every mark of another element, so a swap can be an attack. */
export const swap = system('swap', (world, element: Element): void => {
  const outgoing = at(fieldedWizards(world), 0);
  const incoming = entityOf(world, element);
  fireParty(world, 'leave', { owner: outgoing });
  relieve(world, outgoing, incoming);
  emit(world, { type: 'swapped', from: elementOf(world, outgoing), wizard: element });
  const { swapLevel, afterSwap = [] } = world.ruleset.wizards;
  for (const monster of livingMonsters(world)) react(world, incoming, monster, element, swapLevel);
  applyEffects(world, afterSwap, { owner: incoming });
  fireParty(world, 'swap', { owner: incoming });
});

export const changeField = system('changeField', (world, action: FieldAction): void => {
  switch (action.type) {
    case 'deploy':
      return deploy(world, entityOf(world, action.wizard));
    case 'revive':
      return reviveWizard(world, entityOf(world, action.wizard));
    case 'decline':
      carryOffFallen(world);
      return emit(world, { type: 'declined' });
  }
});
