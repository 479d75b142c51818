import {
  attach,
  emit,
  get,
  idOf,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Ploy } from '../../content/schema/dungeon';
import type { Action } from '../../core/actions';
import { cellAt, distance, samePoint, type Point } from '../../core/grid';
import { terrainOf, type Ground } from '../../core/terrain';
import { withinHearing } from '../../dungeon/sound';
import { applyEffects } from '../effects';
import { shareOfHealth } from '../health';
import { elementOf, livingWizards } from '../roster';
import { raiseAlarm } from './alarm';
import { floorOf } from './sightings';

/* Packs that keep their posts: what each hears, and what a wizard can do to it. */

const system = systemsIn('descent/posts.ts');

export interface Post {
  pack: Entity;
  place: Point;
  /** The cells on which it attacks. It has none if it must be walked into. */
  earshot: Point[];
}

/** The ploy that has been played on a pack. */
export function ployOn(world: World, pack: Entity): Ploy | undefined {
  const hindered = world.components.Hindered[pack];
  return hindered && world.ruleset.descent.watch?.ploys[hindered.ground];
}

/** Whoever holds the stairs waits to be walked into, and a pack that has been stilled hears nothing. */
export function listeners(world: World): Entity[] {
  const { Hunter, Pack, Position } = world.components;
  const { stairs } = floorOf(world);
  return inOrder(world, query(world, [Pack])).filter(
    (pack) =>
      !samePoint(get(Position, pack), stairs) && !Hunter[pack] && !ployOn(world, pack)?.stills,
  );
}

export function heardBy(world: World, pack: Entity, steps: number): Point[] {
  return withinHearing(floorOf(world).terrain, get(world.components.Position, pack), steps);
}

export function postsOf(world: World): Post[] {
  const { Pack, Position } = world.components;
  const [{ watch }, listening] = [world.ruleset.descent, listeners(world)];
  if (!watch) return [];
  return inOrder(world, query(world, [Pack])).map((pack) => ({
    pack,
    place: get(Position, pack),
    earshot: listening.includes(pack) ? heardBy(world, pack, watch.earshot) : [],
  }));
}

/** The cells that cannot be stepped on without a battle. */
export const reachOf = ({ place, earshot }: Post): Point[] =>
  earshot.length > 0 ? earshot : [place];

export const attacksAt = (post: Post, point: Point): boolean =>
  reachOf(post).some((it) => samePoint(it, point));

/** The pack that hears a step onto this cell. Of several, the party meets the one that it came for. */
export function listenerAt(world: World, point: Point, quarry?: Entity): Entity | undefined {
  const { watch } = world.ruleset.descent;
  if (!watch) return undefined;
  const hearing = listeners(world).filter(
    (pack) =>
      distance(get(world.components.Position, pack), point) <= watch.earshot &&
      heardBy(world, pack, watch.earshot).some((it) => samePoint(it, point)),
  );
  return hearing.find((pack) => pack === quarry) ?? hearing[0];
}

const groundUnder = (world: World, pack: Entity): Ground =>
  terrainOf(cellAt(floorOf(world).terrain, get(world.components.Position, pack))).ground;

/** The wizard whom the pack's ground favours, if they can pay all that its ploy costs. */
function plotterAgainst(world: World, pack: Entity): Entity | undefined {
  const { grounds, descent } = world.ruleset;
  const ground = groundUnder(world, pack);
  const ploy = descent.watch?.ploys[ground];
  return livingWizards(world).find(
    (wizard) =>
      ploy &&
      elementOf(world, wizard) === grounds[ground].favours &&
      get(world.components.Health, wizard).current >
        shareOfHealth(world, wizard, ploy.woundPercent),
  );
}

export function ployChoices(world: World): Action[] {
  return (world.ruleset.descent.watch ? listeners(world) : [])
    .filter((pack) => !ployOn(world, pack) && plotterAgainst(world, pack) !== undefined)
    .map((pack) => ({ type: 'ploy', target: idOf(world, pack) }));
}

export const playPloy = system('playPloy', (world, pack: Entity): void => {
  const [owner, ground] = [plotterAgainst(world, pack), groundUnder(world, pack)];
  attach(world, pack, world.components.Hindered, { ground });
  const ploy = ployOn(world, pack);
  if (owner === undefined || !ploy) return;
  emit(world, { type: 'ploy', thing: idOf(world, pack), wizard: elementOf(world, owner), ground });
  applyEffects(world, [{ do: 'wound', to: 'self', percent: ploy.woundPercent }], { owner });
  raiseAlarm(world, ploy.alarm);
});
