import { hasComponent } from 'bitecs';
import { attach, emit, entityOf, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { WalkAction } from '../../core/actions';
import type { StopReason } from '../../core/events';
import { neighbour, samePoint, type Point } from '../../core/grid';
import { partyHero, theHero } from '../roster';
import { raiseAlarm } from './alarm';
import { heldCaptive } from './party';
import { playPloy, postsOf, reachOf } from './posts';
import { anyOf, exploringGoal, knownStairs, routeTo, type Goal } from './routes';
import { knownPlaceOf, packAt, partyPosition } from './sightings';
import { passTurn, step, stopFor, type Stop } from './steps';

const system = systemsIn('descent/walking.ts');

const STRIDE_STEPS = 5;
/** More than any floor's longest way. It only guarantees that a walk ends. */
const WALK_STEPS = 600;

interface Errand {
  /** Asked again after each step, because walking changes what is known. */
  goal: () => Goal;
  /** Why it stops when no goal is left. */
  done: StopReason;
  /** The thing that it means to walk into. */
  target?: Entity;
}

/** Counts the party's steps, for the one event that reports them. */
class Walk {
  steps = 0;

  constructor(private readonly world: World) {}

  step(to: Point, onPurpose: boolean, quarry?: Entity): Stop | null {
    const from = { ...partyPosition(this.world) };
    const stop = step(this.world, to, onPurpose, quarry);
    if (!samePoint(from, partyPosition(this.world))) this.steps += 1;
    return stop;
  }

  /** Always takes its first step, even into a pack, so that repeating it gets somewhere. */
  follow({ goal, done, target }: Errand, limit: number): Stop | null {
    const { world } = this;
    const quarry = target !== undefined && world.components.Pack[target] ? target : undefined;
    let route: Point[] = [];
    for (;;) {
      const isGoal = goal();
      const end = route.at(-1);
      const stale =
        !end || !isGoal(end.x, end.y) || (route[0] && packAt(world, route[0]) !== undefined);
      if (stale) route = routeTo(world, isGoal, postsOf(world), quarry) ?? [];
      const next = route.shift();
      if (!next) return stopFor(world, done);

      const obstacle = packAt(world, next);
      if (this.steps > 0 && obstacle !== undefined && obstacle !== target)
        return stopFor(world, 'blocked', obstacle);
      if (this.steps >= limit) return null;
      const stop = this.step(next, target !== undefined && route.length === 0, target);
      if (stop) return stop;
    }
  }
}

function isOnStairs(world: World): boolean {
  const stairs = knownStairs(world);
  return stairs !== null && samePoint(stairs, partyPosition(world));
}

function captiveWarning(world: World): Stop | null {
  return isOnStairs(world) && heldCaptive(world) !== undefined
    ? stopFor(world, 'captive-left')
    : null;
}

function explore(world: World, walk: Walk, limit: number): Stop | null {
  return walk.follow({ goal: () => exploringGoal(world), done: 'explored' }, limit);
}

/** Goes down on arrival, except that the first arrival with a captive left only warns. */
function descend(world: World, walk: Walk, limit: number): Stop | null {
  const stairs = knownStairs(world);
  if (stairs && !isOnStairs(world)) {
    const stop = walk.follow({ goal: () => anyOf([stairs]), done: 'arrived' }, limit);
    if (!isOnStairs(world) || stop?.reason === 'battle') return stop;
    const warning = captiveWarning(world);
    if (warning) return warning;
  }
  attach(world, theHero(world), world.components.Descending, {});
  return stopFor(world, 'arrived');
}

export function isDescending(world: World): boolean {
  const hero = partyHero(world);
  return hero !== undefined && hasComponent(world, hero, world.components.Descending);
}

function travel(world: World, walk: Walk, id: string): Stop | null {
  const target = entityOf(world, id);
  // A pack at its post is met at the edge of its earshot, so that is where the way is found to.
  const post = postsOf(world).find(({ pack }) => pack === target);
  const place = (): Point[] => {
    if (post) return reachOf(post);
    const known = world.byId.has(id) ? knownPlaceOf(world, target) : undefined;
    return known ? [known] : [];
  };
  const [here] = place().filter((point) => samePoint(point, partyPosition(world)));
  if (here && !hasComponent(world, target, world.components.Pack)) return walk.step(here, true);
  return walk.follow({ goal: () => anyOf(place()), done: 'arrived', target }, WALK_STEPS);
}

function go(world: World, walk: Walk, action: WalkAction): Stop | null {
  switch (action.type) {
    case 'ploy':
      playPloy(world, entityOf(world, action.target));
      return null;
    case 'wait':
      raiseAlarm(world, 1);
      return passTurn(world);
    case 'move':
      return (
        walk.step(neighbour(partyPosition(world), action.direction), true) ?? captiveWarning(world)
      );
    case 'explore':
      return explore(world, walk, WALK_STEPS);
    case 'descend':
      return descend(world, walk, WALK_STEPS);
    case 'stride':
      return (action.goal === 'explore' ? explore : descend)(world, walk, STRIDE_STEPS);
    case 'travel':
      return travel(world, walk, action.target);
  }
}

/** Walks until the party arrives or something interrupts it, and says which. */
export const walkParty = system('walkParty', (world, action: WalkAction): void => {
  const first = world.events.length;
  const walk = new Walk(world);
  const stop = go(world, walk, action);
  if (walk.steps > 0) {
    world.events.splice(first, 0, {
      type: 'walked',
      steps: walk.steps,
      to: { ...partyPosition(world) },
    });
  }
  if (stop) emit(world, stop);
});
