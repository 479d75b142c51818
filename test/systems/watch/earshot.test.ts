import { expect, it } from 'vitest';
import { distance, samePoint } from '../../../src/core/grid';
import { withinHearing } from '../../../src/dungeon/sound';
import { move, pack } from '../../support/descent';
import { floorsAlong, thingsOf } from '../../support/floors';
import { STANDARD_RULES } from '../../support/rules';
import { clearOffers, flee, travel, watched, win } from '../../support/watch';

it('a pack attacks on just the cells that the view gives, and the party stays outside them', () => {
  const room = watched(['@......', '.......', '...#...', '...#P..', '...#...', '.......']);
  const { earshot } = room.view.things[0].pack;
  for (let y = 1; y <= 6; y++) {
    // Each step east, from a cell that is out of earshot.
    for (let x = 1; x < 7; x++) {
      const heard = (it) => earshot.some((cell) => samePoint(cell, it));
      const [from, to] = [
        { x, y },
        { x: x + 1, y },
      ];
      if (heard(from) || room.view.map[y].slice(x, x + 2).includes('#')) continue;
      const table = room.fork().set('hero', 'Position', from);
      table.play(move('e'));
      expect(table.view.scene).toBe(heard(to) ? 'battle' : 'map');
      expect(table.entity('hero').Position).toEqual(heard(to) ? from : to);
    }
  }
});

it.each(['+', "'"])('no sound passes a doorway: %s', (door) => {
  const table = watched([`@.${door}P`]);
  table.play(move('e'));
  table.play(move('e'));
  expect(table.view).toMatchObject({
    scene: 'map',
    things: [{ pack: { earshot: [{ x: 4, y: 1 }] } }],
  });
});

it('a boss waits to be walked into, and its fall brings a respite', () => {
  const legend = { P: pack({ rank: 'boss' }) };
  const table = watched(['@..>', 'P...'], { legend }).setHp('hero', 10);
  // A boss always stands on the stairs, and it is holding them that makes it wait.
  table.set('P', 'Position', table.view.stairs);
  table.play(travel('P'));
  expect(table.entity('hero').Position).toEqual({ x: 3, y: 1 });
  win(table);
  expect(table.hp('hero')).toBe(110);
});

it('a flight leaves the party outside, and the prize guarded', () => {
  const table = watched(['@...$P']);
  for (let tries = 0; tries < 2; tries++) {
    table.play(travel('$'));
    flee(table);
    expect(table.view).toMatchObject({ scene: 'map', position: { x: 3, y: 1 }, gold: 0 });
  }
});

it('a pack that holds the only way down can be fled from, and then fought', () => {
  const table = watched(['@...P...>']);
  table.play({ type: 'descend' });
  flee(table);
  table.play({ type: 'descend' });
  win(table);
  clearOffers(table);
  table.play({ type: 'descend' });
  expect(table.view.scene).toBe('stairs');
});

it('each pack that stands beside a prize hears it, and most packs do stand beside one', () => {
  const { earshot } = STANDARD_RULES.descent.watch;
  const guards = ['oak', 'ash'].flatMap((seed) =>
    floorsAlong(seed).flatMap((snapshot) => {
      const things = thingsOf(snapshot);
      const prizes = things.filter(({ Thing }) => /item|gold|altar|captive/.test(Thing.kind));
      return things
        .filter(({ Pack }) => Pack?.rank === 'common')
        .map(({ Position }) => {
          const heard = withinHearing(snapshot.entities.floor.Floor.terrain, Position, earshot);
          const beside = prizes.filter((prize) => distance(prize.Position, Position) === 1);
          for (const prize of beside) expect(heard).toContainEqual(prize.Position);
          return beside.length > 0;
        });
    }),
  );
  expect(guards.filter(Boolean).length).toBeGreaterThan(guards.length / 2);
});
