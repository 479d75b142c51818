import { describe, expect, it } from 'vitest';
import { snapshotOf, worldFrom } from '../../src/components/snapshot';
import {
  attach,
  despawn,
  detach,
  each,
  find,
  idOf,
  makeWorld,
  spawn,
} from '../../src/components/world';
import { cast, stage } from '../support/campaign';

const health = (current: number) => ({ Health: { current, max: 10 } });

describe('a recycled entity id', () => {
  it("inherits none of its last owner's data", () => {
    const world = makeWorld();
    const old = spawn(world, 'old', 'Old', { ...health(3), Mark: { element: 'ice' } });
    despawn(world, old);
    const heir = spawn(world, 'heir', 'Heir', health(10));
    expect(heir).toBe(old);
    expect([find(world, heir, 'Mark'), each(world, 'Mark')]).toEqual([undefined, []]);
    expect(Object.keys(snapshotOf(world).entities)).toEqual(['heir']);
  });

  it("brings nothing from one battle's monsters to the next's", () => {
    const table = stage({ wizards: { fire: 4 } });
    table.play({ type: 'special', wizard: 'fire', target: 'm1' });
    const eidOf = () => table.game.entities().find(({ id }) => id === 'm1')?.eid;
    const slain = eidOf();
    table.play(cast('fire', 3));
    const heir = table.game.entities().find(({ eid }) => eid === slain);
    expect(heir).toBeDefined();
    for (const name of ['Exposed', 'Down', 'Wound'])
      expect(heir?.components).not.toHaveProperty(name);
  });
});

it('lists entities in order of arrival, whatever has been removed or restored', () => {
  const world = makeWorld();
  const [a, b] = ['a', 'b', 'c', 'd'].map((id) => spawn(world, id, id, health(1)));
  despawn(world, a);
  spawn(world, 'e', 'e', health(1));
  detach(world, b, 'Health');
  attach(world, b, 'Health', health(2).Health);
  for (const copy of [world, worldFrom(snapshotOf(world))]) {
    expect(each(copy, 'Health').map((entity) => idOf(copy, entity))).toEqual(['b', 'c', 'd', 'e']);
  }
});

it('keeps the stores of two worlds apart', () => {
  const [first, second] = [makeWorld(), makeWorld()];
  const entity = spawn(first, 'a', 'A', health(1));
  expect(spawn(second, 'a', 'A', health(2))).toBe(entity);
  expect(find(first, entity, 'Health')?.current).toBe(1);
});
