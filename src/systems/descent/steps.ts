import {
  attach,
  despawn,
  emit,
  get,
  idOf,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { noiseAt } from '../../content/noise';
import type { EventOf, StopReason, ThingKind } from '../../core/events';
import { bearing, cellAt, samePoint, withCell, type Point } from '../../core/grid';
import { applyEffects } from '../effects';
import { changeGold, gainItem, satchelOf } from '../satchel';
import { raiseAlarm } from './alarm';
import { engage } from './encounters';
import { dueHunter } from './hunter';
import { breakObelisk } from './obelisks';
import { movePacks, openDoorAt } from './packs';
import { freeCaptive } from './party';
import { listenerAt } from './posts';
import { meetRival } from './rival';
import { knownStairs } from './routes';
import {
  floorOf,
  kindOfThing,
  lookAround,
  packAt,
  partyPosition,
  sightOf,
  thingsAt,
} from './sightings';
import { approachAltar } from './sites';

/** One turn on the map: the party's step, what it steps on, the packs' turn, and a look round. */

const system = systemsIn('descent/steps.ts');

export type Stop = EventOf<'stopped'>;

/** Coming into view, these are worth stopping for. */
const NOTABLE: readonly ThingKind[] = [
  'pack',
  'captive',
  'altar',
  'merchant',
  'campfire',
  'rival',
  'tale',
  'gate',
];

export function stopFor(world: World, reason: StopReason, thing?: Entity): Stop {
  if (thing === undefined) return { type: 'stopped', reason };
  const direction = bearing(partyPosition(world), get(world.components.Position, thing));
  return { type: 'stopped', reason, thing: idOf(world, thing), direction };
}

/** Deals with a thing underfoot. A site that the party is only passing is left alone. */
const touch = system('touch', (world, thing: Entity, onPurpose: boolean): StopReason | null => {
  const { Thing, Visited } = world.components;
  const { kind, what, gold } = get(Thing, thing);
  switch (kind) {
    case 'gold':
      despawn(world, thing);
      changeGold(world, gold);
      return null;
    case 'item':
      despawn(world, thing);
      gainItem(world, what);
      return 'found';
    case 'key':
      despawn(world, thing);
      satchelOf(world).hasKey = true;
      emit(world, { type: 'key-found' });
      return 'found';
    case 'trap':
      despawn(world, thing);
      emit(world, { type: 'trap-sprung', trap: what });
      applyEffects(world, world.ruleset.trap(what).effects, {});
      return 'trapped';
    case 'captive':
      freeCaptive(world, thing);
      return 'arrived';
    case 'altar':
      approachAltar(world, thing);
      return 'arrived';
    case 'merchant':
    case 'campfire':
    case 'rival':
    case 'tale':
      if (!onPurpose) return null;
      attach(world, thing, Visited, {});
      if (kind === 'rival') meetRival(world, thing);
      raiseAlarm(world, noiseAt(world.ruleset, kind));
      return 'arrived';
    case 'obelisk':
      if (!onPurpose) return null;
      breakObelisk(world, thing);
      return 'arrived';
    case 'pack':
    case 'gate':
      return null;
  }
});

const tryGate = system('tryGate', (world, place: Point): Stop => {
  const satchel = satchelOf(world);
  if (!satchel.hasKey) return stopFor(world, 'locked');
  satchel.hasKey = false;
  const floor = floorOf(world);
  floor.terrain = withCell(floor.terrain, place, "'");
  for (const gate of thingsAt(world, place)) despawn(world, gate);
  emit(world, { type: 'gate-opened' });
  lookAround(world);
  return stopFor(world, 'arrived');
});

/** The packs move, and the party looks round. `quarry` is a pack that it means to meet anyway. */
export function passTurn(world: World, quarry?: Entity): Stop | null {
  const { Pack, Position } = world.components;
  const floor = floorOf(world);
  const { terrain } = floor;
  const knewStairs = knownStairs(world) !== null;
  const before = sightOf(world);
  const attacker = world.ruleset.descent.watch ? dueHunter(world) : movePacks(world, before);
  // A pack that opens a door changes what can be seen.
  const sight = floor.terrain === terrain ? before : sightOf(world);
  const discovered = lookAround(world, sight);
  if (attacker !== undefined) {
    const stop = stopFor(world, 'battle', attacker);
    engage(world, attacker, partyPosition(world));
    return stop;
  }

  const hunter = inOrder(world, query(world, [Pack])).find(
    (pack) =>
      pack !== quarry && get(Pack, pack).state === 'hunting' && sight.has(get(Position, pack)),
  );
  if (hunter !== undefined) return stopFor(world, 'hunted', hunter);
  const notable = discovered.find((thing) => NOTABLE.includes(kindOfThing(world, thing)));
  if (notable !== undefined) return stopFor(world, 'sighted', notable);
  if (knewStairs || knownStairs(world) === null) return null;
  return {
    type: 'stopped',
    reason: 'stairs-found',
    direction: bearing(partyPosition(world), floor.stairs),
  };
}

/** Steps to a neighbouring cell, or into the pack that guards it or the gate that is there. */
export function step(world: World, to: Point, onPurpose: boolean, quarry?: Entity): Stop | null {
  // The party is met at the edge of a pack's earshot, so fleeing leaves it outside.
  const pack = packAt(world, to) ?? listenerAt(world, to, quarry);
  if (pack !== undefined) {
    const stop = stopFor(world, 'battle', pack);
    engage(world, pack, get(world.components.Position, pack));
    return stop;
  }
  if (cellAt(floorOf(world).terrain, to) === '=') return tryGate(world, to);

  if (!samePoint(to, partyPosition(world))) raiseAlarm(world, 1);
  Object.assign(partyPosition(world), { x: to.x, y: to.y });
  openDoorAt(world, to);
  const [thing] = thingsAt(world, to);
  const reason = thing === undefined ? null : touch(world, thing, onPurpose);
  if (reason === 'arrived') {
    // The packs wait, or a battle could begin in the middle of a purchase.
    lookAround(world);
    return stopFor(world, reason);
  }
  const stop = passTurn(world, quarry);
  return reason === null || stop?.reason === 'battle' || stop?.reason === 'hunted'
    ? stop
    : stopFor(world, reason);
}
