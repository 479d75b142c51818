import { getRelationTargets, query } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { Blocking, Facing, Fighting, Holds, Knows } from '../../src/components/relations';
import {
  attach,
  despawn,
  detach,
  entityOf,
  idOf,
  inOrder,
  makeWorld,
  spawn,
} from '../../src/components/world';
import { restore, snapshotOf } from '../../src/components/world/stored';
import { cast, stage } from '../support/campaign';
import { BRUTE, STALKER } from '../support/content';
import { arena, defend } from '../support/descent';
import { CLASSIC_RULES } from '../support/rules';
import { worldOf } from '../support/table';

const health = (current: number) => ({ Health: { current, max: 10 } });

describe('a recycled entity id', () => {
  it("inherits none of its last owner's data", () => {
    const world = makeWorld(CLASSIC_RULES);
    const old = spawn(world, 'old', 'Old', { ...health(3), Mark: { element: 'ice' } });
    despawn(world, old);
    const heir = spawn(world, 'heir', 'Heir', health(10));
    expect(heir).toBe(old);
    expect([
      world.components.Mark[heir],
      inOrder(world, query(world, [world.components.Mark])),
    ]).toEqual([undefined, []]);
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
  const world = makeWorld(CLASSIC_RULES);
  const [a, b] = ['a', 'b', 'c', 'd'].map((id) => spawn(world, id, id, health(1)));
  despawn(world, a);
  spawn(world, 'e', 'e', health(1));
  detach(world, b, world.components.Health);
  attach(world, b, world.components.Health, health(2).Health);
  for (const copy of [world, restore(makeWorld(CLASSIC_RULES), snapshotOf(world))]) {
    expect(
      inOrder(copy, query(copy, [copy.components.Health])).map((entity) => idOf(copy, entity)),
    ).toEqual(['b', 'c', 'd', 'e']);
  }
});

it('keeps the stores of two worlds apart', () => {
  const [first, second] = [makeWorld(CLASSIC_RULES), makeWorld(CLASSIC_RULES)];
  const entity = spawn(first, 'a', 'A', health(1));
  expect(spawn(second, 'a', 'A', health(2))).toBe(entity);
  expect(first.components.Health[entity]?.current).toBe(1);
});

it('keeps links as relations, and stores them as the ids that a run file has', () => {
  const table = arena([BRUTE, STALKER], { relics: ['catalyst', 'war-horn'] });
  table.play(defend('m2'));
  const world = worldOf(table.game);
  const linked = (id: string, relation) => getRelationTargets(world, entityOf(world, id), relation);
  const ids = (id: string, relation) => linked(id, relation).map((it) => idOf(world, it));
  expect([ids('hero', Blocking), ids('m2', Facing), ids('battle', Fighting)]).toEqual([
    ['m2'],
    ['fire'],
    ['P'],
  ]);
  expect([linked('hero', Holds).length, linked('fire', Knows).length]).toEqual([2, 3]);
  expect(snapshotOf(world).entities).toMatchObject({
    run: { Satchel: { relics: ['catalyst', 'war-horn'] } },
    battle: { Battle: { block: { against: 'm2' } }, Battlefield: { pack: 'P' } },
    m2: { Intent: { blows: [{ target: 'fire' }] } },
  });
});
