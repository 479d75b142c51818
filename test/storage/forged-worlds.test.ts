import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random';
import { restoreGame } from '../../src/game/game';
import { Failure } from '../../src/storage/failure';
import { checkWorld } from '../../src/storage/schema/world';
import { Stage } from '../../src/ui/scenes/play/stage';
import { summarize } from '../../src/ui/text/summary';
import { thingsOf } from '../support/floors';
import { placesIn, tamper } from '../support/forgery';
import { erraticGame } from '../support/games';
import { rulesFor, STANDARD_RULES, VARIANTS, type Variant } from '../support/rules';
import { forge } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { openScreen } from '../support/screen';
import { saveWorld, situationsOf } from '../support/situations';
import { continueRun, openReplay } from '../support/storage';
import { costly, scaled, STRESS_TIMEOUT } from '../support/stress';

const SITUATIONS = Object.fromEntries(VARIANTS.map((mode) => [mode, situationsOf(mode)]));

function forged(mode: Variant, situation: string, change: (entities: never) => void) {
  const file = join(scratchFolder(), 'run.jsonl');
  saveWorld(file, SITUATIONS[mode].find(({ name }) => name === situation).world);
  forge(file, 2, ({ state }) => change(state.entities));
  return file;
}

function addCopy(entities, of: string, id: string) {
  entities[id] = { ...structuredClone(entities[of]), Identity: { id, name: id, order: 99 } };
}

describe('a world that contradicts itself is refused', () => {
  const aimed = { kind: 'strike', name: 'Bite', effects: [], spends: false, locked: true };
  it.each<[string, string, (entities: never) => void]>([
    ['battle', 'its hero is missing', (all) => delete all.hero],
    ['battle', 'its battle is missing', (all) => delete all.battle],
    ['battle', 'its pack is missing', (all) => (all.battle.Battlefield.pack = 'hero')],
    ['battle', 'run lacks its Dice', (all) => delete all.run.Dice],
    ['battle', 'ice is of another element', (all) => addCopy(all, 'fire', 'ice')],
    ['battle', 'm50 never entered', (all) => addCopy(all, 'm1', 'm50')],
    ['battle', 'twin cannot have Stamina', (all) => addCopy(all, 'hero', 'twin')],
    [
      'battle',
      'm1 aims at nobody',
      (all) => (all.m1.Intent = { ...aimed, blows: [{ target: 'nobody', amount: 1 }] }),
    ],
    ['battle', 'm1.Monster.blow is not valid', (all) => (all.m1.Monster.blow.max = 99_999)],
    ['battle', 'Battle.rules is not valid', (all) => (all.battle.Battle.rules = 'chess')],
    ['battle', 'has no classic rules', (all) => (all.battle.Battle.rules = 'classic')],
    ['map', 'Floor.theme is not valid', (all) => (all.floor.Floor.theme = 7)],
    ['map', 'hero is off the map', (all) => (all.hero.Position.x = 1000)],
    ['map', 'its map is ragged', (all) => all.floor.Memory.rows.pop()],
    ['map', 'forbidden name', (all) => (all.run.Satchel.items = JSON.parse('{"__proto__":1}'))],
  ])('on the %s: %s', (situation, message, change) => {
    const file = forged('descent', situation, change);
    for (const open of [continueRun, openReplay]) {
      expect(() => open(file)).toThrow(new RegExp(`run.jsonl is damaged at line 2: .*${message}`));
    }
  });
});

it.each<[string, string, (entities: never) => void]>([
  ['level', 'nobody is for nobody', (all) => (all.run.Draft.choices = ['nobody'])],
  ['spell draft', 'its draft is empty', (all) => (all.run.Draft.choices = [])],
  ['technique draft', 'is for nobody', (all) => delete all.hero.Book],
  [
    'deployment',
    'nobody holds the field',
    (all) => [all.fire, all.ice].forEach((it) => delete it.OnField),
  ],
  ['map', 'its floor has no alarm', (all) => delete all.floor.Alarm],
  [
    'stairs',
    'its route leads to another floor',
    (all) => all.run.Route.ways.push(all.run.Route.ways[0]),
  ],
  ['map', 'its route leads to another floor', (all) => (all.floor.Floor.depth = 50)],
  [
    'stairs',
    'its last floor has a way down',
    (all) => (all.floor.Floor.depth = STANDARD_RULES.floors.length),
  ],
  [
    'map',
    'hunter is mistaken for the hunter',
    (all) => addCopy(all, thingsOf({ entities: all })[0].Identity.id, 'hunter'),
  ],
  [
    'reinforcement',
    'too many monsters are coming',
    (all) => (all.battle.Reinforcements.kinds = Array(50).fill('rat')),
  ],
])('refuses a standard run at a %s: %s', (situation, message, change) => {
  expect(() => continueRun(forged('standard', situation, change))).toThrow(message);
});

