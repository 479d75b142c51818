import { type Rect, clamp, columns, rows } from '../toolkit';

export type PanelName = 'timeline' | 'chart' | 'entities';

export type Layout = Partial<Record<PanelName | 'state', Rect>>;

const TWO_COLUMNS_FROM = 76;
const TALL_FROM = 40;
const SHORT_BELOW = 30;

/** Where each panel goes. One that has no room of its own borrows it when it has the focus. */
export function layOut(area: Rect, focus: PanelName): Layout {
  const { width, height } = area;
  const stateHeight = clamp(Math.round(height * 0.3), 7, 11);
  if (width >= TWO_COLUMNS_FROM) {
    const [left, right] = columns(area, [Math.round(width * 0.43), '*']);
    if (height >= TALL_FROM) {
      const [chart, state] = rows(left, ['*', stateHeight + 2]);
      const [timeline, entities] = rows(right, ['*', '*']);
      return { chart, state, timeline, entities };
    }
    const [state, timeline] = rows(right, [stateHeight + 2, '*']);
    return focus === 'entities'
      ? { chart: left, entities: right }
      : { chart: left, state, timeline };
  }
  const lower = height < SHORT_BELOW && focus === 'chart' ? 0 : Math.round(height * 0.3);
  if (focus === 'entities') {
    const [entities, timeline] = rows(area, ['*', lower]);
    return { entities, timeline };
  }
  const [chart, state, timeline] = rows(area, ['*', stateHeight, lower]);
  return lower > 0 ? { chart, state, timeline } : { chart, state };
}
