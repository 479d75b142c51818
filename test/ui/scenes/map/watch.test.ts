import { describe, expect, it } from 'vitest';
import { startGame } from '../../../../src/game/game';
import { shownFrame } from '../../../../src/game/shown';
import { prizesOf } from '../../../../src/ui/scenes/map/prizes';
import { packsAlong, routeTo } from '../../../../src/ui/scenes/map/routes';
import { endingSentence } from '../../../../src/ui/text/ending';
import { hintsFor } from '../../../../src/ui/text/hints';
import { holdingsText, regionLines } from '../../../../src/ui/text/route';
import { joined, plainText } from '../../../../src/ui/widgets';
import { STANDARD_RULES } from '../../../support/rules';
import { wordsOnTheLeft } from './builds';
import { openWatched, TRAIT, WATCH } from './watched';

const FLOOR = `
  ####################
  #@.$...........j!..#
  #..................#
  #..................#
  #.>................#
  ####################`;

const EDGE = `
  ############
  #@${'.'.repeat(WATCH.earshot)}j....>#
  ############`;

const alarmAt = (level: number) => (entities) => (entities.floor.Alarm.level = level);

describe('a watched floor', () => {
  it('lists its prizes with their guards and alarms, the stairs last, under the gauge', async () => {
    const s = await openWatched(FLOOR);
    const shown = await s.text();
    const { trip } = s.map().things.find(({ kind }) => kind === 'item');
    expect(shown).toMatch(
      new RegExp(`Alarm 0 [▒░]+ awake ${WATCH.marks.awake}, hunted ${WATCH.marks.hunted} `),
    );
    expect(shown).toMatch(
      new RegExp(
        `1 ! healing draught +${trip.alarm}║\\n.* jackal .*\\n.*▶2 \\$ 5 gold +2║\\n.*3 > stairs +3║`,
      ),
    );
    expect(shown).toContain('░░j!░');
  });

  it('tells what the last walk brought only until the cursor moves', async () => {
    const s = await openWatched(FLOOR);
    const news = /You (pick up|find|gain) 5 gold/;
    expect(await s.press('enter')).toMatch(news);
    expect(await s.press('1', '2', '1')).not.toMatch(news);
  });

  it("names an obelisk's boon, says what it does, and breaks it with one key", async () => {
    const s = await openWatched('####### #@.}.E# #######', (entities) => {
      entities.floor.Floor.stairs = { x: 5, y: 1 };
      for (const rows of [entities.floor.Floor.terrain, entities.floor.Memory.rows])
        rows[1] = rows[1].replace('.#', '>#');
    });
    const shown = await s.text();
    expect(shown).toMatch(new RegExp(`▶1 } plated obelisk +${2 + WATCH.noise.obelisk}║`));
    expect(wordsOnTheLeft(shown)).toContain('each sentry is plated: takes 35% less damage');
    await s.press('enter');
    expect(wordsOnTheLeft(await s.text())).toContain('its keeper is no longer plated.');
  });

  it('counts the guards in words where their names have no room', async () => {
    const row = `#@${'$'.repeat(7)}${'.'.repeat(WATCH.earshot)}j!!!>#`;
    const wall = '#'.repeat(row.length);
    const shown = await (await openWatched(`${wall} ${row} ${wall}`)).text();
    expect(shown).toMatch(/! draught +1 foe +\d+║/);
  });

  it('counts the din of a battle between a prize and the stairs', async () => {
    const row = `#@$${'.'.repeat(WATCH.earshot + 1)}j....>#`;
    const wall = '#'.repeat(row.length);
    const shown = await (await openWatched(`${wall} ${row} ${wall}`)).text();
    const [, alarm] = /Then the stairs: about (\d+), with 1 battle/.exec(wordsOnTheLeft(shown));
    expect(shown).toMatch(new RegExp(`stairs +${alarm}║`));
  });

  it("counts a vault's guard in its cost, with the key and without", async () => {
    const row = `#>@k.=${'.'.repeat(WATCH.earshot + 2)}E#`;
    const wall = '#'.repeat(row.length);
    const s = await openWatched(`${wall} ${row} ${wall}`, alarmAt(WATCH.marks.hunted - 9));
    const pick = async (kind: string) => {
      const place = prizesOf(s.session.shown().view).findIndex((it) => it.thing?.kind === kind);
      return wordsOnTheLeft(await s.press(`${place + 1}`));
    };
    const cost = /guard and (?:the stairs:|stairs: alarm) about (\d+), with 1 battle and hunters/;
    const [, alarm] = cost.exec(await pick('gate'));
    await pick('key');
    await s.press('enter');
    expect(s.map().hasKey).toBe(true);
    const [, later] = cost.exec(await pick('gate'));
    expect(Math.abs(Number(alarm) - Number(later))).toBeLessThanOrEqual(1);
  });

  it('suggests the relic of a vault that stands open, before a nearer prize', async () => {
    const row = `#>!@${'.'.repeat(WATCH.earshot + 4)}E#`;
    const wall = '#'.repeat(row.length);
    const s = await openWatched(`${wall} ${row} ${wall}`);
    expect(await s.text()).toMatch(/▶\d . relic/);
  });

  it("says that the stairs are safe, if the hunters' mark is reached on them", async () => {
    const s = await openWatched('#####\n#@.>#\n#####', alarmAt(WATCH.marks.hunted - 2));
    expect(wordsOnTheLeft(await s.text())).toContain('No hunters come on the stairs.');
  });

  it('says so too of one last step, when a battle has taken the alarm past that mark', async () => {
    const s = await openWatched('####\n#@>#\n####', alarmAt(WATCH.marks.hunted + 1));
    const words = wordsOnTheLeft(await s.text());
    expect(words).toContain('No hunters come on the stairs.');
    expect(words).not.toContain('which sends hunters');
  });

  it('shows the whole cost and the way before a battle, and takes the prize with one key after it', async () => {
    const s = await openWatched(FLOOR, (entities) => (entities.hero.Attributes.strength = 200));
    const shown = await s.press('1');
    expect(s.map().alarm.level).toBe(0);
    expect(wordsOnTheLeft(shown)).toMatch(
      /15 steps and 1 battle: alarm \d+.*Then the stairs: about \d+\. You fight a jackal, asleep\./,
    );
    expect(shown).toContain('•••••');
    await s.press('enter');
    expect(s.view().scene).toBe('battle');
    for (let keys = 0; keys < 20 && !(await s.text()).includes('═ Prizes'); keys++)
      await s.press('enter');
    expect(await s.text()).toContain('▶1 ! healing draught');
    await s.press('enter');
    expect(s.map().things.map(({ kind }) => kind)).not.toContain('item');
  });

  it('tells the marks that a trip crosses, and that they will have woken its guard', async () => {
    const s = await openWatched(FLOOR, alarmAt(WATCH.marks.awake - 1));
    expect(wordsOnTheLeft(await s.press('up'))).toMatch(/which wakes packs.*a jackal, awake/);
  });

  it("shows a prize's cost on its number, goes there on Enter, and comes back to the list on o", async () => {
    const s = await openWatched(FLOOR);
    await s.press('down', '2', '2');
    expect(s.map().alarm.level).toBe(0);
    await s.press('enter');
    expect(s.map().alarm.level).toBe(2);
    expect(await s.press('w', 'down')).toContain('═ Map');
    expect(s.map().alarm.level).toBe(3);
    expect(await s.press('o')).toContain('═ Prizes');
  });

  it.each([
    ['a step', ['w', 'right']],
    ['the stairs key', ['>']],
    ['the fight key', ['f']],
    ['a far place', ['x', ...Array(WATCH.earshot + 1).fill('right'), 'enter']],
  ])('asks before %s starts a battle', async (_, keys) => {
    const s = await openWatched(EDGE);
    expect(await s.press(...keys)).toContain('You fight a jackal');
    expect(s.map().alarm.level).toBe(0);
    await s.press('y');
    expect(s.view().scene).toBe('battle');
  });

  it("offers a guard's ploy with its price, to arrows and Enter alone", async () => {
    const s = await openWatched(FLOOR.replace('j', 'g'));
    const { name, alarm } = WATCH.ploys.grass;
    expect(await s.press('up')).toContain(`Ploy (p): ${name.toLowerCase()}.`);
    expect(await s.press('up', 'enter', 'down', 'enter')).toContain(`It costs ${alarm} alarm`);
    await s.press('enter');
    expect(s.map().alarm.level).toBe(alarm);
  });

  it("tells an elite's trait, family and ally", async () => {
    const s = await openWatched(FLOOR.replace('j!..', 'E!.j'), undefined, {
      columns: 120,
      rows: 50,
    });
    const { name } = STANDARD_RULES.status(TRAIT);
    const words = wordsOnTheLeft(await s.press('1', 'x')).toLowerCase();
    for (const part of [
      `${name} leader:`,
      `(${name} elites)`,
      `joined in round ${WATCH.joining.round} by a jackal`,
    ])
      expect(words).toContain(part);
  });

  it('gives its own hints, and none about exploring', async () => {
    const s = await openWatched(FLOOR);
    const ids = hintsFor(s.session.shown(), () => 'k').map(({ id }) => id);
    expect(ids).toEqual(['prizes', 'earshot', 'route']);
  });

  it('draws the very way that the game has costed', () => {
    for (let seed = 0; seed < 25; seed++) {
      const setup = { seed: `${seed}`, name: 'Ada', class: 'knight', wizards: ['fire', 'ice'] };
      const game = startGame({ mode: 'descent', ruleset: 'standard', ...setup }, STANDARD_RULES);
      game.submit({ type: 'pick-hero', hero: 0 });
      const { view } = shownFrame(game);
      for (const { place, thing, trip } of prizesOf(view).filter((it) => it.trip)) {
        const route = routeTo(view, place);
        // The party does not take the last step, into the pack that it came to fight.
        expect(route).toHaveLength(trip.steps + (thing?.pack ? 1 : 0));
        expect(packsAlong(view, route).map(({ id }) => id)).toEqual(trip.fights);
      }
    }
  });
});

