import { query } from 'bitecs';
import type { Components, Parts } from '../../src/components';
import {
  attach,
  despawn,
  entityOf,
  get,
  inOrder,
  spawn,
  type World,
} from '../../src/components/world';
import { bookOf, holdRelic } from '../../src/components/world/links';
import type { Snapshot } from '../../src/components/world/stored';
import type { Ruleset, Source } from '../../src/content/ruleset';
import { levelOf } from '../../src/content/schema/entries';
import type { MonsterKind } from '../../src/content/schema/monsters';
import type { RulesId } from '../../src/content/schema/rules';
import type { Element } from '../../src/core/elements';
import type { Direction } from '../../src/core/grid';
import type { Ground } from '../../src/core/terrain';
import { restoreGame, startGame } from '../../src/game/game';
import type { DescentBattleView, MapView } from '../../src/game/views';
import { openBattle } from '../../src/systems/battle/lifecycle';
import { lookAround } from '../../src/systems/descent/sightings';
import { theHero, wizards as wizardsIn } from '../../src/systems/roster';
import { recruitWizard } from '../../src/systems/wizards';
import {
  monstersOf,
  POST,
  rulesetWith,
  STANDARD_WITH_DUMMIES,
  standardWith,
  WITH_DUMMIES,
} from './content';
import { RIGGABLE } from './dice';
import { CLASSIC_RULES, STANDARD_RULES } from './rules';
import { standardSetup, Table } from './table';

// Round numbers of the tests' own, so that tuning the game changes no test.
export const HP = 200;
export const BLOW = 10;
export const STRENGTH = 5;
export const AGILITY = 5;

export const attack = (target = 'm1') => ({ type: 'hero-attack', target }) as const;
export const defend = (target = 'm1') => ({ type: 'hero-defend', target }) as const;
export const move = (direction: Direction) => ({ type: 'move', direction }) as const;
export const use = (item: string, target?: string) =>
  ({ type: 'use', item, ...(target && { target }) }) as const;

export const technique = (id: string, target?: string) =>
  ({ type: 'technique', technique: id, ...(target && { target }) }) as const;

export function newStandard(seed = 'test', heroClass = 'knight', wizards?: Element[]) {
  const setup = standardSetup(seed, heroClass, wizards);
  const table = new Table<MapView>(startGame(setup, STANDARD_RULES, RIGGABLE));
  table.play({ type: 'pick-hero', hero: 0 });
  return table;
}

export function newDescent(seed = 'test', ruleset = CLASSIC_RULES) {
  const table = new Table<MapView>(
    startGame({ mode: 'descent', seed, name: 'Ada' }, ruleset, RIGGABLE),
  );
  table.play({ type: 'pick-hero', hero: 0 });
  return table;
}

export interface Party {
  /** With a class, the rules are the standard ones. */
  heroClass?: string;
  techniques?: string[];
  /** The keys of spells, which take the places of their wizards' first ones. */
  spells?: string[];
  depth?: number;
  wizards?: Element[];
  level?: number;
  relics?: string[];
  items?: Record<string, number>;
  gold?: number;
  revives?: number;
}

function equip(world: World, party: Party) {
  const { wizards = ['fire'], level = 4, relics = [], items = {}, gold = 0, revives = 0 } = party;
  Object.assign(get(world.components.Satchel, entityOf(world, 'run')), { items, gold });
  for (const relic of relics) holdRelic(world, theHero(world), relic);
  get(world.components.Revives, entityOf(world, 'run')).count = revives;
  const neutral = { vulnerability: 'none', resistance: 'none' };
  for (const weakness of Object.values(get(world.components.Weaknesses, entityOf(world, 'run')))) {
    Object.assign(weakness, neutral);
  }
  for (const wizard of wizardsIn(world)) despawn(world, wizard);
  for (const wizard of wizards)
    recruitWizard(world, wizard, 'descent-wizard', { level, progress: 0 });
  for (const unit of ['hero', ...wizards]) {
    Object.assign(get(world.components.Health, entityOf(world, unit)), { current: HP, max: HP });
  }
  Object.assign(get(world.components.Attributes, entityOf(world, 'hero')), {
    strength: STRENGTH,
    agility: AGILITY,
  });
}

function teach(world: World, { heroClass, techniques, spells = [] }: Party) {
  const [{ Book, Class }, { ruleset }] = [world.components, world];
  if (!heroClass) return;
  attach(world, theHero(world), Class, { id: heroClass });
  const keys = techniques ?? [ruleset.heroClass(heroClass).technique];
  attach(world, theHero(world), Book, { keys });
  for (const key of spells) {
    const [spell, wizard] = [ruleset.spell(key), entityOf(world, ruleset.spell(key).element)];
    attach(world, wizard, Book, { keys: bookOf(world, wizard).with(levelOf(spell) - 1, key) });
  }
}

const thing = (kind: Components['Thing']['kind'], what = '', gold = 0): Parts => ({
  Thing: { kind, what, gold },
});

export function pack(fields: Partial<Components['Pack']> = {}, gold = 0): Parts {
  const usual = {
    monsters: [POST],
    rank: 'common',
    state: 'guarding',
    heading: 'e',
    timer: 5,
  } as const;
  return { ...thing('pack', '', gold), Pack: { ...usual, monsters: [POST], ...fields } };
}

export const OFFER = ['loaded-die', 'catalyst', 'war-horn'];

