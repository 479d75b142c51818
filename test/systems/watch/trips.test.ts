import { expect, it } from 'vitest';
import { DIRECTIONS, neighbour, samePoint, type Point } from '../../../src/core/grid';
import { terrainOf } from '../../../src/core/terrain';
import { restoreGame } from '../../../src/game/game';
import type { MapView, ThingView } from '../../../src/game/views';
import { pack } from '../../support/descent';
import { floorsAlong } from '../../support/floors';
import { STANDARD_RULES } from '../../support/rules';
import { scaled, STRESS_TIMEOUT } from '../../support/stress';
import { only, Table } from '../../support/table';
import { clearOffers, travel, WATCH, watched, win } from '../../support/watch';

const cellsOf = ({ x, y, pack }: ThingView) => [{ x, y }, ...(pack?.earshot ?? [])];

/** Goes there with one key, as often as it takes, and counts what that came to. */
function tripTaken(table: Table<MapView>, target: ThingView) {
  const trip = { steps: 0, alarm: -table.view.alarm.level, fights: [] };
  for (let arrived = false; !arrived;) {
    const events = table.play(travel(target.id));
    const [stop] = only(events, 'stopped');
    trip.steps += only(events, 'walked')[0]?.steps ?? 0;
    if (stop.reason === 'battle') {
      trip.fights.push(stop.thing);
      win(table);
    }
    clearOffers(table);
    const there = samePoint(table.entity('hero').Position, target);
    arrived = there || !table.entity(target.id) || stop.reason === 'locked';
  }
  return { ...trip, alarm: trip.alarm + table.entity('floor').Alarm.level };
}

/** The fewest steps by hand that meet no trap, and no pack but those of the trip. */
function stepsByHand({ map, position, things }: MapView, target: ThingView) {
  const shunned = things.filter(
    ({ id, kind }) => kind === 'trap' || (kind === 'pack' && !target.trip.fights.includes(id)),
  );
  const keyOf = ({ x, y }: Point) => `${x},${y}`;
  const [closed, ends] = [shunned.flatMap(cellsOf), cellsOf(target)].map(
    (it) => new Set(it.map(keyOf)),
  );
  let ring = [position];
  for (let steps = 1; ring.length > 0; steps++) {
    const around = ring.flatMap((cell) => DIRECTIONS.map((way) => neighbour(cell, way)));
    if (around.some((cell) => ends.has(keyOf(cell))))
      return target.pack || target.kind === 'gate' ? steps - 1 : steps;
    ring = around.filter(
      (cell) =>
        terrainOf(map[cell.y][cell.x]).walkable &&
        !closed.has(keyOf(cell)) &&
        closed.add(keyOf(cell)),
    );
  }
  return null;
}

it('costs what it shows, and no stepping by hand is shorter', { timeout: STRESS_TIMEOUT }, () => {
  let trips = 0;
  for (let seed = 0; seed < scaled(1); seed++) {
    // Floors 1, 3, 5, 7 and 9 have each act's ground, and two of the bosses.
    for (const snapshot of floorsAlong(`trips-${seed}`).filter((_, index) => index % 2 === 0)) {
      snapshot.entities.floor.Alarm.hunterAt = 9999;
      for (const unit of Object.values(snapshot.entities))
        if (unit.Health) unit.Health = { current: 9999, max: 9999 };
      // An altar on the way would otherwise change what a battle costs.
      for (const { Offer } of Object.values(snapshot.entities))
        if (Offer) Offer.relics = ['catalyst'];
      const table = new Table<MapView>(restoreGame(snapshot, STANDARD_RULES));
      for (const thing of table.view.things.filter(({ trip }) => trip)) {
        expect(stepsByHand(table.view, thing)).toBe(thing.trip.steps);
        expect(tripTaken(table.fork(), thing)).toEqual(thing.trip);
        trips++;
      }
    }
  }
  expect(trips).toBeGreaterThan(20);
});

it('goes through the fewest packs when it must, and counts a stilled one that bars the way', () => {
  const legend = { Q: pack(), T: pack(), U: pack() };
  const table = watched(
    [
      '@...P....Q.....T...$', //
      '.##################.',
      '.##################.',
      '.......U............',
    ],
    { legend },
  );
  const tripOf = () => table.view.things.find(({ id }) => id === '$').trip;
  expect(tripOf().fights).toEqual(['U']);
  table.set('U', 'Hindered', { ground: 'water' });
  expect(tripOf().fights).toEqual(['U']);
});

it('meets the pack that it went for, of two that hear the same cell', () => {
  const table = watched(['....P', '@....', '....Q'], { legend: { Q: pack() } });
  const target = table.view.things.find(({ id }) => id === 'Q');
  expect(target.trip).toEqual({ steps: 1, alarm: 1 + WATCH.noise.battle, fights: ['Q'] });
  expect(tripTaken(table, target)).toEqual(target.trip);
});

it('charges only the visit for a site that the party stands on', () => {
  const table = watched(['@C']);
  table.play(travel('C'));
  table.play({ type: 'leave' });
  const [fire] = table.view.things;
  expect(fire.trip).toEqual({ steps: 0, alarm: WATCH.noise.visit, fights: [] });
  expect(tripTaken(table, fire)).toEqual(fire.trip);
});

it('gives the cost of the stairs, and none for what is locked away', () => {
  const { view } = watched(['>..@=$']);
  expect(view.alarm.stairs).toEqual({ steps: 3, alarm: 3, fights: [] });
  expect(view.things.find(({ id }) => id === '$').trip).toBeUndefined();
});
