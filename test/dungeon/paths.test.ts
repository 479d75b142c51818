import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Point, withCell } from '../../src/core/grid';
import { findRoute, isCorridor, isFrontier, survey } from '../../src/dungeon/paths';
import { cases } from '../support/stress';

/** Draws the route from the top left open cell to any `goal` character, with `*` for each step. */
function walk(rows: string[], goal: string, avoid: Point[] = []) {
  const route = findRoute(rows, { x: 1, y: 1 }, (x, y) => rows[y][x] === goal, avoid);
  return route && route.reduce((drawn, step) => withCell(drawn, step, '*'), rows);
}

const marked = (rows: string[], test: (x: number, y: number) => boolean) =>
  rows.map((row, y) => [...row].map((cell, x) => (test(x, y) ? '*' : cell)).join(''));

// prettier-ignore
describe('routes', () => {
  const ring = [
    '#######',
    '#....>#',
    '#.###.#',
    '#.....#',
    '#######',
  ];

  it('go straight where a zigzag would be no longer', () => {
    const room = ['#######', '#....>#', '#.....#', '#.....#'];
    expect(walk(room, '>')).toEqual(['#######', '#.****#', '#.....#', '#.....#']);
  });

  it('go round cells to avoid, cutting corners', () => {
    expect(walk(ring, '>', [{ x: 3, y: 1 }])).toEqual([
      '#######',
      '#....*#',
      '#*###*#',
      '#.***.#',
      '#######',
    ]);
  });

  it('may end on a cell to avoid, or on one that cannot be walked', () => {
    expect(walk(ring, '>', [{ x: 5, y: 1 }])?.[1]).toBe('#.****#');
    expect(walk(['#####', '#..=#'], '=')).toEqual(['#####', '#.**#']);
  });

  it('lead to the nearest of several goals', () => {
    expect(walk(['#######', '#..~.~#'], '~')).toEqual(['#######', '#.**.~#']);
  });

  it('take at least one step, even from a goal', () => {
    expect(walk(['#####', '#~.~#'], '~')).toEqual(['#####', '#~**#']);
    expect(walk(['####', '#~.#'], '~')).toBeNull();
  });

  it.each([' ', ':', '=', 'O'])('never cross "%s"', (cell) => {
    expect(walk(['#####', `#.${cell}>#`], '>')).toBeNull();
  });

  it('never wrap round the edge of the map', () => {
    expect(walk(['###.', '..#>', '..##'], '>')).toBeNull();
  });
});

// prettier-ignore
it('finds the frontier where walkable ground meets the unknown', () => {
  const known = [
    '#####  ',
    '#...+  ',
    '#....  ',
    '#####  ',
  ];
  expect(marked(known, (x, y) => isFrontier(known, x, y))).toEqual([
    '#####  ',
    '#...*  ',
    '#...*  ',
    '#####  ',
  ]);
});

// prettier-ignore
it('counts doorways, passages and their junctions as corridors, but no part of a room', () => {
  const rows = [
    '##########',
    '#..###.###',
    "#..'.....#",
    '##########',
  ];
  expect(marked(rows, (x, y) => isCorridor(rows, { x, y }))).toEqual([
    '##########',
    '#..###*###',
    '#..******#',
    '##########',
  ]);
});

it('surveys exactly the places that a route can end on', () => {
  const row = fc.string({ unit: fc.constantFrom(...'...##+= '), minLength: 6, maxLength: 6 });
  const point = fc.record({ x: fc.nat(5), y: fc.nat(4) });
  const map = fc.array(row, { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(map, point, fc.array(point, { maxLength: 3 }), (rows, from, avoid) => {
      const { reaches, hasFrontier } = survey(rows, from, avoid);
      const leadsTo = (goal) => findRoute(rows, from, goal, avoid) !== null;
      const routed = (x, y) =>
        (x === from.x && y === from.y) || leadsTo((a, b) => a === x && b === y);
      expect(marked(rows, (x, y) => reaches({ x, y }))).toEqual(marked(rows, routed));
      const avoided = (x, y) => avoid.some((it) => it.x === x && it.y === y);
      expect(hasFrontier).toBe(leadsTo((x, y) => isFrontier(rows, x, y) && !avoided(x, y)));
    }),
    cases(300),
  );
});
