import { idOf, type Entity, type World } from '../components/world';
import type { Ability } from '../content/schema/entries';
import type { Aim } from '../content/vocabulary/effects';
import type { Occasion } from './measures';
import {
  field,
  fieldedWizards,
  isHurt,
  isStanding,
  kindOf,
  livingMonsters,
  livingParty,
  standingHero,
} from './roster';

/** The units that an effect lands on. Nothing lands on one that is down. */
export function aimedAt(world: World, aim: Aim, { owner, target }: Occasion): Entity[] {
  switch (aim) {
    case 'self':
    case 'target': {
      const unit = aim === 'self' ? owner : target;
      return unit !== undefined && isStanding(world, unit) ? [unit] : [];
    }
    case 'hero':
      return standingHero(world);
    case 'wizard':
      return fieldedWizards(world);
    case 'field':
      return field(world);
    case 'party':
      return livingParty(world);
    case 'monsters':
      return livingMonsters(world);
    case 'others':
      return livingMonsters(world).filter((monster) => monster !== owner && monster !== target);
  }
}

/** The ids of the units that the player may pick as an ability's target. */
export function targetsFor(world: World, { target, effects }: Ability): string[] {
  const candidates = (): Entity[] => {
    switch (target) {
      case undefined:
        return [];
      case 'ally':
        return livingParty(world).filter((ally) => isHurt(world, ally));
      case 'striker':
        return livingMonsters(world).filter((it) => world.components.Intent[it]?.kind === 'strike');
      case 'monster': {
        const monsters = livingMonsters(world);
        if (!effects.some((effect) => effect.do === 'attack')) return monsters;
        const bodyguards = monsters.filter((monster) => kindOf(world, monster).bodyguard);
        return bodyguards.length > 0 ? bodyguards : monsters;
      }
    }
  };
  return candidates().map((unit) => idOf(world, unit));
}