/** What the characters of a drawn map stand for, apart from terrain. Each is also its thing's id. */
const LEGEND: Record<string, Parts> = {
  P: pack(),
  $: thing('gold', '', 7),
  '!': thing('item', 'healing-draught'),
  k: thing('key'),
  '=': thing('gate'),
  '^': thing('trap', 'darts'),
  W: thing('captive', 'ice'),
  A: { ...thing('altar'), Offer: { relics: OFFER } },
  C: thing('campfire'),
  R: { ...thing('rival'), Rival: { strength: 1, agility: 1, prize: 'fire-bomb' } },
  S: {
    ...thing('merchant'),
    Shop: {
      wares: [
        { kind: 'item', id: 'fire-bomb', price: 20, sold: false },
        { kind: 'relic', id: 'catalyst', price: 100, sold: false },
      ],
    },
  },
};

export interface Setting extends Party {
  legend?: Record<string, Parts>;
  ruleset?: Ruleset;
  /** Whether the party has seen all of the terrain already. */
  mapped?: boolean;
}

const beginnings: { classic?: Snapshot; standard?: Snapshot } = {};

/** A Descent on a floor that is drawn as text, with `@` for the party. A wall is put round it. */
export function floor(drawing: string[], setting: Setting = {}) {
  const wall = '#'.repeat(drawing[0].length + 2);
  const rows = [wall, ...drawing.map((row) => `#${row}#`), wall];
  const legend = { ...LEGEND, ...setting.legend };
  const beginning = setting.heroClass
    ? (beginnings.standard ??= newStandard().game.snapshot())
    : (beginnings.classic ??= newDescent().game.snapshot());
  const usual = setting.heroClass ? STANDARD_WITH_DUMMIES : WITH_DUMMIES;
  const game = restoreGame(beginning, setting.ruleset ?? usual);
  return new Table<MapView>(game).edit((world) => {
    equip(world, setting);
    teach(world, setting);
    for (const entity of inOrder(world, query(world, [world.components.Thing])))
      despawn(world, entity);
    const ground = get(world.components.Floor, entityOf(world, 'floor'));
    ground.depth = setting.depth ?? 1;
    ground.stairs = { x: 0, y: 0 };
    ground.terrain = rows.map((row, y) =>
      row.replace(/./g, (cell, x: number) => {
        if (cell === '>') ground.stairs = { x, y };
        if (cell === '@')
          Object.assign(get(world.components.Position, entityOf(world, 'hero')), { x, y });
        const parts = legend[cell];
        if (parts) spawn(world, cell, cell, { ...structuredClone(parts), Position: { x, y } });
        return cell === '@' || (parts && cell !== '=') ? '.' : cell;
      }),
    );
    get(world.components.Memory, entityOf(world, 'floor')).rows = ground.terrain.map((row) =>
      setting.mapped ? row : row.replace(/./g, ' '),
    );
    lookAround(world);
  });
}

export interface Encounter extends Party {
  /** Content of the test's own. */
  content?: Source;
  ruleset?: Ruleset;
  rules?: RulesId;
  ground?: Ground;
  reach?: number;
  ambush?: boolean;
  armour?: number;
}

export class Arena extends Table<DescentBattleView> {
  /** The events of opening the battle, before its first round. */
  opening: World['events'] = [];

  monster(id = 'm1') {
    return this.view.monsters.find((monster) => monster.id === id);
  }

  /** Gives the hero's turn straight to the wizard. */
  toWizard() {
    return this.set('battle', 'Battle', { turns: ['wizard'] });
  }

  /** Lets the monsters have their way for a round, which does not count towards their rage. */
  idle(...faces: number[]) {
    return this.set('battle', 'Battle', { turns: ['wizard'], heat: 0 }).play(
      { type: 'skip' },
      ...faces,
    );
  }

  /** The wizard's action, followed by the rest of the round. */
  wizard(...[action, ...faces]: Parameters<Table['play']>) {
    return this.toWizard().play(action, ...faces);
  }

  /** The hero's action at full stamina, whoever's turn it was. The round does not end. */
  hero(...[action, ...faces]: Parameters<Table['play']>) {
    this.set('battle', 'Battle', { turns: ['hero', 'wizard'] });
    return this.set('hero', 'Stamina', { current: 25 }).play(action, ...faces);
  }
}

/** The first round of a battle against these kinds, each with `HP` and blows of `BLOW`. */
export function arena(kinds: (string | MonsterKind)[], encounter: Encounter = {}) {
  const monsters = kinds.map((kind) => (typeof kind === 'string' ? kind : kind.name));
  const own = kinds.filter((kind) => typeof kind !== 'string');
  const ruleset =
    own.length > 0 || encounter.content
      ? (encounter.heroClass ? standardWith : rulesetWith)(monstersOf(own), encounter.content ?? {})
      : encounter.ruleset;
  const { rules = 'pack', ground = 'stone', reach = null, ambush = false, armour = 0 } = encounter;
  const legend = { P: pack({ monsters, state: 'wandering' }) };
  const table = new Arena(floor(['@P'], { ...encounter, legend, ruleset }).game);
  const blow = { min: BLOW, max: BLOW };
  table.edit((world) => {
    openBattle(world, {
      rules,
      monsters: monsters.map((kind) => ({ kind, level: 1, hp: HP, blow, armour, experience: 1 })),
      battlefield: { ground, reach, ambush },
      pack: entityOf(world, 'P'),
    });
    table.opening = world.events;
  });
  if (table.view.phase === 'deploy') table.play(table.offered('deploy')[0]);
  return table;
}
