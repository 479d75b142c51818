import { distance, type Point } from '../../../core/grid';
import { best, keysOf } from '../../../core/lists';
import { TERRAIN, type Cell } from '../../../core/terrain';
import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { groundRule } from '../../text/rules';
import { bareName, stairsWords, thingSummary } from '../../text/things';
import {
  span,
  wrapAll,
  type Canvas,
  type Pane,
  type Row,
  type Text,
  type Theme,
} from '../../widgets';
import { signOf } from './floor-view';
import { SidePanel } from './side-panel';
import { byImportance, inSight, sitesOf } from './sights';

/** The stairs, and then ground that favours an element. */
const NOTABLE: Cell[] = [
  '>',
  ...keysOf(TERRAIN).filter((cell) => TERRAIN[cell].ground !== 'stone'),
];

interface Sight {
  sign: Text;
  lines: Text[];
  place(): Point;
}

function nearestLit({ visible, position }: Shown<MapView>, cell: string): Point {
  const cells = visible.flatMap((row, y) =>
    Array.from(row).flatMap((it, x) => (it === cell ? { x, y } : [])),
  );
  return best(cells, (point) => -distance(position, point)) ?? position;
}

function sightsOf(view: Shown<MapView>, theme: Theme): Sight[] {
  const terrain = (cell: Cell): Sight => ({
    sign: span(cell, theme.terrain(cell, true, view.theme)),
    lines: [cell === '>' ? stairsWords(view).name : groundRule(view.ruleset, TERRAIN[cell].ground)],
    place: () => nearestLit(view, cell),
  });
  const things = byImportance(inSight(view.things)).map((thing): Sight => ({
    sign: signOf(theme, view.ruleset, thing),
    lines: thingSummary(view, thing),
    place: () => thing,
  }));
  const lit = view.visible.join('');
  return [...things, ...NOTABLE.filter((cell) => lit.includes(cell)).map(terrain)];
}

/** Remembered places sit at the foot of the panel, in whatever room is left, and stay put there. */
function paintElsewhere(canvas: Canvas, view: Shown<MapView>, used: number): void {
  const sites = sitesOf(view).filter((site) => !site.inSight);
  const lines = sites.map((site): Text => [
    signOf(canvas.theme, view.ruleset, site),
    ` ${bareName(view.ruleset, site)}`,
  ]);
  if (lines.length > 0 && used + lines.length + 1 < canvas.height)
    canvas.foot(lines.length + 1).lines(['Elsewhere:', ...lines], { style: 'dim' });
}

/** The legend of what is lit: packs, things, and ground that matters. With the focus, it points at one. */
export class SightPanel extends SidePanel {
  /** Whether the player is pointing with it. */
  pointing = false;
  private selected = 0;

  constructor(
    parent: Pane,
    private readonly view: () => Shown<MapView>,
  ) {
    super({ parent, label: 'In sight', hints: { vertical: 'point', select: 'travel there' } });
  }

  private get sights(): Sight[] {
    return sightsOf(this.view(), this.appearance.theme);
  }

  get chosen(): Point | undefined {
    const { sights } = this;
    return sights[Math.min(this.selected, sights.length - 1)]?.place();
  }

  override move(rows: number): void {
    const total = Math.max(1, this.sights.length);
    this.selected = (this.selected + Math.sign(rows) + total) % total;
  }

  protected override rows(canvas: Canvas): Row[] {
    const { pointing, sights } = this;
    this.selected = pointing ? Math.min(this.selected, Math.max(0, sights.length - 1)) : 0;
    const rows = sights.flatMap(({ sign, lines }, index) =>
      wrapAll(lines, canvas.width - 2).map((line, row) => ({
        index,
        text: [row === 0 ? sign : ' ', ' ', line],
      })),
    );
    const end = rows.findLastIndex(({ index }) => index === this.selected) + 1;
    const shown = rows.slice(Math.max(0, end - canvas.height)).slice(0, canvas.height);
    const more = sights.length - new Set(shown.map(({ index }) => index)).size;
    this.note = more > 0 ? `${more} more` : '';
    paintElsewhere(canvas, this.view(), Math.max(1, shown.length));
    if (sights.length === 0) return [{ text: span('Nothing stirs.', 'dim') }];
    return shown.map(({ index, text }) => ({
      text,
      selected: pointing && index === this.selected,
      click: () => {
        this.selected = index;
        this.focus();
      },
    }));
  }
}