it.each(['stairs', 'tale', 'reinforcement', 'hunter'])(
  'a standard run that was saved at the %s goes on as it would have',
  (situation) => {
    const { world, action } = SITUATIONS.standard.find(({ name }) => name === situation);
    const file = join(scratchFolder(), 'run.jsonl');
    saveWorld(file, world);
    const [session, game] = [continueRun(file), restoreGame(world, STANDARD_RULES)];
    expect(session.frame().view).toEqual(game.frame().view);
    const { events, view } = game.submit(action).frame;
    expect(session.submit(action).frame).toMatchObject({ events, view });
    session.close();
    expect(openReplay(file).frame(1)).toMatchObject({ events, view });
  },
);

it('refuses a Campaign whose party is ahead of its battle', () => {
  const file = forged('campaign', 'boss', (all) => (all.run.Stage.battle = 1));
  expect(() => continueRun(file)).toThrow('ice has joined too soon');
});

it('works out the odds of the widest blows that a file can hold', () => {
  const file = forged('campaign', 'battle', (all) => {
    all.battle.Battle.arrivals = 15;
    Object.assign(all.m1, { Health: { current: 5, max: 5 }, Down: undefined });
    all.m1.Monster.blow = { min: 0, max: 100 };
    for (let number = 2; number <= 15; number++) addCopy(all, 'm1', `m${number}`);
  });
  const [risk] = openReplay(file).game(0).odds().forecast();
  // The blows stop when the wizard falls, so the worst is one short of a fall and then 100.
  const { hp } = openReplay(file)
    .frame(0)
    .view.wizards.find(({ deployed }) => deployed);
  expect(risk).toMatchObject({ damage: { min: hp, max: hp - 1 + 100 }, fallChance: 1 });
});

describe.each(VARIANTS)('in a %s', { timeout: STRESS_TIMEOUT }, (mode) => {
  it('no world that the rules lead to is refused', () => {
    const worlds = SITUATIONS[mode].map(({ world }) => world);
    const ruleset = rulesFor(worlds[0].entities.run.Run.setup);
    const check = (world) =>
      expect(() => checkWorld(world, undefined, ruleset), JSON.stringify(world)).not.toThrow();
    worlds.forEach(check);
    for (let seed = 0; seed < Math.ceil(scaled(1) / 4); seed++) {
      for (const { game } of erraticGame(mode, `sound-${seed}`, 60)) check(game.snapshot());
    }
  });

  it('a world with parts lost, doubled or swapped is refused, or plays and is drawn', () => {
    const random = Random.stream(mode, 'forgery');
    const folder = scratchFolder();
    const { ui } = openScreen();
    const donors = placesIn(SITUATIONS[mode].map(({ world }) => world.entities));
    const originals = SITUATIONS[mode].map(({ world }, index) => {
      saveWorld(join(folder, `${index}`), world);
      return readFileSync(join(folder, `${index}`));
    });
    const file = join(folder, 'run.jsonl');
    let played = 0;
    for (let round = 0; round < scaled(costly(mode === 'descent' ? 200 : 60)); round++) {
      let forgery = '';
      writeFileSync(file, random.pick(originals));
      forge(file, 2, ({ state }) => (forgery = tamperWithWorld(state.entities, donors, random)));
      try {
        playAndDraw(continueRun(file, { summarize }), ui, random);
        played++;
      } catch (error) {
        if (!(error instanceof Failure)) throw new Error(`After ${forgery}`, { cause: error });
        expect(error.message).toMatch(/run.jsonl is damaged|run is finished/);
      }
    }
    expect(played).toBeGreaterThan(0);
  });
});

function tamperWithWorld(entities, donors, random: Random) {
  if (random.chance(90)) {
    // The things on a floor are many and alike, so only the first few are tampered with.
    const places = placesIn(entities).filter(({ path }) => !/^\.t\d\d/.test(path));
    return tamper(random.pick(places), donors, random);
  }
  const id = random.pick(Object.keys(entities));
  const part = random.pick(donors.filter(({ key }) => /^[A-Z]/.test(key)));
  entities[id][part.key] = part.holder[part.key];
  return `giving ${id} ${part.path}`;
}

function playAndDraw(session, ui, random: Random) {
  try {
    const stage = new Stage(ui, session.recentFrames(), () => undefined);
    ui.reset(stage);
    ui.draw();
    for (let step = 0; step < 6 && session.frame().outcome === null; step++) {
      session.game.entities();
      session.submit(random.pick(session.frame().actions));
      stage.advance(session.shown());
      ui.draw();
    }
  } finally {
    ui.reset();
    session.close();
  }
}
