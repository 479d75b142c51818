import { type Rect, clamp, columns, rows } from '../../widgets';

export interface Layout {
  header: Rect;
  /** The monsters, or the duellists. */
  arena: Rect;
  party: Rect;
  actions: Rect;
  /** The party and the actions together. */
  middle: Rect;
  /** The log and the asides together. */
  bottom: Rect;
  log: Rect;
  /** Room beside the log for what a small screen shows only on Tab. */
  asides: Rect[];
  /** Everything under the arena, which the panel with the focus may take over. */
  lower: Rect;
}

/** At 80x24. A taller screen shares out its spare rows, and a shorter one takes from the log. */
const SMALLEST = { height: 23, arena: 9, middle: 8, party: 36 };
const TALLEST_MIDDLE = 18;
const ASIDE_WIDTH = 58;

export function layOut(area: Rect): Layout {
  const spare = Math.max(0, area.height - SMALLEST.height);
  const middleHeight = Math.min(TALLEST_MIDDLE, SMALLEST.middle + Math.round(spare * 0.44));
  const [header, arena, lower] = rows(area, [1, SMALLEST.arena + Math.ceil(spare * 0.38), '*']);
  const [middle, bottom] = rows(lower, [middleHeight, '*']);
  const partyWidth = SMALLEST.party + Math.max(0, (area.width - 80) >> 1);
  const [party, actions] = columns(middle, [partyWidth, '*']);
  const count = bottom.height < 8 ? 0 : clamp(Math.floor(area.width / ASIDE_WIDTH) - 1, 0, 2);
  const [log, ...asides] = columns(bottom, ['*', ...Array<'*'>(count).fill('*')]);
  return { header, arena, party, actions, middle, bottom, log, asides, lower };
}
