import { despawn, each, entityOf, read, spawn, type World } from '../../src/components/world';
import type { RulesId } from '../../src/content/battle-rules';
import { MONSTERS } from '../../src/content/monsters';
import type { MonsterKind } from '../../src/content/monsters/kind';
import { perform, strike } from '../../src/content/monsters/moves';
import type { Ground } from '../../src/content/terrain';
import { SHIPPED } from '../../src/content/shipped';
import type { Element } from '../../src/core/elements';
import type { Direction } from '../../src/core/grid';
import { startGame } from '../../src/game/game';
import type { Components } from '../../src/game/snapshot';
import type { DescentBattleView, MapView } from '../../src/game/views';
import { openBattle } from '../../src/systems/battle/lifecycle';
import { lookAround } from '../../src/systems/descent/sightings';
import { recruitWizard } from '../../src/systems/wizards';
import { Table } from './table';

// Round numbers of the tests' own, so that tuning the game changes no test.
export const HP = 200;
export const BLOW = 10;
export const STRENGTH = 5;
export const AGILITY = 5;

/** Adds a monster to the table for this test file, and returns its id. */
export function defineMonster(id: string, kind: Partial<MonsterKind>) {
  const described = { name: id, plural: id, glyph: 'x', flavour: '' };
  const moves = [perform('idle', 'waits', [])];
  Object.assign(MONSTERS, {
    [id]: { ...described, family: 'vermin', floors: null, hpPercent: 100, moves, ...kind },
  });
  return id;
}

export const POST = defineMonster('post', {});
export const BRUTE = defineMonster('brute', { moves: [strike('hits', 'hero')] });
export const STALKER = defineMonster('stalker', { moves: [strike('hits', 'wizard')] });

export const attack = (target = 'm1') => ({ type: 'hero-attack', target }) as const;
export const defend = (target = 'm1') => ({ type: 'hero-defend', target }) as const;
export const move = (direction: Direction) => ({ type: 'move', direction }) as const;
export const use = (item: string, target?: string) =>
  ({ type: 'use', item, ...(target && { target }) }) as const;

export function newDescent(seed = 'test') {
  const table = new Table<MapView>(startGame({ mode: 'descent', seed, name: 'Ada' }, SHIPPED));
  table.play({ type: 'pick-hero', hero: 0 });
  return table;
}

export interface Party {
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
  Object.assign(read(world, 'run', 'Satchel'), { relics, items, gold });
  read(world, 'run', 'Revives').count = revives;
  const neutral = { vulnerability: 'none', resistance: 'none' };
  for (const weakness of Object.values(read(world, 'run', 'Weaknesses'))) {
    Object.assign(weakness, neutral);
  }
  despawn(world, entityOf(world, 'fire'));
  for (const wizard of wizards)
    recruitWizard(world, wizard, 'descent-wizard', { level, progress: 0 });
  for (const unit of ['hero', ...wizards]) {
    Object.assign(read(world, unit, 'Health'), { current: HP, max: HP });
  }
  Object.assign(read(world, 'hero', 'Attributes'), { strength: STRENGTH, agility: AGILITY });
}

type Parts = Partial<Components>;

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
  /** Whether the party has seen all of the terrain already. */
  mapped?: boolean;
}

let beginning: Table<MapView> | undefined;

/** A Descent on a floor that is drawn as text, with `@` for the party. A wall is put round it. */
export function floor(drawing: string[], setting: Setting = {}) {
  const wall = '#'.repeat(drawing[0].length + 2);
  const rows = [wall, ...drawing.map((row) => `#${row}#`), wall];
  const legend = { ...LEGEND, ...setting.legend };
  beginning ??= newDescent();
  return beginning.fork().edit((world) => {
    equip(world, setting);
    for (const entity of each(world, 'Thing')) despawn(world, entity);
    const ground = read(world, 'floor', 'Floor');
    ground.depth = setting.depth ?? 1;
    ground.stairs = { x: 0, y: 0 };
    ground.terrain = rows.map((row, y) =>
      row.replace(/./g, (cell, x: number) => {
        if (cell === '>') ground.stairs = { x, y };
        if (cell === '@') Object.assign(read(world, 'hero', 'Position'), { x, y });
        const parts = legend[cell];
        if (parts) spawn(world, cell, cell, { ...structuredClone(parts), Position: { x, y } });
        return cell === '@' || (parts && cell !== '=') ? '.' : cell;
      }),
    );
    read(world, 'floor', 'Memory').rows = ground.terrain.map((row) =>
      setting.mapped ? row : row.replace(/./g, ' '),
    );
    lookAround(world);
  });
}

export interface Encounter extends Party {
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
export function arena(monsters: string[], encounter: Encounter = {}) {
  const { rules = 'pack', ground = 'stone', reach = null, ambush = false, armour = 0 } = encounter;
  const legend = { P: pack({ monsters, state: 'wandering' }) };
  const table = new Arena(floor(['@P'], { ...encounter, legend }).game);
  const blow = { min: BLOW, max: BLOW };
  table.edit((world) => {
    openBattle(world, {
      rules,
      monsters: monsters.map((kind) => ({ kind, level: 1, hp: HP, blow, armour, experience: 1 })),
      battlefield: { ground, reach, ambush, pack: 'P' },
    });
    table.opening = world.events;
  });
  if (table.view.phase === 'deploy') table.play(table.offered('deploy')[0]);
  return table;
}
