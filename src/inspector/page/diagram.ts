import type { Point } from '../../core/grid';
import { type Chart, type ChartState, type Edge, edgeOf, statesIn } from '../chart';
import type { Instant } from '../timeline';
import { svg } from './dom';
import { type Arrow, type Box, LINE_HEIGHT, layOut, notesOf } from './layout';

function rect({ x, y, width, height }: Box, rx: number, className = ''): SVGElement {
  return svg('rect', { class: className, x: x - width / 2, y: y - height / 2, width, height, rx });
}

/** A line through dagre's points that is upright at each, and so never swings wide of them. */
function curve(points: Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const from = points[index - 1];
    if (!from) return `M${x},${y}`;
    const middle = (from.y + y) / 2;
    return `C${from.x},${middle} ${x},${middle} ${x},${y}`;
  });
  return steps.join(' ');
}

function arrowShapes({ points, label, lines }: Arrow): SVGElement[] {
  const top = label.y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  const texts = lines.map(({ text, kind }, row) =>
    svg('text', { class: kind, x: label.x, y: top + row * LINE_HEIGHT }, text),
  );
  return [
    svg('path', { class: 'arrow', d: curve(points) }),
    svg('g', { class: 'label' }, rect(label, 5), ...texts),
  ];
}

function stateShape(state: ChartState, notes: string[], box: Box, initial: boolean): SVGElement {
  const { id, name, children, final, description } = state;
  const compound = children.length > 0;
  const [left, top] = [box.x - box.width / 2, box.y - box.height / 2];
  const at = compound ? { x: left + 12, y: top + 14 } : { x: box.x, y: top + 17 };
  const shape = svg(
    'g',
    { class: compound ? 'compound' : 'state', 'data-state': id },
    svg('title', {}, description),
    rect(box, compound ? 14 : 9),
    svg('text', at, name),
  );
  if (final)
    shape.append(rect({ ...box, width: box.width - 7, height: box.height - 7 }, 6, 'final'));
  for (const [row, note] of compound ? [] : notes.entries()) {
    shape.append(svg('text', { class: 'note', x: box.x, y: top + 34 + row * LINE_HEIGHT }, note));
  }
  if (initial && !compound) shape.append(svg('circle', { cx: left, cy: box.y, r: 4.5 }));
  return shape;
}

function arrowheads(): SVGElement {
  const head = (id: string): SVGElement =>
    svg(
      'marker',
      {
        id,
        viewBox: '0 0 10 10',
        refX: 8,
        refY: 5,
        markerWidth: 9,
        markerHeight: 9,
        markerUnits: 'userSpaceOnUse',
        orient: 'auto',
      },
      svg('path', { d: 'M0,1 L10,5 L0,9 Z' }),
    );
  return svg('defs', {}, ...['head', 'head-open', 'head-lit'].map(head));
}

/** One machine, laid out once. After that only classes change. */
export class Diagram {
  readonly element: SVGElement;
  private readonly states = new Map<string, SVGElement>();
  private readonly arrows: { edges: Edge[]; shapes: SVGElement[] }[];

  constructor(
    private readonly chart: Chart,
    machine: ChartState,
    pick: (id: string) => void,
  ) {
    const { width, height, states, anywhere, arrows } = layOut(chart, machine);
    const initials = statesIn([machine]).map(({ initial }) => initial);
    for (const { state, box } of states) {
      const shape = stateShape(state, notesOf(chart, state), box, initials.includes(state.id));
      shape.addEventListener('click', () => pick(state.id));
      this.states.set(state.id, shape);
    }
    this.arrows = arrows.map((arrow) => ({ edges: arrow.edges, shapes: arrowShapes(arrow) }));
    this.element = svg(
      'svg',
      { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': `The ${machine.id} machine` },
      arrowheads(),
      ...this.states.values(),
      ...anywhere.map(({ box }) =>
        svg(
          'g',
          { class: 'anywhere' },
          rect(box, 13),
          svg('text', { x: box.x, y: box.y }, 'any state'),
        ),
      ),
      // Every line first, so that none is drawn over a label.
      ...[0, 1].flatMap((layer) => this.arrows.flatMap(({ shapes }) => shapes[layer] ?? [])),
    );
    this.element.style.setProperty('--width', `${width}px`);
  }

  /** `path` is the turn up to the instant shown, and `described` the state whose ways out stand out. */
  light(path: Instant[], described: string): void {
    const active = path.at(-1)?.active ?? [];
    const passed = path.flatMap((instant) => [...instant.active, instant.transition?.source]);
    const taken = path.map(({ transition }) => transition && edgeOf(this.chart, transition));
    for (const [id, { classList }] of this.states) {
      classList.toggle('is-active', active.includes(id));
      classList.toggle('is-passed', passed.includes(id));
      classList.toggle('is-described', id === described);
    }
    for (const { edges, shapes } of this.arrows) {
      const open = edges.some(({ source }) => source === described);
      const wasTaken = edges.some((edge) => taken.includes(edge));
      const last = edges.some((edge) => edge === taken.at(-1));
      for (const { classList } of shapes) {
        classList.toggle('is-open', open);
        classList.toggle('is-passed', wasTaken);
        classList.toggle('is-last', last);
      }
    }
  }
}
