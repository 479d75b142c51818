import type { Ware } from '../../components/map';
import {
  attach,
  despawn,
  detach,
  each,
  emit,
  entityOf,
  get,
  peek,
  read,
  type Entity,
  type World,
} from '../../components/world';
import { perkOf } from '../../content/relics';
import { CAMP_REST } from '../../content/sites';
import type { Action, ActionOf } from '../../core/actions';
import type { ThingKind } from '../../core/events';
import { at } from '../../core/lists';
import { percentOf } from '../formulas';
import { mend } from '../health';
import { experienceNeeded, gainLevel } from '../levelling';
import { elementOf, isHurt, isStanding, livingParty, livingWizards, wizards } from '../roster';
import { relicsOf } from '../run';
import { changeGold, gainItem, gainRelic } from '../satchel';
import { changeStamina } from '../stamina';
import { raiseWizard } from '../wizards';
import { kindOfThing } from './sightings';

export type CampAction = ActionOf<'camp-rest' | 'camp-train' | 'camp-raise'>;

export function visitedSite(world: World): Entity {
  return at(each(world, 'Visited'), 0);
}

export function visitedKind(world: World): ThingKind | null {
  const [site] = each(world, 'Visited');
  return site === undefined ? null : kindOfThing(world, site);
}

export function leaveSite(world: World): void {
  detach(world, visitedSite(world), 'Visited');
}

export function approachAltar(world: World, altar: Entity): void {
  attach(world, entityOf(world, 'run'), 'Offer', get(world, altar, 'Offer'));
  despawn(world, altar);
}

export function relicOffer(world: World): readonly string[] | undefined {
  return peek(world, 'run', 'Offer')?.relics;
}

export function takeRelic(world: World, relic: string): void {
  detach(world, entityOf(world, 'run'), 'Offer');
  gainRelic(world, relic);
}

/** The merchant's wares, at the prices that this party pays. */
export function waresOf(world: World): Ware[] {
  const percent = 100 - perkOf(relicsOf(world), 'discountPercent');
  return get(world, visitedSite(world), 'Shop').wares.map((ware) => ({
    ...ware,
    price: percentOf(ware.price, percent),
  }));
}

export function shopChoices(world: World): Action[] {
  const { gold } = read(world, 'run', 'Satchel');
  return waresOf(world).flatMap(({ price, sold }, ware): Action[] =>
    !sold && price <= gold ? [{ type: 'buy', ware }] : [],
  );
}

export function buy(world: World, index: number): void {
  const { kind, id, price } = at(waresOf(world), index);
  at(get(world, visitedSite(world), 'Shop').wares, index).sold = true;
  changeGold(world, -price);
  if (kind === 'item') gainItem(world, id);
  else gainRelic(world, id);
}

export function campChoices(world: World): Action[] {
  const stamina = read(world, 'hero', 'Stamina');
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

/** A fire lasts for one choice. */
export function camp(world: World, action: CampAction): void {
  despawn(world, visitedSite(world));
  switch (action.type) {
    case 'camp-rest': {
      const hero = entityOf(world, 'hero');
      emit(world, { type: 'camped', choice: 'rest' });
      mend(world, hero, CAMP_REST.hero);
      for (const wizard of livingWizards(world)) mend(world, wizard, CAMP_REST.wizards);
      return changeStamina(world, hero, get(world, hero, 'Stamina').max);
    }
    case 'camp-train':
      emit(world, { type: 'camped', choice: 'train' });
      return gainLevel(world, entityOf(world, action.wizard));
    case 'camp-raise':
      emit(world, { type: 'camped', choice: 'raise' });
      return raiseWizard(world, entityOf(world, action.wizard), 100);
  }
}
