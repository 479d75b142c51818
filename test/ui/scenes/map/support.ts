import { restoreGame, startGame } from '../../../../src/game/game';
import type { Snapshot } from '../../../../src/game/snapshot';
import type { MapView } from '../../../../src/game/views';
import { openApp } from '../../../support/app';
import { CLASSIC_RULES } from '../../../support/rules';

export const ITEM = 'healing-draught';
export const RELICS = ['leech-stone', 'war-horn', 'prayer-beads'];
export const TRAP = Object.keys(CLASSIC_RULES.traps)[0];

type Entities = Snapshot['entities'];

const thing = (kind: string, what = '', parts = {}) => ({
  Thing: { kind, what, gold: 5 },
  ...parts,
});
const pack = (state: string) =>
  thing('pack', '', {
    Pack: { monsters: ['jackal'], rank: 'common', state, heading: 'n', timer: 0 },
  });

/** What each letter of a drawn floor stands for. A guarding pack never moves, so it can be relied on. */
const THINGS: Record<string, () => object> = {
  j: () => pack('guarding'),
  '!': () => thing('item', ITEM),
  '^': () => thing('trap', TRAP),
  w: () => thing('captive', 'ice'),
  '&': () => thing('campfire'),
  '%': () => thing('altar', '', { Offer: { relics: RELICS } }),
  r: () => thing('rival', '', { Rival: { strength: 8, agility: 9, prize: ITEM } }),
  m: () =>
    thing('merchant', '', {
      Shop: {
        wares: [
          { kind: 'item', id: ITEM, price: 30, sold: false },
          {
            kind: 'relic',
            id: RELICS[0],
            price: CLASSIC_RULES.descent.merchant.relicPrice,
            sold: false,
          },
        ],
      },
    }),
};

export interface FloorOptions {
  name?: string;
  /** Whether the terrain is all remembered from the start. */
  known?: boolean;
  change?: (entities: Entities) => void;
}

/** A Descent on a floor that the test has drawn, with `@` for the party. */
export function drawnFloor(
  drawing: string,
  { name = 'Ada', known = false, change }: FloorOptions = {},
) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const game = startGame({ mode: 'descent', seed: 'drawn', name }, CLASSIC_RULES);
  game.submit({ type: 'pick-hero', hero: 0 });
  const kept = Object.entries(game.snapshot().entities).filter(([, parts]) => !parts.Thing);
  const entities = Object.fromEntries(kept);
  const terrain = rows.map((row, y) =>
    Array.from(row, (cell, x) => {
      const Position = { x, y };
      if (cell === '@') entities.hero.Position = Position;
      else if (cell === '>') entities.floor.Floor.stairs = Position;
      else if (THINGS[cell])
        entities[`t${y * 100 + x}`] = {
          Identity: { id: `t${y * 100 + x}`, name: 'Brask' },
          Position,
          ...THINGS[cell](),
        };
      return cell === '@' || THINGS[cell] ? '.' : cell;
    }).join(''),
  );
  if (!drawing.includes('>')) entities.floor.Floor.stairs = { x: 0, y: 0 };
  const rowsOf = (drawn: string[], rest: string) =>
    Array.from({ length: 22 }, (_, y) => (drawn[y] ?? '').padEnd(64, rest));
  entities.floor.Floor.terrain = rowsOf(terrain, '#');
  entities.floor.Memory.rows = rowsOf(known ? terrain : [], ' ');
  Object.assign(entities.run.Satchel, { items: {}, gold: 0 });
  change?.(entities);
  // A turn passes, in which the party looks round.
  const restored = restoreGame({ entities }, CLASSIC_RULES);
  restored.submit({ type: 'wait' });
  return restored.snapshot();
}

/** An empty hall as large as a real floor, with the party in its top left corner. */
export const HALL = Array.from({ length: 22 }, (_, y) =>
  y === 0 || y === 21 ? '#'.repeat(64) : `#${(y === 1 ? '@' : '').padEnd(62, '.')}#`,
).join('\n');

/** The whole app, playing on a drawn floor. */
export async function openFloor(
  drawing: string,
  options: FloorOptions & Parameters<typeof openApp>[0] = {},
) {
  const { name, known, change, ...looks } = options;
  const screen = await openApp(looks);
  const session = await screen.store.startUnsaved(drawnFloor(drawing, { name, known, change }));
  screen.app.play(session);
  await screen.waitFor('In sight');
  const view = () => session.frame().view as MapView;

  /** Where a character is inside the map's panel. */
  async function find(glyph: string) {
    const lines = await screen.lines();
    const y = lines.findIndex((line, row) => row > 1 && line.split(/[║│]/)[1]?.includes(glyph));
    return { x: lines[y].indexOf(glyph), y };
  }
  return { ...screen, session, view, find, scene: () => session.frame().view.scene };
}
