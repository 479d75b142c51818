import { entityOf, get, sole, type Entity, type World } from '../components/world';
import type { Ability, Spell } from '../content/schema/entries';
import type { Amount } from '../content/vocabulary/effects';
import type { Measure, Who } from '../content/vocabulary/measures';
import { eventsOf, type Move } from '../core/events';
import { sum } from '../core/lists';
import { statusesOf } from './passives';
import { livingMonsters, partyHero, theHero } from './roster';

/** A hero's move as it was rolled. */
export interface MadeMove {
  move: Move;
  /** The attribute, the d20 and the modifiers together. It is 0 for a move that rolls no d20. */
  value: number;
  face: number;
  /** What a monster that guards against it takes off, and otherwise 0. */
  guard: number;
}

/** What is going on, as far as a rule can ask about it. */
export interface Occasion {
  /** Who acts, or bears the status. A trap has no owner. */
  owner?: Entity;
  /** Whom they are dealing with. */
  target?: Entity;
  /** What the owner is using, whose own modifiers hold for this occasion. */
  ability?: Ability;
  /** The percent of its usual strength that the ability has, if the monsters expected it. */
  force?: number;
  spell?: Spell;
  /** The roll of the spell. */
  rolled?: number;
  move?: MadeMove;
  /** The hero's, before a move was paid for. */
  stamina?: number;
  amount?: number;
  /** How many events there had been when the ability began. */
  since?: number;
  /** The id of the status that is being given. */
  giving?: string;
}

export function unitCalled(world: World, who: Who, occasion: Occasion): Entity | undefined {
  return who === 'hero' ? partyHero(world) : who === 'self' ? occasion.owner : occasion.target;
}

function lacking(world: World, unit: Entity): number {
  const { current, max } = get(world.components.Health, unit);
  return max - current;
}

function ofTarget(
  world: World,
  fact: 'blow' | 'armour' | 'ailments' | 'harm',
  target: Entity,
): number {
  const { Armour, Intent } = world.components;
  switch (fact) {
    case 'blow':
      return sum(Intent[target]?.blows ?? []);
    case 'armour':
      return Armour[target]?.value ?? 0;
    case 'ailments':
      return statusesOf(world, target).filter(({ passive }) => passive.harmful).length;
    case 'harm':
      return lacking(world, target);
  }
}

/** What has no meaning on an occasion measures 0. */
export function measured(world: World, measure: Measure, occasion: Occasion): number {
  const { Attributes, Battle, Block, Mark, Monster, Satchel, Statuses } = world.components;
  const { move, target } = occasion;
  if (typeof measure !== 'string') {
    const unit = unitCalled(world, measure.on, occasion);
    return unit === undefined ? 0 : (Statuses[unit]?.[measure.status] ?? 0);
  }
  switch (measure) {
    case 'roll':
      return move?.face ?? 0;
    case 'shortfall':
      return move ? world.ruleset.heroes.moves.attack.roll.max - move.face : 0;
    case 'result':
      return move?.value ?? 0;
    case 'stamina':
    case 'amount':
      return occasion[measure] ?? 0;
    case 'dealt': {
      const hits = eventsOf(world.events.slice(occasion.since ?? Infinity), 'damage');
      return sum(hits.map((hit) => (Monster[entityOf(world, hit.target)] ? hit.amount : 0)));
    }
    case 'wounds':
      return lacking(world, theHero(world));
    case 'strength':
    case 'agility':
      return get(Attributes, theHero(world))[measure];
    case 'block':
      return sole(world, Block)?.value ?? 0;
    case 'gold':
      return sole(world, Satchel)?.gold ?? 0;
    case 'round':
      return sole(world, Battle)?.round ?? 0;
    case 'monsters':
      return livingMonsters(world).length;
    case 'marks':
      return livingMonsters(world).filter((monster) => Mark[monster]).length;
    default:
      return target === undefined ? 0 : ofTarget(world, measure, target);
  }
}

/** What an amount or a modifier gains from its measure. */
export function growthOf(world: World, { per, times = 1 }: Amount, occasion: Occasion): number {
  return per ? Math.trunc(measured(world, per, occasion) * times) : 0;
}
