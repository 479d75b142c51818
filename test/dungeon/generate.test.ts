import { describe, expect, it } from 'vitest';
import { cellAt, DIRECTIONS, distance, neighbour, withCell, type Point } from '../../src/core/grid';
import { keysOf } from '../../src/core/lists';
import { Random } from '../../src/core/random';
import { terrainOf } from '../../src/core/terrain';
import { generateLayout, type Layout, type LayoutRequest } from '../../src/dungeon/generate';
import { findRoute, isCorridor } from '../../src/dungeon/paths';
import { fieldOfView } from '../../src/dungeon/sight';
import { CLASSIC_RULES } from '../support/rules';

const SEEDS = 60;

function requestFor(theme: string, index: number): LayoutRequest {
  const counts = { packs: 3 + (index % 4), pickups: index % 9, sites: index % 5, traps: index % 7 };
  return {
    theme: CLASSIC_RULES.theme(theme),
    ...counts,
    vault: index % 2 === 0,
    lair: index % 3 === 0,
  };
}

const key = ({ x, y }: Point) => `${x},${y}`;
const pointsOf = (rows: string[]) => rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
const isWalkable = (rows: string[], point: Point) => terrainOf(cellAt(rows, point)).walkable;
const around = (point: Point) => DIRECTIONS.map((direction) => neighbour(point, direction));

/** The keys of all cells joined to `from` through cells that pass the test. */
function flood(from: Point, passes: (point: Point) => boolean) {
  const reached = new Map([[key(from), from]]);
  for (const point of reached.values()) {
    for (const next of around(point)) if (passes(next)) reached.set(key(next), next);
  }
  return reached;
}

function reachable({ terrain, start }: Layout, blocked: Point[]) {
  const walled = blocked.reduce((rows, point) => withCell(rows, point, '#'), terrain);
  return flood(start, (point) => isWalkable(walled, point));
}

function placements({ start, packs, pickups, sites, traps, vault }: Layout) {
  const ofVault = vault ? [vault.key, vault.guard, ...vault.loot] : [];
  return [start, ...packs, ...pickups, ...sites, ...traps, ...ofVault];
}

describe.each(keysOf(CLASSIC_RULES.themes))('floors of the %s', (theme) => {
  const floors = Array.from({ length: SEEDS }, (_, index) => {
    const request = requestFor(theme, index);
    return { request, layout: generateLayout(Random.stream(`${index}`, theme), request) };
  });
  const always = (name: string, check: (layout: Layout, request: LayoutRequest) => boolean) =>
    it(name, () => {
      const failure = floors.find(({ layout, request }) => !check(layout, request));
      expect(failure).toBeUndefined();
    });

  it('depend on the stream alone', () => {
    const again = generateLayout(Random.stream('7', theme), requestFor(theme, 7));
    expect(again).toEqual(floors[7].layout);
    expect(new Set(floors.map(({ layout }) => layout.terrain.join())).size).toBe(SEEDS);
  });

  always('are 64 by 22 inside a solid border', ({ terrain }) =>
    /^#{64}\n(#.{62}#\n){20}#{64}$/.test(terrain.join('\n')),
  );

  always('hold exactly what was asked for', (layout, request) =>
    (['packs', 'pickups', 'sites', 'traps'] as const).every(
      (kind) => layout[kind].length === request[kind] && !!layout.vault === request.vault,
    ),
  );

  always('put everything on a walkable cell of its own', (layout) => {
    const points = [layout.stairs, ...placements(layout)];
    const distinct = new Set(points.map(key)).size === points.length;
    return distinct && points.every((point) => isWalkable(layout.terrain, point));
  });

  always('are connected once the gate is open', (layout) => {
    const terrain = layout.terrain.map((row) => row.replace('=', "'"));
    const floor = pointsOf(terrain).filter((point) => isWalkable(terrain, point));
    return reachable({ ...layout, terrain }, []).size === floor.length;
  });

  always('need no step on a trap, a site or the stairs, except into one nook', (layout) => {
    const obstacles = [layout.stairs, ...layout.sites, ...layout.traps];
    const safe = reachable(layout, obstacles);
    const cutOff = [...reachable(layout, []).keys()].filter(
      (cell) => !safe.has(cell) && !obstacles.map(key).includes(cell),
    );
    return cutOff.length <= 1 && cutOff.every((cell) => layout.pickups.map(key).includes(cell));
  });

  always('have no gap that is only diagonal', ({ terrain }) =>
    pointsOf(terrain).every(({ x, y }) => {
      const open = (dx: number, dy: number) => isWalkable(terrain, { x: x + dx, y: y + dy });
      return open(0, 0) !== open(1, 1) || open(1, 0) !== open(0, 1) || open(0, 0) === open(1, 0);
    }),
  );

  always('have a way round some stretch of wall', ({ terrain }) => {
    const outside = flood(
      { x: 0, y: 0 },
      (point) => cellAt(terrain, point) !== ' ' && !isWalkable(terrain, point),
    );
    return pointsOf(terrain).some((p) => cellAt(terrain, p) === '#' && !outside.has(key(p)));
  });

  always('have at least two special grounds', ({ terrain }) => {
    return new Set([...terrain.join('')].map((cell) => terrainOf(cell).ground)).size >= 3;
  });

  always('keep the stairs far from the start', ({ terrain, start, stairs }) => {
    const route = findRoute(terrain, start, (x, y) => terrain[y][x] === '>') ?? [];
    return route.length >= 30 && key(route[route.length - 1]) === key(stairs);
  });

  always('keep packs out of sight of the start, out of corridors and off sites', (layout) => {
    const sight = fieldOfView(layout.terrain, layout.start);
    return layout.packs.every(
      (pack) =>
        !sight.has(pack) &&
        !isCorridor(layout.terrain, pack) &&
        layout.sites.every((site) => distance(site, pack) >= 4),
    );
  });

  always('leave a lair to its boss', (layout, { lair }) => {
    return !lair || placements(layout).every((point) => distance(point, layout.stairs) > 4);
  });

  always('lock the guard and three prizes behind the gate, and leave the key outside', (layout) => {
    if (!layout.vault) return true;
    const { gate, guard, loot, key: vaultKey } = layout.vault;
    const outside = reachable(layout, []);
    return (
      cellAt(layout.terrain, gate) === '=' &&
      loot.length === 3 &&
      [guard, ...loot].every((point) => !outside.has(key(point))) &&
      outside.has(key(vaultKey))
    );
  });
});

it('mirrors the sanctum about its nave', () => {
  const { terrain } = generateLayout(Random.stream('mirror', 'test'), {
    ...requestFor('sanctum', 0),
    vault: false,
  });
  expect(terrain.slice(0, 21).toReversed()).toEqual(terrain.slice(0, 21));
});

it('says so when a floor cannot hold what is asked for', () => {
  const request = { ...requestFor('halls', 1), sites: 100 };
  expect(() => generateLayout(Random.stream('full', 'test'), request)).toThrow(/fewer things/);
});
