import { despawn, get, inOrder, query, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { ELEMENTS, type Element } from '../../core/elements';
import { partyHero, wizards } from '../roster';
import { runOf } from '../run';
import { recruitWizard } from '../wizards';

const system = systemsIn('descent/party.ts');

export function hasHero(world: World): boolean {
  return partyHero(world) !== undefined;
}

export function heroNameOf(world: World): string {
  const { setup } = runOf(world);
  return setup.mode === 'descent' ? setup.name : '';
}

/** Where the player gives no levels out, a newcomer is as seasoned as the first wizard. */
export function enrol(world: World, element: Element): void {
  const [first] = wizards(world);
  const level = world.ruleset.descent.builds?.wizardLevel;
  const seasoning = first === undefined ? undefined : get(world.components.Level, first);
  recruitWizard(world, element, 'descent-wizard', level ? { level, progress: 0 } : seasoning);
}

/** The wizard whom a floor holds: the one in its plan, unless the party has that one already. */
export function captiveFor(world: World, planned: Element | undefined): Element | undefined {
  return planned && [planned, ...ELEMENTS].find((element) => !world.byId.has(element));
}

export function heldCaptive(world: World): Entity | undefined {
  const { Thing } = world.components;
  return inOrder(world, query(world, [Thing])).find(
    (thing) => get(Thing, thing).kind === 'captive',
  );
}

export const freeCaptive = system('freeCaptive', (world, captive: Entity): void => {
  const element = ELEMENTS.find((each) => each === get(world.components.Thing, captive).what);
  despawn(world, captive);
  if (element) enrol(world, element);
});
