import type { Ruleset } from '../../../content/ruleset';
import { cellAt, samePoint, type Point } from '../../../core/grid';
import { TERRAIN } from '../../../core/terrain';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { thingLook } from '../../text/things';
import { earshotGlyph } from '../../text/watch';
import type { Canvas, Span, Style, Theme } from '../../widgets';
import type { Size } from './camera';
import { packsLast } from './sights';

/** The one column of the top border that the alarm's gauge leaves free. */
const BESIDE_TITLE = 7;

/** Terrain that fills both columns of a wide cell. The rest is followed by a space. */
const SOLID = '#~":_';

/** Terrain that shows even within earshot. */
const KEPT = ">+'=";

/** The part of the floor that shows. */
export interface Viewport {
  corner: Point;
  cells: Size;
  /** Columns to a cell. Two make it square, where the terminal has the room. */
  scale: number;
}

function glyphOf(cell: string, ascii: boolean): string {
  if (cell === '.') return ascii ? cell : '·';
  // A run file from elsewhere may hold any character.
  return Object.hasOwn(TERRAIN, cell) ? cell : ' ';
}

function paintTerrain(canvas: Canvas, view: MapView, { cells, corner, scale }: Viewport): void {
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const point = { x: corner.x + x, y: corner.y + y };
      const cell = cellAt(view.map, point);
      const style = canvas.theme.terrain(cell, cellAt(view.visible, point) === cell, view.theme);
      canvas.cell(x * scale, y, glyphOf(cell, canvas.ascii), style);
      if (scale === 2) canvas.cell(2 * x + 1, y, SOLID.includes(cell) ? cell : ' ', style);
    }
  }
}

/** A hunter is inverted and other people are underlined, so that no colour is needed to tell. */
export function signOf(theme: Theme, ruleset: Ruleset, thing: ThingView): Required<Span> {
  const { glyph: text, role } = thingLook(ruleset, thing);
  const underline = text === '@';
  if (!thing.inSight) return { text, style: thing.pack ? 'dim' : { role, underline } };
  return {
    text,
    style: theme.figure({ role, underline, inverse: thing.pack?.state === 'hunting' }),
  };
}

/** Points from the panel's border to where the known floor goes on. */
export function paintOverhang(
  canvas: Canvas,
  { map, alarm }: MapView,
  { cells, corner }: Viewport,
): void {
  const [right, bottom] = [corner.x + cells.width, corner.y + cells.height];
  const more = { above: false, below: false, left: false, right: false };
  map.forEach((row, y) => {
    const first = row.length - row.trimStart().length;
    if (first === row.length) return;
    more.above ||= y < corner.y;
    more.below ||= y >= bottom;
    more.left ||= first < corner.x;
    more.right ||= row.trimEnd().length > right;
  });
  // Left of centre, which is clear of the title and of the note.
  const middle = { x: Math.floor(canvas.width / 3), y: canvas.height >> 1 };
  if (more.above) canvas.cell(alarm ? BESIDE_TITLE : middle.x, -1, '▲', 'dim');
  if (more.below) canvas.cell(middle.x, canvas.height, '▼', 'dim');
  if (more.left) canvas.cell(-1, middle.y, '◀', 'dim');
  if (more.right) canvas.cell(canvas.width, middle.y, '▶', 'dim');
}

export interface Pointer {
  at: Point;
  /** The way that the party would take to get there. */
  route: readonly Point[];
}

export function paintFloor(
  canvas: Canvas,
  view: Shown<MapView>,
  viewport: Viewport,
  pointer?: Pointer,
): void {
  const { theme } = canvas;
  const put = (point: Point, glyph: string, style: Style): void => {
    const [x, y] = [(point.x - viewport.corner.x) * viewport.scale, point.y - viewport.corner.y];
    if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return;
    const pointedAt = pointer && samePoint(point, pointer.at);
    canvas.cell(x, y, glyph, pointedAt ? { role: 'key', inverse: true, bold: true } : style);
  };
  paintTerrain(canvas, view, viewport);
  const heard = earshotGlyph(canvas.ascii);
  for (const cell of view.things.flatMap(({ pack }) => pack?.earshot ?? [])) {
    if (KEPT.includes(cellAt(view.map, cell))) continue;
    put(cell, heard, theme.figure('monster'));
    if (viewport.scale === 2) put({ x: cell.x + 0.5, y: cell.y }, heard, theme.figure('monster'));
  }
  if (pointer) {
    // In ASCII a dot would become an item's star, so the ground is underlined instead.
    const trail = theme.figure({ role: 'key', underline: canvas.ascii });
    for (const step of pointer.route)
      put(step, canvas.ascii ? glyphOf(cellAt(view.map, step), true) : '•', trail);
    put(pointer.at, glyphOf(cellAt(view.map, pointer.at), canvas.ascii), 'key');
  }
  // A pack may stand on an item, and matters more.
  for (const thing of view.things.toSorted(packsLast)) {
    const { text, style } = signOf(theme, view.ruleset, thing);
    put(thing, text, style);
  }
  put(view.position, '@', theme.figure({ role: 'hero', inverse: theme.depth !== 256 && !pointer }));
}
