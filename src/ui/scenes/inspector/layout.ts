import { clamp } from '../../../core/lists';
import type { Pane, Position } from '../../widgets';

const TWO_COLUMNS_FROM = 76;
const TALL_FROM = 36;

export interface Panels {
  chart: Pane;
  /** What a state is for, or the answer to a question while the player is busy elsewhere. */
  note: Pane;
  timeline: Pane;
  entities: Pane;
}

interface Room {
  width: number;
  height: number;
  /** Beside the game, the chart, the timeline and the entities all show, however short it is. */
  beside: boolean;
  focused: Pane | undefined;
  /** Whether the note must show, even where there is little room. */
  needsNote: boolean;
  /** The height that the note would like, at a width. */
  noteHeight(width: number): number;
}

/** Whether there is room for a long answer under the panels, so that it need not cover anything. */
export const isRoomy = ({ width, height }: Pane): boolean =>
  width >= TWO_COLUMNS_FROM && height >= TALL_FROM;

/** Whether the entities have a place of their own. */
export const showsAll = ({ height, beside }: Pick<Room, 'height' | 'beside'>): boolean =>
  beside || height >= TALL_FROM;

/** Puts panes one under another, each with its own height. */
function stack(column: Position, rows: [Pane, number][]): void {
  let top = 0;
  for (const [pane, height] of rows) {
    pane.position = { ...column, top, height };
    top += height;
  }
}

function layOutSideBySide({ chart, note, timeline, entities }: Panels, room: Room): void {
  const { width, height, focused } = room;
  const left = Math.round(width * 0.4);
  const together = showsAll(room);
  const most = Math.round(height * (together ? 0.33 : 0.5));
  const top = clamp(room.noteHeight(width - left), Math.min(8, most), most);
  const bottom = together ? Math.floor((height - top) * (focused === entities ? 0.6 : 0.45)) : 0;
  chart.position = { width: left, height };
  stack({ left }, [
    [note, top],
    [timeline, height - top - bottom],
    [entities, bottom],
  ]);
  if (together) return;
  entities.position = { left, height };
  if (focused === entities) entities.setFront();
  else entities.setBack();
}

function layOutInOneColumn({ chart, note, timeline, entities }: Panels, room: Room): void {
  const { width, height, focused } = room;
  note.hidden = height < TALL_FROM && !room.needsNote;
  const notes = note.hidden ? 0 : clamp(room.noteHeight(width), 5, height >> 2);
  const share = (pane: Pane): number =>
    Math.floor((height - notes) * (pane === focused ? 0.38 : 0.3));
  const [middle, bottom] = [share(timeline), share(entities)];
  stack({}, [
    [chart, height - notes - middle - bottom],
    [note, notes],
    [timeline, middle],
    [entities, bottom],
  ]);
}

/** The panel that has the focus gets the most room. One that has none lies behind the others. */
export function layOutPanels(panels: Panels, room: Room): void {
  panels.note.hidden = false;
  if (room.width >= TWO_COLUMNS_FROM) layOutSideBySide(panels, room);
  else layOutInOneColumn(panels, room);
}