describe('the route', () => {
  it('names the boss of a victory', async () => {
    const { view } = (await openWatched(FLOOR)).session.shown();
    const told = plainText(endingSentence({ outcome: 'won', cause: 'victory', by: null }, view));
    expect(told).toContain(`down the ${STANDARD_RULES.monster(view.route[0].boss).name},`);
  });

  it("opens from the floor at the act's boss, with its moves", async () => {
    const s = await openWatched(FLOOR);
    const boss = STANDARD_RULES.monster(s.map().route[0].boss);
    const shown = await s.press('r');
    expect(shown).toMatch(new RegExp(`Act 1 ▼ +1 [^]*▶ +◇ +\\d+ ${boss.name}`));
    expect(shown.toLowerCase()).toContain(boss.moves[0].name.toLowerCase());
  });

  it('says whom the stairs leave behind, and then offers the ways down', async () => {
    const s = await openWatched(FLOOR.replace('$', 'w'));
    expect(await s.press('down', 'down')).toContain('The radiant wizard stays here for good.');
    expect(await s.press('enter')).toContain('Which way down?');
    const { ways } = s.view();
    await s.press('right', 'enter');
    expect(s.view().route.at(-1)).toEqual(ways[1]);
  });

  it.each([2, 3].map((act) => [act]))('fits each way into act %i on 80×24', async (act) => {
    const depth = STANDARD_RULES.floors.findIndex(({ fork }) => fork.act === act);
    const region = Object.keys(STANDARD_RULES.regions).find(
      (id) => STANDARD_RULES.regions[id].act === act - 1,
    );
    const s = await openWatched(FLOOR, (entities) => {
      const [way] = entities.run.Route.ways;
      entities.run.Route.ways = Array.from({ length: depth }, () => ({ ...way, region }));
      entities.floor.Floor.depth = depth;
    });
    await s.press('>');
    for (const way of s.view().ways) {
      const shown = await s.text();
      const hazard = plainText(joined(regionLines(s.session.shown().view, way.region, depth + 1)));
      expect(wordsOnTheLeft(shown)).toContain(hazard);
      expect(shown).toContain(STANDARD_RULES.monster(way.boss).name);
      expect(shown).not.toContain('…');
      await s.press('right');
    }
  });
});

