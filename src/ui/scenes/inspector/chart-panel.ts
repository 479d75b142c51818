import { clamp } from '../../../core/lists';
import { type ChartState, findState, leafOf, nameOf, waysOut } from '../../../inspector/chart';
import type { Subject } from '../../../inspector/subject';
import {
  type Canvas,
  List,
  type PaneOptions,
  type Row,
  type Text,
  fit,
  span,
  widthOf,
} from '../../widgets';

interface Line {
  state: ChartState;
  depth: number;
}

/** The part of the last transition's arrow that is in the margin of one row. */
function arrowAt(row: number, from: number, to: number): string {
  if (to < 0) return '  ';
  if (row === to) return from < 0 || from === to ? '─▶' : from < to ? '└▶' : '┌▶';
  if (row === from) return from < to ? '┌─' : '└─';
  return from >= 0 && (row - from) * (row - to) < 0 ? '│ ' : '  ';
}

function remarkOn({ invokes, final }: ChartState): string {
  return invokes ? ` invokes ${invokes}` : final ? ' (final)' : '';
}

function leadsTo({ edges }: ChartState): string {
  const targets = [...new Set(edges.map(({ target }) => nameOf(target)))];
  return targets.length > 0 ? `→ ${targets.join(', ')}` : '';
}

const PASSED = span('✓', 'good');
const NEXT = span('▸', 'accent');
const LEGEND: Text = [span('●', 'good'), ' active ', PASSED, ' passed ', NEXT, ' next'];

/** Each state's targets are listed beside it, if they can have this many columns. */
const TARGETS_WIDTH = 21;

/** The statechart as an outline, with the child machine inside the state that is running it. */
export class ChartPanel extends List {
  /** The state that the player has moved to, to read about it. */
  picked: string | null = null;

  constructor(
    options: PaneOptions,
    private readonly subject: Subject,
  ) {
    super({ ...options, label: 'Statechart' });
  }

  override move(by: number): void {
    const ids = this.lines().map(({ state }) => state.id);
    const from = ids.indexOf(this.picked ?? this.subject.cursor.instant.active.at(-1) ?? '');
    this.picked = ids[clamp(from + by, 0, ids.length - 1)] ?? null;
  }

  protected override wheel(way: 1 | -1): void {
    this.focus();
    this.move(way);
  }

  protected override rows(canvas: Canvas): Row[] {
    const { chart, cursor } = this.subject;
    const { transition, active } = cursor.instant;
    const lines = this.lines();
    const rowOf = (id?: string | null): number => lines.findIndex(({ state }) => state.id === id);
    const from = rowOf(transition?.source);
    const to = rowOf(transition && leafOf(chart, transition.target));
    const passed = cursor.path.flatMap((instant) => [
      ...instant.active,
      instant.transition?.source,
    ]);
    const next = waysOut(chart, active.slice(-1)).map(({ target }) => leafOf(chart, target));
    const textOf = (line: Line): Text => this.lineText(line, passed, next);
    const column = Math.max(...lines.map(textOf).map(widthOf)) + 1;
    const roomy = canvas.width - column >= TARGETS_WIDTH;
    const list = lines.map((line, row) => ({
      text: [
        span(arrowAt(row, from, to), 'accent'),
        roomy ? [fit(textOf(line), column), span(leadsTo(line.state), 'dim')] : textOf(line),
      ],
      selected: line.state.id === this.picked,
      click: () => {
        this.focus();
        this.picked = line.state.id;
      },
    }));
    const ahead = Math.floor(canvas.height / 4);
    // Each is brought into view in turn, so the last matters most.
    const wanted = this.picked ? [this.picked] : [transition?.source, active.at(-1)];
    for (const row of wanted.map(rowOf).filter((found) => found >= 0)) {
      this.reveal(row - 1, row + ahead);
    }
    canvas.write(
      (canvas.width - widthOf(LEGEND) - 2) >> 1,
      canvas.height,
      [' ', LEGEND, ' '],
      'dim',
    );
    return list;
  }

  private lineText({ state, depth }: Line, passed: (string | undefined)[], next: string[]): Text {
    const { id, name, children, invokes } = state;
    const around = (text: Text): Text => [' '.repeat(depth), text, span(remarkOn(state), 'dim')];
    if (this.subject.cursor.instant.active.includes(id)) {
      const inverse = children.length === 0 && !invokes;
      return around(span(`● ${name}`, { role: 'good', bold: true, inverse }));
    }
    if (passed.includes(id)) return around([PASSED, ` ${name}`]);
    return around([next.includes(id) ? NEXT : span('○', 'dim'), ` ${name}`]);
  }

  private lines(): Line[] {
    const { chart, cursor } = this.subject;
    const shown = new Set<string>();
    const outline = (state: ChartState, depth: number): Line[] => {
      shown.add(state.id);
      const running = state.invokes && cursor.instant.active.includes(state.id);
      const child = running ? findState(chart, state.invokes ?? '') : undefined;
      const inner = child ? [child] : state.children;
      return [{ state, depth }, ...inner.flatMap((each) => outline(each, depth + 1))];
    };
    // A child that is not running is still there to be read, after its parent.
    return chart.machines.flatMap((machine) => (shown.has(machine.id) ? [] : outline(machine, 0)));
  }
}
