import { describe, expect, it } from 'vitest';
import { cellAt } from '../../src/core/grid';
import { Random } from '../../src/core/random';
import { terrainOf } from '../../src/core/terrain';
import { fieldOfView, remember, SIGHT_RADIUS, visibleRows } from '../../src/dungeon/sight';

const seenFrom = (rows: string[], x: number, y: number) =>
  visibleRows(rows, fieldOfView(rows, { x, y }));

describe('field of view', () => {
  it('shows a whole room with its walls, and stops at a closed door', () => {
    // prettier-ignore
    expect(seenFrom([
      '#########',
      '#...#...#',
      '#...+...#',
      '#########',
    ], 1, 2)).toEqual([
      '#####    ',
      '#...#    ',
      '#...+    ',
      '#####    ',
    ]);
  });

  it('passes over chasms and through gates and open doors', () => {
    expect(seenFrom([".:='.#."], 0, 0)).toEqual([".:='.# "]);
  });

  it('leaves a shadow behind a pillar', () => {
    // prettier-ignore
    expect(seenFrom([
      '......',
      '..O...',
      '......',
    ], 0, 1)).toEqual([
      '..... ',
      '..O   ',
      '..... ',
    ]);
  });

  it('reaches as far as the radius and no farther', () => {
    const field = Array.from({ length: 41 }, () => '.'.repeat(41));
    const sight = fieldOfView(field, { x: 20, y: 20 });
    expect(sight.has({ x: 20 + SIGHT_RADIUS, y: 20 })).toBe(true);
    expect(sight.has({ x: 21 + SIGHT_RADIUS, y: 20 })).toBe(false);
    expect(sight.has({ x: 20 + SIGHT_RADIUS, y: 20 + SIGHT_RADIUS })).toBe(false);
    expect(sight.has({ x: 52, y: 20 })).toBe(false);
  });

  it('holds no cell beyond the edge of the map', () => {
    const sight = fieldOfView(['..'], { x: 0, y: 0 });
    const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1, 2].map((x) => ({ x, y })));
    expect(around.filter((cell) => sight.has(cell))).toEqual([
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ]);
  });

  it('is mutual between any two open cells', () => {
    const random = Random.stream('mutual', 'test');
    for (let map = 0; map < 12; map++) {
      const row = () => Array.from({ length: 18 }, () => (random.chance(20) ? '#' : '.')).join('');
      const rows = Array.from({ length: 14 }, row);
      const open = rows
        .flatMap((cells, y) => [...cells].map((_, x) => ({ x, y })))
        .filter((point) => terrainOf(cellAt(rows, point)).transparent)
        .map((point) => ({ point, sight: fieldOfView(rows, point) }));
      const oneWay = open.filter((a) =>
        open.some((b) => a.sight.has(b.point) !== b.sight.has(a.point)),
      );
      expect(oneWay).toEqual([]);
    }
  });
});

describe('remembered terrain', () => {
  const terrain = ['#######', "#.'.#~#", '#######'];

  it('gains what is in sight, corrects what has changed, and keeps the rest', () => {
    const known = ['      #', '  +  ~#', '      #'];
    const after = remember(known, terrain, fieldOfView(terrain, { x: 2, y: 1 }));
    expect(after[1]).toBe(terrain[1]);
    expect(known[1]).toBe('  +  ~#');
  });

  it('gains nothing that is out of sight', () => {
    const blank = terrain.map(() => '       ');
    expect(remember(blank, terrain, fieldOfView(terrain, { x: 5, y: 1 }))).toEqual([
      '    ###',
      '    #~#',
      '    ###',
    ]);
  });
});
