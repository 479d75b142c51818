import { addComponent, getRelationTargets, query } from 'bitecs';
import * as z from 'zod/mini';
import { attach, entityOf, idOf, inOrder, insert, partsOf, type Entity, type World } from '.';
import { DEFINITIONS, type Parts } from '..';
import { copy } from '../../core/copy';
import { count, list, number, text } from '../../core/schema';
import { Blocking, Facing, Fighting } from '../relations';
import { blockOf, blowsIn, holdRelic, learnSpells, relicsHeldBy } from './links';

/*
 * The form of a world in a run file, which is released and cannot change. It writes links as ids,
 * and has no entities for relics and spells. This is the only file that knows how the two differ.
 */

const { Battle, Battlefield, Satchel, Intent } = DEFINITIONS;

/** The components whose stored shape is not the one in their definition. */
export const STORED_SHAPES = {
  Battle: z.extend(z.omit(Battle.shape, { roundsTowardsRage: true }), {
    heat: count,
    attackers: list(text),
    block: z.nullable(z.object({ against: text, value: number })),
  }),
  Battlefield: z.extend(Battlefield.shape, { pack: text }),
  Satchel: z.extend(Satchel.shape, { relics: list(text) }),
  Intent: z.extend(Intent.shape, { blows: list(z.object({ target: text, amount: number }), 100) }),
};

type Reshaped = { [Name in keyof typeof STORED_SHAPES]?: z.infer<(typeof STORED_SHAPES)[Name]> };
export type StoredParts = Omit<Parts, keyof Reshaped> & Reshaped;

/** A whole world as plain data, under the game's own ids. */
export interface Snapshot {
  entities: Record<string, StoredParts>;
}

function storedBattle(world: World, battle: NonNullable<Parts['Battle']>): Reshaped['Battle'] {
  const { Block, Queued } = world.components;
  const { roundsTowardsRage, ...rest } = battle;
  const [hero] = query(world, [Block]);
  const block = hero === undefined ? null : blockOf(world, hero);
  return {
    ...rest,
    heat: roundsTowardsRage,
    attackers: inOrder(world, query(world, [Queued])).map((monster) => idOf(world, monster)),
    block: block && { against: idOf(world, block.against), value: block.value },
  };
}

/** A copy of one entity, in the stored form. */
export function storedParts(world: World, entity: Entity): StoredParts {
  const { Battle, Battlefield, Satchel, Intent, ...others } = partsOf(world, entity);
  const stored: StoredParts = others;
  // These two are written into the battle's own component.
  delete stored.Block;
  delete stored.Queued;
  if (Battle) stored.Battle = storedBattle(world, Battle);
  if (Battlefield) {
    const [pack] = getRelationTargets(world, entity, Fighting);
    stored.Battlefield = { ...Battlefield, pack: pack === undefined ? '' : idOf(world, pack) };
  }
  if (Satchel) {
    const hero = world.byId.get('hero');
    stored.Satchel = { ...Satchel, relics: hero === undefined ? [] : relicsHeldBy(world, hero) };
  }
  if (Intent) {
    const blows = blowsIn(world, entity).map(({ victim, amount }) => ({
      target: idOf(world, victim),
      amount,
    }));
    stored.Intent = { ...Intent, blows };
  }
  return copy(stored);
}

export function snapshotOf(world: World): Snapshot {
  const entities: Snapshot['entities'] = {};
  world.byId.forEach((entity, id) => (entities[id] = storedParts(world, entity)));
  return { entities };
}

/** Adds the components that hold links, once every entity that they can name is there. */
function link(world: World, entity: Entity, stored: StoredParts): void {
  const { Battle, Battlefield, Block, Intent, Queued, Satchel } = world.components;
  if (stored.Battle) {
    const { heat, attackers, block, ...battle } = stored.Battle;
    attach(world, entity, Battle, { ...battle, roundsTowardsRage: heat });
    for (const id of attackers) attach(world, entityOf(world, id), Queued, {});
    if (block) {
      attach(world, entityOf(world, 'hero'), Block, { value: block.value });
      addComponent(world, entityOf(world, 'hero'), Blocking(entityOf(world, block.against)));
    }
  }
  if (stored.Battlefield) {
    const { pack, ...battlefield } = stored.Battlefield;
    attach(world, entity, Battlefield, battlefield);
    // A fork of a battle leaves the map out, and the pack with it.
    if (world.byId.has(pack)) addComponent(world, entity, Fighting(entityOf(world, pack)));
  }
  if (stored.Satchel) {
    const { relics, ...satchel } = stored.Satchel;
    attach(world, entity, Satchel, satchel);
    for (const relic of relics) holdRelic(world, entityOf(world, 'hero'), relic);
  }
  if (stored.Intent) {
    const { blows } = stored.Intent;
    attach(world, entity, Intent, { ...stored.Intent, blows: blows.map(({ amount }) => amount) });
    for (const { target } of blows) addComponent(world, entity, Facing(entityOf(world, target)));
  }
  if (stored.Element) learnSpells(world, entity);
}

/** Fills an empty world from a snapshot, which is left as it is. */
export function restore(world: World, snapshot: Snapshot): World {
  const unlinked = {
    Battle: undefined,
    Battlefield: undefined,
    Satchel: undefined,
    Intent: undefined,
  };
  Object.values(copy(snapshot.entities))
    .map((stored) => ({ stored, entity: insert(world, { ...stored, ...unlinked }) }))
    .forEach(({ stored, entity }) => link(world, entity, stored));
  return world;
}
