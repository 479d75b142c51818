import { query } from 'bitecs';
import { attach, emit, get, idOf, inOrder, type Entity, type World } from '../../components/world';
import type { Ploy } from '../../content/schema/dungeon';
import type { Action } from '../../core/actions';
import { cellAt, distance, samePoint, type Point } from '../../core/grid';
import { terrainOf, type Ground } from '../../core/terrain';
import { withinHearing } from '../../dungeon/sound';
import { applyEffects } from '../effects';
import { elementOf, livingWizards } from '../roster';
import { raiseAlarm } from './alarm';
import { floorOf } from './sightings';

/* Packs that keep their posts: what each hears, who would join it, and what a wizard can do to it. */

export interface Post {
  pack: Entity;
  /** The cells on which it attacks. */
  earshot: Point[];
}

/** The ploy that has been played on a pack. */
export function ployOn(world: World, pack: Entity): Ploy | undefined {
  const hindered = world.components.Hindered[pack];
  return hindered && world.ruleset.descent.watch?.ploys[hindered.ground];
}

/** A boss waits to be walked into, and a pack that has been stilled hears nothing. */
function listeners(world: World): Entity[] {
  const { Hunter, Pack } = world.components;
  return inOrder(world, query(world, [Pack])).filter(
    (pack) => get(Pack, pack).rank !== 'boss' && !Hunter[pack] && !ployOn(world, pack)?.stills,
  );
}

function heardBy(world: World, pack: Entity, steps: number): Point[] {
  return withinHearing(floorOf(world).terrain, get(world.components.Position, pack), steps);
}

export function postsOf(world: World): Post[] {
  const { watch } = world.ruleset.descent;
  return watch
    ? listeners(world).map((pack) => ({ pack, earshot: heardBy(world, pack, watch.earshot) }))
    : [];
}

export const hears = ({ earshot }: Post, point: Point): boolean =>
  earshot.some((it) => samePoint(it, point));

/** The pack that would come to another's aid. */
export function allyOf(world: World, pack: Entity): Entity | undefined {
  const { Hunter, Position } = world.components;
  const { watch } = world.ruleset.descent;
  if (!watch || Hunter[pack]) return undefined;
  const near = listeners(world).filter(
    (other) =>
      other !== pack && distance(get(Position, other), get(Position, pack)) <= watch.joining.steps,
  );
  if (near.length === 0) return undefined;
  const cells = heardBy(world, pack, watch.joining.steps);
  return cells.flatMap((cell) => near.filter((other) => samePoint(get(Position, other), cell)))[0];
}

const groundUnder = (world: World, pack: Entity): Ground =>
  terrainOf(cellAt(floorOf(world).terrain, get(world.components.Position, pack))).ground;

function plotterAgainst(world: World, pack: Entity): Entity | undefined {
  const { favours } = world.ruleset.grounds[groundUnder(world, pack)];
  return livingWizards(world).find((wizard) => elementOf(world, wizard) === favours);
}

export function ployChoices(world: World): Action[] {
  const { ploys } = world.ruleset.descent.watch ?? {};
  return (ploys ? listeners(world) : [])
    .filter(
      (pack) =>
        ploys?.[groundUnder(world, pack)] &&
        !ployOn(world, pack) &&
        plotterAgainst(world, pack) !== undefined,
    )
    .map((pack) => ({ type: 'ploy', target: idOf(world, pack) }));
}

export function playPloy(world: World, pack: Entity): void {
  const [owner, ground] = [plotterAgainst(world, pack), groundUnder(world, pack)];
  attach(world, pack, world.components.Hindered, { ground });
  const ploy = ployOn(world, pack);
  if (owner === undefined || !ploy) return;
  emit(world, { type: 'ploy', thing: idOf(world, pack), wizard: elementOf(world, owner), ground });
  applyEffects(world, [{ do: 'wound', to: 'self', percent: ploy.woundPercent }], { owner });
  raiseAlarm(world, ploy.alarm);
}
