import { type ChartState, findState, leafOf, nameOf } from '../../inspector/chart';
import { type Canvas, type Rect, type Text, clamp, span } from '../toolkit';
import { type Subject, drawRows, reveal } from './panel';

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

function leadsTo({ invokes, edges, final, children }: ChartState): string {
  if (children.length > 0) return '';
  if (invokes) return ` invokes ${invokes}`;
  const targets = [...new Set(edges.map(({ target }) => nameOf(target)))];
  return final ? ' final' : ` → ${targets.join(', ')}`;
}

/** The statechart as an outline, with the child machine inside the state that is running it. */
export class ChartPanel {
  /** The state that the player has moved to, to read about it. */
  picked: string | null = null;
  private top = 0;

  constructor(private readonly subject: Subject) {}

  move(by: number): void {
    const ids = this.lines().map(({ state }) => state.id);
    const from = ids.indexOf(this.picked ?? this.subject.cursor.instant.active.at(-1) ?? '');
    this.picked = ids[clamp(from + by, 0, ids.length - 1)] ?? null;
  }

  draw(canvas: Canvas, rect: Rect, focus: () => void): void {
    const { chart, cursor } = this.subject;
    const { transition, active } = cursor.instant;
    const lines = this.lines();
    const rowOf = (id?: string | null): number => lines.findIndex(({ state }) => state.id === id);
    const from = rowOf(transition?.source);
    const to = rowOf(transition && leafOf(chart, transition.target));
    const passed = this.passed();
    const list = lines.map((line, row) => ({
      text: [span(arrowAt(row, from, to), 'accent'), this.lineText(line, passed)],
      selected: line.state.id === this.picked,
      click: () => {
        focus();
        this.picked = line.state.id;
      },
    }));
    const wanted = rowOf(this.picked ?? active.at(-1));
    if (from >= 0 && !this.picked) this.top = reveal(this.top, rect.height, from, from);
    this.top = drawRows(canvas, rect, list, reveal(this.top, rect.height, wanted - 1, wanted + 1));
    canvas.onWheel(rect, (by) => {
      focus();
      this.move(Math.sign(by));
    });
  }

  private lineText({ state, depth }: Line, passed: ReadonlySet<string>): Text {
    const lit = this.subject.cursor.instant.active.includes(state.id);
    const indent = span(' '.repeat(depth), 'dim');
    const after = span(leadsTo(state), 'dim');
    if (lit) {
      const inverse = state.children.length === 0 && !state.invokes;
      return [indent, span(`● ${state.name}`, { role: 'good', bold: true, inverse }), after];
    }
    return [
      indent,
      passed.has(state.id) ? span('✓', 'good') : span('○', 'dim'),
      ` ${state.name}`,
      after,
    ];
  }

  /** The states that this turn has been through so far. */
  private passed(): Set<string> {
    const { timeline, place } = this.subject.cursor;
    const instants = timeline.turn(place.step).instants.slice(0, place.index + 1);
    return new Set(
      instants.flatMap(({ active, transition }) => [...active, transition?.source ?? '']),
    );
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
