import { idOf, type Entity, type World } from '../../components/world';
import { noiseAt } from '../../content/noise';
import { samePoint, type Point } from '../../core/grid';
import { battleNoise } from './alarm';
import { attacksAt, reachOf, type Post } from './posts';
import { anyOf, routeTo } from './routes';
import { kindOfThing, partyPosition } from './sightings';

/** What going somewhere would cost, as things stand. */
export interface Trip {
  steps: number;
  /** What it adds to the alarm: the steps, each battle, and a visit or an obelisk at the end. */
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
  const kind = thing === undefined ? undefined : kindOfThing(world, thing);
  const quarry = posts.find(({ pack }) => pack === thing);
  const route = samePoint(place, partyPosition(world))
    ? []
    : routeTo(world, anyOf(quarry ? reachOf(quarry) : [place]), posts, quarry?.pack);
  if (!route) return undefined;
  // The party stays where it is to open a gate, and to fight.
  const walked = quarry || kind === 'gate' ? route.slice(0, -1) : route;
  const met = walked.flatMap((cell) => posts.filter((post) => attacksAt(post, cell)));
  const fights = [...new Set(quarry ? [...met, quarry] : met)];
  return {
    steps: walked.length,
    alarm: walked.length + fights.length * battleNoise(world) + noiseAt(world.ruleset, kind),
    fights: fights.map(({ pack }) => idOf(world, pack)),
  };
}
