import { entityOf, get } from '../../../src/components/world';
import { expect, it } from 'vitest';
import { withCell } from '../../../src/core/grid';
import { TERRAIN } from '../../../src/core/terrain';
import { damage } from '../../../src/content/shorthand';
import { HP, pack } from '../../support/descent';
import { damageTo, only } from '../../support/table';
import { travel, WATCH, watched, watchWith } from '../../support/watch';

const PLOY = { type: 'ploy', target: 'P' } as const;

/** P stands on this ground, beside some gold and near Q. */
function standingOn(ground: string, setting = {}) {
  const cell = Object.keys(TERRAIN).find((it) => TERRAIN[it].ground === ground);
  const legend = { Q: pack() };
  return watched(['@..$P....Q'], { wizards: ['fire', 'ice'], legend, ...setting }).edit((world) => {
    const floor = get(world.components.Floor, entityOf(world, 'floor'));
    floor.terrain = withCell(floor.terrain, { x: 5, y: 1 }, cell);
  });
}

it("needs the ground's own wizard on their feet, and can be played once", () => {
  expect(standingOn('stone').offered('ploy')).toEqual([]);
  expect(standingOn('grass', { wizards: ['ice'] }).offered('ploy')).toEqual([]);
  expect(standingOn('grass').setHp('fire', 0).set('fire', 'Down', {}).offered('ploy')).toEqual([]);
  const table = standingOn('grass');
  table.play(PLOY);
  expect(table.offered('ploy')).toEqual([]);
});

it('costs health and alarm now, and tells as the battle begins', () => {
  const table = standingOn('grass');
  table.play(PLOY);
  expect([table.hp('fire'), table.view.alarm.level]).toEqual([HP * 0.9, WATCH.ploys.grass.alarm]);
  expect(damageTo(table.play(travel('P')), 'm1')).toBe(3);
});

it('wins the battle outright if it kills the whole pack', () => {
  const grass = { ...WATCH.ploys.grass, effects: [damage('monsters', 999)] };
  const table = standingOn('grass', {
    ruleset: watchWith({ descent: { watch: { ...WATCH, ploys: { grass } } } }),
  });
  table.play(PLOY);
  const events = table.play(travel('P'));
  expect(only(events, 'slain')).toHaveLength(1);
  expect(only(events, 'battle-ended')).toMatchObject([{ result: 'won' }]);
});

it('a stilled pack lets its prize be taken, and joins no battle', () => {
  const table = standingOn('water');
  table.play(PLOY);
  table.play(travel('$'));
  expect(table.view).toMatchObject({ scene: 'map', gold: 7 });
  expect(table.view.things.find(({ id }) => id === 'Q').pack.ally).toBeUndefined();
});

it('is closed to a wizard who cannot pay all of it', () => {
  const price = HP * 0.1;
  expect(standingOn('grass').setHp('fire', price).offered('ploy')).toEqual([]);
  expect(
    standingOn('grass')
      .setHp('fire', price + 1)
      .offered('ploy'),
  ).toEqual([PLOY]);
});