it('a trip does not stop in front of a pack that its cost has named', async () => {
  const s = await openWatched('############\n#@...+j+..!#\n#>##########\n############');
  await s.press('1');
  expect(await s.press('enter')).not.toContain('You stop');
  expect(s.view().scene).toBe('battle');
});

it('sentries are named on the way to their floor, and on its stairs with their trait', async () => {
  const s = await openWatched('############\n#@........E#\n############', ({ floor }) => {
    floor.Floor.stairs = { x: 10, y: 1 };
    floor.Floor.terrain[1] = floor.Memory.rows[1] = floor.Floor.terrain[1].replace('.#', '>#');
  });
  const shown = await s.text();
  expect(shown).toContain('> stairs and relic');
  expect(wordsOnTheLeft(shown)).toMatch(/hold the stairs, and keep a relic\. \w+ leader: /);
  const view = { ...s.map(), ruleset: STANDARD_RULES };
  const depth = STANDARD_RULES.floors.findIndex(({ sentries }) => sentries) + 1;
  expect(holdingsText(view, { sites: [] }, depth)).toBe('sentries with a relic');
});

it('a captain is named on the way to its floor, and on its stairs with its rule', async () => {
  const s = await openWatched('############\n#@........E#\n############', ({ floor, t110 }) => {
    floor.Floor.stairs = { x: 10, y: 1 };
    floor.Floor.terrain[1] = floor.Memory.rows[1] = floor.Floor.terrain[1].replace('.#', '>#');
    t110.Pack.monsters = ['assessor'];
    delete t110.Pack.trait;
  });
  expect(wordsOnTheLeft(await s.text())).toMatch(/This captain keeps a relic\. .* of your gold\./);
  const view = { ...s.map(), ruleset: STANDARD_RULES };
  const depth = STANDARD_RULES.floors.findLastIndex(({ captain }) => captain) + 1;
  expect(holdingsText(view, { region: 'pit', sites: [] }, depth)).toContain('captain with a relic');
});

