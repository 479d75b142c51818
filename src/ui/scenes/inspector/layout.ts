import { type Rect, clamp, columns, rows } from '../../widgets';

export type PanelName = 'timeline' | 'chart' | 'entities';

export type Layout = Partial<Record<PanelName | 'state', Rect>>;

const TWO_COLUMNS_FROM = 76;
const TALL_FROM = 40;
const SHORT_BELOW = 30;

/**
 * Where each panel goes. One that has no room of its own borrows it when it has the focus.
 * `stateRows` says how many rows the state's description needs at a given width.
 */
export function layOut(area: Rect, focus: PanelName, stateRows: (width: number) => number): Layout {
  const { width, height } = area;
  const heightOfState = (panel: Rect, least: number, share: number): number =>
    clamp(stateRows(panel.width - 2) + 2, least, Math.round(height * share));
  if (width >= TWO_COLUMNS_FROM) {
    const [left, right] = columns(area, [Math.round(width * 0.4), '*']);
    const [state, rest] = rows(right, [heightOfState(right, 9, 0.65), '*']);
    if (height >= TALL_FROM) {
      const [timeline, entities] = rows(rest, ['*', '*']);
      return { chart: left, state, timeline, entities };
    }
    return focus === 'entities'
      ? { chart: left, entities: right }
      : { chart: left, state, timeline: rest };
  }
  const lower = height < SHORT_BELOW && focus === 'chart' ? 0 : Math.round(height * 0.3);
  if (focus === 'entities') {
    const [entities, timeline] = rows(area, ['*', lower]);
    return { entities, timeline };
  }
  const [chart, state, timeline] = rows(area, [
    '*',
    heightOfState(area, 7, lower > 0 ? 0.3 : 0.6),
    lower,
  ]);
  return lower > 0 ? { chart, state, timeline } : { chart, state };
}
