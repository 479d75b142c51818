import type { Snapshot } from '../../../../src/game/snapshot';
import type { MapView } from '../../../../src/game/views';
import { STANDARD_RULES } from '../../../support/rules';
import { openBuild, standardFloor } from './builds';
import { ITEM } from './support';

type Entities = Snapshot['entities'];

export const WATCH = STANDARD_RULES.descent.watch;
export const TALE = Object.keys(STANDARD_RULES.tales)[0];
export const TRAIT = STANDARD_RULES.traits[0];

const thing = (kind: string, what = '', parts = {}) => ({
  Thing: { kind, what, gold: 5 },
  ...parts,
});
const pack = (rank: string, state: string, more = {}) =>
  thing('pack', '', {
    Pack: { monsters: ['jackal'], rank, state, heading: 'n', timer: 0, ...more },
  });

/** What each letter of a drawn floor stands for. A `g` is a pack that stands on grass. */
const THINGS: Record<string, object> = {
  j: pack('common', 'asleep'),
  g: pack('common', 'asleep'),
  E: pack('elite', 'guarding', { trait: TRAIT }),
  '!': thing('item', ITEM),
  $: thing('gold'),
  k: thing('key'),
  '=': thing('gate'),
  '?': thing('tale', TALE),
  '}': thing('obelisk', 'plated'),
  w: thing('captive', 'radiant'),
};

/** A watched floor that the test has drawn, with `@` for the party. */
export function watchedFloor(drawing: string, change?: (entities: Entities) => void): Snapshot {
  const rows = drawing.trim().split(/\s+/);
  return standardFloor((entities) => {
    for (const [id, parts] of Object.entries(entities))
      if (parts.Thing) Reflect.deleteProperty(entities, id);
    const draw = (cell: string, x: number, y: number) => {
      const [id, Position, parts] = [`t${y * 100 + x}`, { x, y }, structuredClone(THINGS[cell])];
      if (cell === '@') entities.hero.Position = Position;
      if (cell === '>') entities.floor.Floor.stairs = Position;
      if (parts) {
        const seen = {
          Seen: {},
          ...(parts.Pack && { Sighting: { ...Position, state: parts.Pack.state } }),
        };
        entities[id] = { Identity: { id, name: id }, Position, ...parts, ...seen };
      }
      return cell === 'g' ? '"' : cell === '@' || (parts && cell !== '=') ? '.' : cell;
    };
    const terrain = Array.from({ length: 22 }, (_, y) =>
      Array.from(rows[y] ?? '', (cell, x) => draw(cell, x, y))
        .join('')
        .padEnd(64, '#'),
    );
    entities.floor.Floor.terrain = terrain;
    entities.floor.Memory.rows = [...terrain];
    change?.(entities);
  });
}

/** The whole app, playing on a drawn floor that is watched. */
export async function openWatched(
  drawing: string,
  change?: (entities: Entities) => void,
  options: Parameters<typeof openBuild>[1] = {},
) {
  const screen = await openBuild(watchedFloor(drawing, change), options);
  screen.ui.typeAhead.raise = () => undefined;
  return { ...screen, map: () => screen.view() as MapView };
}

/** The party stands at an event, which has yet to be answered. */
export const atTale = (what: string, change?: (entities: Entities) => void): Snapshot =>
  watchedFloor('#####\n#@.>#', (entities) => {
    const { Position } = entities.hero;
    entities.t1 = {
      Identity: { id: 't1', name: what },
      Position,
      ...thing('tale', what),
      Visited: {},
    };
    change?.(entities);
  });
