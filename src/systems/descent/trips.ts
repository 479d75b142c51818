import { idOf, type Entity, type World } from '../../components/world';
import { samePoint, type Point } from '../../core/grid';
import { battleNoise } from './alarm';
import { hears, type Post } from './posts';
import { anyOf, routeTo } from './routes';
import { kindOfThing, packAt, partyPosition } from './sightings';
import { VISITED } from './steps';

/** What going somewhere would cost, as things stand. */
export interface Trip {
  steps: number;
  /** What it adds to the alarm: the steps, each battle, and a visit at the end. */
  alarm: number;
  /** The ids of the packs that it means fighting, in order. */
  fights: string[];
}

/** `thing` is what stands at the place, if anything does. */
export function tripTo(
  world: World,
  posts: readonly Post[],
  place: Point,
  thing?: Entity,
): Trip | undefined {
  const route = samePoint(place, partyPosition(world)) ? [] : routeTo(world, anyOf([place]), posts);
  if (!route) return undefined;
  const met = route.flatMap((cell) =>
    posts.filter((post) => hears(post, cell)).map(({ pack }) => pack),
  );
  const fights = [...new Set([...met, packAt(world, place) ?? []].flat())];
  const visits = thing !== undefined && VISITED.includes(kindOfThing(world, thing));
  const visit = visits ? (world.ruleset.descent.watch?.noise.visit ?? 0) : 0;
  return {
    steps: route.length,
    alarm: route.length + fights.length * battleNoise(world) + visit,
    fights: fights.map((pack) => idOf(world, pack)),
  };
}
