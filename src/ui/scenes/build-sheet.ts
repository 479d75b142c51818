import type { Shown } from '../../game/shown';
import type { PartyView } from '../../game/views';
import { buildParts, type Part } from '../text/build';
import { fit, Header, List, type Row, Scene, span, type Text, type Ui, widthOf } from '../widgets';
import { hanging } from './hanging';

const NARROWEST_COLUMN = 48;
const MOST_COLUMNS = 3;
const GAP = 3;

/** Runs of rows that must not be split: an entry, and the first with its part's title. */
function blocksOf({ title, lines }: Part, width: number): Text[][] {
  const rule = span(` ${'─'.repeat(Math.max(0, width - widthOf(title) - 1))}`, 'dim');
  const [first = [], ...rest] = lines.map((line) => hanging(line, width));
  return [['', [title, rule], ...first], ...rest];
}

/** Fills one column after another, each to a height at most. */
function pour(blocks: readonly Text[][], height: number): Text[][] {
  const columns: Text[][] = [];
  for (const block of blocks) {
    const column = columns.at(-1);
    if (column && column.length + block.length <= height) column.push(...block);
    else columns.push(block.filter((row) => row !== ''));
  }
  return columns;
}

/** Whole parts go in a column while they all fit the screen that way. Otherwise entries do. */
function layOut(parts: readonly Part[], count: number, width: number, room: number): Text[][] {
  const blocks = parts.map((part) => blocksOf(part, width));
  const lowest = (pieces: readonly Text[][]): Text[][] => {
    let height = Math.floor(pieces.flat().length / count) - 1;
    while (pour(pieces, height).length > count) height++;
    return pour(pieces, height);
  };
  const whole = lowest(blocks.map((part) => part.flat()));
  return whole.every(({ length }) => length <= room) ? whole : lowest(blocks.flat());
}

function rowsOf(parts: readonly Part[], across: number, room: number): Row[] {
  const fitting = Math.floor((across + GAP) / (NARROWEST_COLUMN + GAP));
  const count = Math.max(1, Math.min(MOST_COLUMNS, fitting));
  const width = Math.floor((across + GAP) / count) - GAP;
  const columns = layOut(parts, count, width, room);
  const length = Math.max(...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) => ({
    text: columns.map((column, index) => [
      index > 0 ? ' '.repeat(GAP) : '',
      fit(column[row] ?? '', width),
    ]),
  }));
}

/** The present build on one screen. The caller pushes it. */
export function buildScene(ui: Ui, view: Shown<PartyView>): Scene {
  const parts = buildParts(view);
  const close = (): void => scene.destroy();
  const scene: Scene = new Scene({
    screen: ui.screen,
    commands: { back: close, select: close, build: close },
    hints: { vertical: 'scroll', pages: 'page', back: 'close' },
  });
  new Header(scene, ['Your build'], [`amounts are for floor ${view.depth}`]);
  // The last column is kept clear for the arrows that say there is more.
  const sheet = new List({ parent: scene, top: 1, border: 'line' }, ({ width, height }) =>
    rowsOf(parts, width - 1, height),
  );
  scene.setPanels(sheet);
  return scene;
}
