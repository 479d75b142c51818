import { type Point, distance } from '../../../core/grid';
import { best, keysOf } from '../../../core/lists';

import { type Cell, TERRAIN } from '../../../core/terrain';
import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import type { Theme } from '../../widgets/theme';
import {
  type Canvas,
  type Key,
  type PanelOptions,
  type Rect,
  type Text,
  inset,
  span,
  wrap,
} from '../../widgets';
import { groundRule } from '../../text/rules';
import { stairsWords } from '../../text/stairs';
import { bareName, thingLook, thingSummary } from '../../text/things';
import { thingStyle } from './floor-view';
import { marginOf } from './layout';
import { byImportance, inSight, sitesOf } from './sights';

/** The stairs, and then ground that favours an element. */
const NOTABLE: Cell[] = [
  '>',
  ...keysOf(TERRAIN).filter((cell) => TERRAIN[cell].ground !== 'stone'),
];

interface Sight {
  sign(theme: Theme): Text;
  lines: Text[];
  place(): Point;
}

function nearestLit({ visible, position }: Shown<MapView>, cell: string): Point {
  const cells = visible.flatMap((row, y) =>
    Array.from(row).flatMap((it, x) => (it === cell ? { x, y } : [])),
  );
  return best(cells, (point) => -distance(position, point)) ?? position;
}

function notableCells({ visible }: Shown<MapView>): Cell[] {
  const lit = visible.join('');
  return NOTABLE.filter((cell) => lit.includes(cell));
}

function sightsOf(view: Shown<MapView>): Sight[] {
  const terrain = (cell: Cell): Sight => ({
    sign: (theme) => span(cell, theme.terrain(cell, true, view.theme)),
    lines: [cell === '>' ? stairsWords(view).name : groundRule(view.ruleset, TERRAIN[cell].ground)],
    place: () => nearestLit(view, cell),
  });
  const things = byImportance(inSight(view)).map((thing): Sight => ({
    sign: (theme) =>
      span(thingLook(view.ruleset, thing).glyph, thingStyle(theme, view.ruleset, thing)),
    lines: thingSummary(view, thing),
    place: () => thing,
  }));
  return [...things, ...notableCells(view).map(terrain)];
}

/** Remembered places sit at the foot of the panel, in whatever room is left, and stay put there. */
function drawElsewhere(canvas: Canvas, rect: Rect, view: Shown<MapView>, used: number): void {
  const sites = sitesOf(view).filter((site) => !site.inSight);
  const lines = sites.map((site): Text => [
    span(thingLook(view.ruleset, site).glyph, thingStyle(canvas.theme, view.ruleset, site)),
    ` ${bareName(view.ruleset, site)}`,
  ]);
  const first = rect.height - lines.length - 1;
  if (lines.length === 0 || first <= used) return;
  canvas.lines({ ...rect, y: rect.y + first, height: lines.length + 1 }, ['Elsewhere:', ...lines], {
    style: 'dim',
  });
}

/** The legend of what is lit: packs, things, and ground that matters. With the focus, it points at one. */
export class SightPanel {
  private index = 0;

  chosen(view: Shown<MapView>): Point | undefined {
    const sights = sightsOf(view);
    return sights[Math.min(this.index, sights.length - 1)]?.place();
  }

  draw(canvas: Canvas, rect: Rect, view: Shown<MapView>, panel: PanelOptions): void {
    const { bestiary, depth, theme } = view;
    // The list does not say where a thing is, so a pack's pacing leaves it as it was.
    const things = view.things.map(({ kind, what, inSight, pack }) => [kind, what, inSight, pack]);
    const facts = [things, bestiary, depth, theme, notableCells(view), panel.focused, this.index];
    canvas.reuse(this, rect, facts, () => this.drawList(canvas, rect, view, panel));
  }

  key({ command }: Key, view: Shown<MapView>): boolean {
    if (command !== 'up' && command !== 'down') return false;
    const total = Math.max(1, sightsOf(view).length);
    this.index = (this.index + (command === 'up' ? total - 1 : 1)) % total;
    return true;
  }

  private drawList(canvas: Canvas, rect: Rect, view: Shown<MapView>, panel: PanelOptions): void {
    const margin = marginOf(rect);
    const sights = sightsOf(view);
    this.index = panel.focused ? Math.min(this.index, Math.max(0, sights.length - 1)) : 0;
    const rows = sights.flatMap(({ sign, lines }, index) =>
      lines
        .flatMap((line) => wrap(line, rect.width - 4 - 2 * margin))
        .map((line, row) => ({ index, text: [row === 0 ? sign(canvas.theme) : ' ', ' ', line] })),
    );
    const height = rect.height - 2;
    const first = Math.max(0, rows.findLastIndex(({ index }) => index === this.index) + 1 - height);
    const shown = rows.slice(first, first + height);
    const more = sights.length - new Set(shown.map(({ index }) => index)).size;
    const inside = inset(
      canvas.panel(rect, { ...panel, note: more > 0 ? `${more} more` : '' }),
      margin,
    );
    if (sights.length === 0) canvas.line(inside, 0, span('Nothing stirs.', 'dim'));
    drawElsewhere(canvas, inside, view, Math.max(1, shown.length));
    shown.forEach(({ index, text }, row) => {
      canvas.line(inside, row, text, { selected: panel.focused === true && index === this.index });
      canvas.onClick({ ...inside, y: inside.y + row, height: 1 }, () => {
        this.index = index;
        panel.onClick?.();
      });
    });
  }
}