it.each([
  [[], '▶1'],
  [['vow-of-thrift'], '▶2 $'],
])('with the relics %j, the cursor starts on a prize that is of use', async (relics, cursor) => {
  const { items } = STANDARD_RULES;
  const s = await openWatched('######### #@!..$.># #########', (entities) => {
    entities.t102.Thing.what = Object.keys(items).find((id) => items[id].usable === 'battle');
    entities.run.Satchel.relics = relics;
  });
  expect(await s.text()).toContain(cursor);
});

describe('the cursor in the list of prizes', () => {
  const withDraught = (entities) => {
    entities.run.Satchel.items = { 'healing-draught': 1 };
    entities.hero.Health.current = 1;
  };

  it.each([
    ['a prize', ['1'], /▶1 ! healing draught/],
    ['the stairs', ['3'], /▶3 > stairs/],
    ['the other actions', ['3', 'down'], /▶ +other actions/],
  ])('stays on %s when an item is used', async (_, keys, row) => {
    const s = await openWatched(FLOOR, withDraught);
    await s.press(...keys);
    const shown = await s.press('i', 'enter', 'enter');
    expect(s.map().hero.hp).toBeGreaterThan(1);
    expect(shown).toMatch(row);
  });

  it('goes on to the next suggestion once the party has walked', async () => {
    const s = await openWatched(FLOOR);
    expect(await s.press('1', '2', 'enter')).toMatch(/▶1 ! healing draught/);
  });
});
