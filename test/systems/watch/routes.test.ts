import { expect, it } from 'vitest';
import { hasBoss } from '../../../src/content/ruleset';
import { restoreGame } from '../../../src/game/game';
import { stairsGuard } from '../../../src/game/guards';
import { enrol } from '../../../src/systems/descent/party';
import { newStandard } from '../../support/descent';
import { floorsAlong, thingsOf } from '../../support/floors';
import { STANDARD_RULES } from '../../support/rules';
import { Table } from '../../support/table';
import { travel, watched } from '../../support/watch';

const { floors, regions } = STANDARD_RULES;
const RUNS = Array.from({ length: 8 }, (_, index) => floorsAlong(`route-${index}`));

it("a floor's layout and prizes depend only on the seed and the route", () => {
  const crowd = newStandard('route-0', 'gambler', ['radiant', 'necrotic']).edit((world) => {
    enrol(world, 'fire');
    enrol(world, 'ice');
  });
  floorsAlong('route-0', 'route-0', crowd).forEach((theirs, index) => {
    const ours = RUNS[0][index];
    // Relics suit the party, and one with every wizard finds a cache where the captive would be.
    const cell = thingsOf(ours).find(({ Thing }) => Thing.kind === 'captive')?.Position;
    const plan = (snapshot) =>
      thingsOf(snapshot).map(({ Thing, Position, Pack }) =>
        Position.x === cell?.x && Position.y === cell?.y ? Position : { Thing, Position, Pack },
      );
    expect(theirs.entities.floor.Floor).toEqual(ours.entities.floor.Floor);
    expect(plan(theirs)).toEqual(plan(ours));
  });
});

it('each floor holds what its stairs said, and an act ends with the boss that it began by naming', () => {
  for (const run of RUNS) {
    const { ways } = run.at(-1).entities.run.Route;
    run.forEach((snapshot, index) => {
      const { region, sites, vault, captive } = ways[index];
      const { act } = floors[index].fork;
      const first = ways[floors.findIndex(({ fork }) => fork.act === act)];
      const things = thingsOf(snapshot);
      const kinds = things.map(({ Thing }) => Thing.kind);
      expect([snapshot.entities.floor.Floor.theme, regions[region].act]).toEqual([
        first.region,
        act,
      ]);
      expect(kinds).toEqual(expect.arrayContaining(sites));
      expect([kinds.includes('gate'), kinds.includes('captive')]).toEqual([
        vault,
        captive !== null,
      ]);
      expect(
        things.filter(({ Pack }) => Pack?.rank === 'boss').flatMap(({ Pack }) => Pack.monsters),
      ).toEqual(hasBoss(STANDARD_RULES, index + 1) ? [first.boss] : []);
    });
  }
});

it('no tale comes twice in a run, nor outside its regions', () => {
  for (const run of RUNS) {
    const tales = run.flatMap((snapshot) =>
      thingsOf(snapshot)
        .filter(({ Thing }) => Thing.kind === 'tale')
        .map(({ Thing }) => {
          const { theme } = snapshot.entities.floor.Floor;
          expect(STANDARD_RULES.tale(Thing.what).regions ?? [theme]).toContain(theme);
          return Thing.what;
        }),
    );
    expect(tales).toEqual([...new Set(tales)]);
  }
});

it('the stairs stay in the region within an act, and lead to each region of the next', () => {
  RUNS[0].slice(0, -1).forEach((snapshot, index) => {
    const table = new Table(restoreGame(snapshot, STANDARD_RULES)).set('hero', 'Descending', {});
    const { act } = floors[index + 1].fork;
    const next = Object.keys(regions).filter((id) => regions[id].act === act);
    // With only one way down, nothing is asked.
    if (table.view.scene !== 'stairs') return expect(table.view.depth).toBe(index + 2);
    const { ways, theme } = table.view;
    expect(new Set(ways.map(({ region }) => region))).toEqual(
      new Set(next.includes(theme) ? [theme] : next),
    );
    table.play({ type: 'take-stairs', way: ways.length - 1 });
    expect(table.view.route.at(-1)).toEqual(ways.at(-1));
    expect(table.view).toMatchObject({ depth: index + 2, alarm: { level: 0 } });
  });
});

it('a matched rival is the equal of the hero who comes to the challenge', () => {
  const table = watched(['@R']).set('hero', 'Attributes', { strength: 12, agility: 3 });
  table.play(travel('R'));
  expect(table.view.rival).toMatchObject({ strength: 12, agility: 3 });
});

it("an act's second floor has none of the first one's packs of three", () => {
  const trios = (snapshot) =>
    thingsOf(snapshot)
      .filter(({ Pack }) => Pack?.monsters.length === 3)
      .map(({ Pack }) => Pack.monsters.join());
  for (const run of RUNS) {
    for (const first of [3, 6]) {
      const [above, below] = [trios(run[first]), trios(run[first + 1])];
      expect(below).not.toEqual([]);
      expect(below.filter((pack) => above.includes(pack))).toEqual([]);
    }
  }
});

it('no floor puts more than one battle between the party and the keeper of the stairs', () => {
  for (const snapshot of RUNS.flat()) {
    const { view } = new Table(restoreGame(snapshot, STANDARD_RULES));
    const onTheWay = view.alarm.stairs.fights.filter((id) => id !== stairsGuard(view)?.id);
    expect(onTheWay.length).toBeLessThanOrEqual(1);
  }
});
