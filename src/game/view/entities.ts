import {
  each,
  forEachComponent,
  get,
  has,
  idOf,
  type ComponentName,
  type Entity,
  type World,
} from '../../components/world';
import { copy } from '../../core/copy';
import { knownPlaceOf } from '../../systems/descent/sightings';
import type { PublicEntity } from '../types';

type Disclosure = 'shown' | 'secret' | ((world: World, entity: Entity) => unknown);

/** Every component must be listed, so a new one cannot be shown by oversight. */
// prettier-ignore
const DISCLOSURE: Readonly<Record<ComponentName, Disclosure>> = {
  Identity: (world, entity) => ({ name: get(world, entity, 'Identity').name }),
  Health: 'shown', Stamina: 'shown', Unbounded: 'shown', Attributes: 'shown', Level: 'shown',
  Growth: 'shown', Element: 'shown', SpellSlots: 'shown', Statuses: 'shown', OnField: 'shown',
  Wound: 'shown', Down: 'shown', Falling: 'shown', Duellist: 'shown', Monster: 'shown',
  Armour: 'shown', Pattern: 'shown', Intent: 'shown', Mark: 'shown', Exposed: 'shown',
  StolenGold: 'shown', Elite: 'shown', Summoned: 'shown', Gone: 'shown', Run: 'shown',
  Lore: 'shown', Revives: 'shown', Tally: 'shown', Stage: 'shown', Satchel: 'shown',
  Battle: 'shown', Battlefield: 'shown', Seen: 'shown', Sighting: 'shown', Visited: 'shown',
  Descending: 'shown', Candidates: 'shown',
  SealedMove: 'secret', Dice: 'secret', Weaknesses: 'secret', Shop: 'secret', Rival: 'secret',
  Offer: (world, entity) => (has(world, entity, 'Run') ? copy(get(world, entity, 'Offer')) : SECRET),
  Floor: (world, entity) => {
    const { depth, theme } = get(world, entity, 'Floor');
    return { depth, theme };
  },
  Memory: (world, entity) => ({ cellsSeen: get(world, entity, 'Memory').rows.join('').replaceAll(' ', '').length }),
  Position: (world, entity) => (has(world, entity, 'Pack') ? SECRET : copy(get(world, entity, 'Position'))),
  Thing: (world, entity) => {
    const { kind, what } = get(world, entity, 'Thing');
    return { kind, what };
  },
  Pack: (world, entity) => {
    const { monsters, rank } = get(world, entity, 'Pack');
    return { monsters: [...monsters], rank };
  },
};

/** Stands in for the data of a component that is there, but not the player's to see. */
const SECRET = 'secret';

export function publicEntities(world: World): PublicEntity[] {
  const known = each(world, 'Identity').filter(
    (entity) => !has(world, entity, 'Thing') || knownPlaceOf(world, entity),
  );
  return known.map((entity) => {
    const components: Record<string, unknown> = {};
    forEachComponent(world, entity, (name, data) => {
      const rule = DISCLOSURE[name];
      components[name] =
        rule === 'shown' ? copy(data) : rule === 'secret' ? SECRET : rule(world, entity);
    });
    return { id: idOf(world, entity), eid: entity, components };
  });
}
