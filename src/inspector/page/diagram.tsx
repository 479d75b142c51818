import type { JSX } from 'preact';
import type { Point } from '../../core/grid';
import { type ChartState, edgeOf, statesIn } from '../chart';
import { type Arrow, type Box, type Drawing, LINE_HEIGHT, notesOf } from './layout';
import type { RunView } from './run-view';

/** The names of the classes that are on. */
const classes = (all: Record<string, boolean>): string =>
  Object.keys(all)
    .filter((name) => all[name])
    .join(' ');

function Rect({ box, rx, kind }: { box: Box; rx: number; kind?: string }): JSX.Element {
  const { x, y, width, height } = box;
  return (
    <rect class={kind} x={x - width / 2} y={y - height / 2} width={width} height={height} rx={rx} />
  );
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

function Label({ arrow: { label, lines }, marks }: { arrow: Arrow; marks: string }): JSX.Element {
  const top = label.y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return (
    <g class={`label ${marks}`}>
      <Rect box={label} rx={5} />
      {lines.map(({ text, kind }, row) => (
        <text class={kind} x={label.x} y={top + row * LINE_HEIGHT}>
          {text}
        </text>
      ))}
    </g>
  );
}

function StateShape({
  view,
  state,
  box,
}: {
  view: RunView;
  state: ChartState;
  box: Box;
}): JSX.Element {
  const { chart, cursor, described } = view;
  const { id, name, children, final, description } = state;
  const compound = children.length > 0;
  const [left, top] = [box.x - box.width / 2, box.y - box.height / 2];
  const at = compound ? { x: left + 12, y: top + 14 } : { x: box.x, y: top + 17 };
  const isInitial = !compound && statesIn(chart.machines).some(({ initial }) => initial === id);
  const isActive = cursor.instant.active.includes(id);
  const isPassed = cursor.path.some((it) => it.active.includes(id) || it.transition?.source === id);
  const marks = { 'is-active': isActive, 'is-passed': isPassed, 'is-described': id === described };
  return (
    <g
      id={`state-${id}`}
      class={classes({ compound, state: !compound, ...marks })}
      data-state={id}
      role="option"
      aria-label={`${name}${isActive ? ', active' : isPassed ? ', passed' : ''}`}
      aria-selected={id === described}
      onClick={() => view.pick(id)}
    >
      <title>{description}</title>
      <Rect box={box} rx={compound ? 14 : 9} />
      <text {...at}>{name}</text>
      {final && (
        <Rect box={{ ...box, width: box.width - 7, height: box.height - 7 }} rx={6} kind="final" />
      )}
      {(compound ? [] : notesOf(chart, state)).map((note, row) => (
        <text class="note" x={box.x} y={top + 34 + row * LINE_HEIGHT}>
          {note}
        </text>
      ))}
      {isInitial && <circle cx={left} cy={box.y} r={4.5} />}
      {isPassed && !isActive && !compound && (
        <text class="tick" x={left + box.width} y={top}>
          ✓
        </text>
      )}
    </g>
  );
}

/** One machine, with the turn so far lit. */
export function Diagram({ view, drawing }: { view: RunView; drawing: Drawing }): JSX.Element {
  const { chart, cursor, described } = view;
  const taken = cursor.path.map(({ transition }) => transition && edgeOf(chart, transition));
  const marksOf = ({ edges }: Arrow): string =>
    classes({
      'is-open': edges.some(({ source }) => source === described),
      'is-passed': edges.some((edge) => taken.includes(edge)),
      'is-last': edges.some((edge) => edge === taken.at(-1)),
    });
  return (
    <>
      <defs>
        {['head', 'head-open', 'head-lit'].map((id) => (
          <marker
            id={id}
            viewBox="0 0 10 10"
            refX={8}
            refY={5}
            markerWidth={9}
            markerHeight={9}
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0,1 L10,5 L0,9 Z" />
          </marker>
        ))}
      </defs>
      {drawing.states.map(({ state, box }) => (
        <StateShape key={state.id} view={view} state={state} box={box} />
      ))}
      <g aria-hidden="true" class="wiring">
        {drawing.anywhere.map(({ box }) => (
          <g class="anywhere">
            <Rect box={box} rx={13} />
            <text x={box.x} y={box.y}>
              any state
            </text>
          </g>
        ))}
        {/* Every line comes first, so that none is drawn over a label. */}
        {drawing.arrows.map((arrow) => (
          <path class={`arrow ${marksOf(arrow)}`} d={curve(arrow.points)} />
        ))}
        {drawing.arrows.map((arrow) => (
          <Label arrow={arrow} marks={marksOf(arrow)} />
        ))}
      </g>
    </>
  );
}
