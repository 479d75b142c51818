import type { Ware } from '../../components/map';
import {
  attach,
  despawn,
  detach,
  emit,
  entityOf,
  get,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { holdRelic } from '../../components/world/links';
import { systemsIn } from '../../components/world/system';
import type { Action, ActionOf } from '../../core/actions';
import type { ThingKind } from '../../core/events';
import { total } from '../../core/figure';
import { at } from '../../core/lists';
import { fireRelic } from '../effects';
import { modifiersOf } from '../figures';
import { mend } from '../health';
import { experienceNeeded, gainLevel } from '../levelling';
import {
  elementOf,
  isHurt,
  isStanding,
  livingParty,
  livingWizards,
  theHero,
  wizards,
} from '../roster';
import { runEntity } from '../run';
import { changeGold, gainItem, satchelOf } from '../satchel';
import { changeStamina } from '../stamina';
import { raiseWizard } from '../wizards';
import { kindOfThing } from './sightings';

const system = systemsIn('descent/sites.ts');

export type CampAction = ActionOf<'camp-rest' | 'camp-train' | 'camp-raise'>;

export function visitedSite(world: World): Entity {
  return at([...query(world, [world.components.Visited])], 0);
}

export function visitedKind(world: World): ThingKind | null {
  const [site] = query(world, [world.components.Visited]);
  return site === undefined ? null : kindOfThing(world, site);
}

export const leaveSite = system('leaveSite', (world): void => {
  detach(world, visitedSite(world), world.components.Visited);
});

export const approachAltar = system('approachAltar', (world, altar: Entity): void => {
  const { Offer } = world.components;
  attach(world, runEntity(world), Offer, get(Offer, altar));
  despawn(world, altar);
});

/** Where the relics have run out, there is nothing to choose from, and so no choice. */
export function relicOffer(world: World): readonly string[] | undefined {
  const relics = world.components.Offer[runEntity(world)]?.relics;
  return relics?.length ? relics : undefined;
}

const gainRelic = system('gainRelic', (world, relic: string): void => {
  const owner = theHero(world);
  holdRelic(world, owner, relic);
  emit(world, { type: 'relic-taken', relic });
  fireRelic(world, relic, 'taken', { owner });
});

export const takeRelic = system('takeRelic', (world, relic: string): void => {
  detach(world, runEntity(world), world.components.Offer);
  gainRelic(world, relic);
});

/** The merchant's wares, at the prices that this party pays. */
export function waresOf(world: World): Ware[] {
  const terms = modifiersOf(world, { owner: theHero(world) })('price');
  return get(world.components.Shop, visitedSite(world)).wares.map((ware) => ({
    ...ware,
    price: total({ base: ware.price, terms }),
  }));
}

export function shopChoices(world: World): Action[] {
  const { gold } = satchelOf(world);
  return waresOf(world).flatMap(({ price, sold }, ware): Action[] =>
    !sold && price <= gold ? [{ type: 'buy', ware }] : [],
  );
}

export const buy = system('buy', (world, index: number): void => {
  const { kind, id, price } = at(waresOf(world), index);
  at(get(world.components.Shop, visitedSite(world)).wares, index).sold = true;
  changeGold(world, -price);
  if (kind === 'item') gainItem(world, id);
  else gainRelic(world, id);
});

export function campChoices(world: World): Action[] {
  const stamina = get(world.components.Stamina, theHero(world));
  const weary =
    stamina.current < stamina.max || livingParty(world).some((unit) => isHurt(world, unit));
  return [
    ...(weary ? [{ type: 'camp-rest' } as const] : []),
    ...wizards(world).flatMap((entity): Action[] => {
      const wizard = elementOf(world, entity);
      if (!isStanding(world, entity)) return [{ type: 'camp-raise', wizard }];
      return experienceNeeded(world, entity) === null ? [] : [{ type: 'camp-train', wizard }];
    }),
  ];
}

export function restParty(world: World): void {
  const hero = theHero(world);
  mend(world, hero, world.ruleset.descent.campRest.hero);
  for (const wizard of livingWizards(world))
    mend(world, wizard, world.ruleset.descent.campRest.wizards);
  changeStamina(world, hero, get(world.components.Stamina, hero).max);
}

/** A fire lasts for one choice. */
export const camp = system('camp', (world, action: CampAction): void => {
  despawn(world, visitedSite(world));
  switch (action.type) {
    case 'camp-rest':
      emit(world, { type: 'camped', choice: 'rest' });
      return restParty(world);
    case 'camp-train':
      emit(world, { type: 'camped', choice: 'train' });
      return gainLevel(world, entityOf(world, action.wizard));
    case 'camp-raise':
      emit(world, { type: 'camped', choice: 'raise' });
      return raiseWizard(world, entityOf(world, action.wizard), 100);
  }
});
