import type { Entity } from '../../components/world';
import type { Point, Rows } from '../../core/grid';
import { best } from '../../core/lists';
import { findRoute } from '../../dungeon/paths';
import { reachOf, type Post } from './posts';

export interface Errand {
  rows: Rows;
  from: Point;
  goal: (x: number, y: number) => boolean;
  traps: readonly Point[];
  posts: readonly Post[];
  /** The pack that the party means to fight at the end. */
  quarry?: Entity;
}

/** Every way to leave so many out of a list. */
function without<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[...items]];
  return items.flatMap((_, index) =>
    without(items.slice(index + 1), count - 1).map((rest) => [...items.slice(0, index), ...rest]),
  );
}

/** More than this is never needed on a floor that the game made, and would be slow to search. */
const MOST_FIGHTS = 3;

/** The shortest of the ways with the fewest fights. A pack that is fought is no longer in the way. */
export function quietRoute({ rows, from, goal, traps, posts, quarry }: Errand): Point[] | null {
  const past = (avoided: readonly Post[]): Point[] | null =>
    findRoute(rows, from, goal, [...traps, ...avoided.flatMap(reachOf)]);
  const others = posts.filter((post) =>
    quarry === undefined ? !reachOf(post).some(({ x, y }) => goal(x, y)) : post.pack !== quarry,
  );
  const unheard = past(others);
  const heedless = unheard ? null : past([]);
  for (let fights = 1; heedless && fights <= MOST_FIGHTS; fights++) {
    const routes = without(others, fights).map(past);
    const shortest = best(routes, (route) => -(route?.length ?? Infinity));
    if (shortest) return shortest;
  }
  return unheard ?? heedless;
}
