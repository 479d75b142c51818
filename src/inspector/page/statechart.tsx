import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../core/grid';
import { at } from '../../core/lists';
import { leafOf, machineOf, nameOf } from '../chart';
import { explain } from '../explain';
import { Camera } from './camera';
import { Diagram } from './diagram';
import { onKeys } from './keys';
import { type Box, type Drawing, layOut } from './layout';
import { RowList, rowsOf } from './rows';
import type { RunView } from './run-view';

const ZOOM_STEP = 1.25;

/** A state that holds others is found at its name, in the corner. */
function placeOf({ states }: Drawing, id: string): Box | undefined {
  const found = states.find(({ state }) => state.id === id);
  if (!found?.state.children.length) return found?.box;
  const { x, y, width, height } = found.box;
  return { x: x - width / 2 + 40, y: y - height / 2 + 14, width: 80, height: 28 };
}

/** The states in reading order. Left and Right go through them all, and Up and Down from row to row. */
function neighbours(drawing: Drawing, id: string): Record<string, string | undefined> {
  const all = drawing.states
    .flatMap(({ state }) => {
      const place = placeOf(drawing, state.id);
      return place ? { id: state.id, ...place } : [];
    })
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const index = all.findIndex((it) => it.id === id);
  const here: Point = all[index] ?? { x: 0, y: 0 };
  const away = ({ x, y }: Point): number => Math.abs(x - here.x) + 3 * Math.abs(y - here.y);
  const nearest = (way: 1 | -1): string | undefined =>
    all.filter(({ y }) => Math.sign(y - here.y) === way).sort((a, b) => away(a) - away(b))[0]?.id;
  return {
    ArrowLeft: all[index - 1]?.id,
    ArrowRight: all[index + 1]?.id,
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: all[0]?.id,
    End: all.at(-1)?.id,
  };
}

function Tab({ view, machine }: { view: RunView; machine: string }): JSX.Element {
  const leaf = view.cursor.instant.active.findLast((id) => machineOf(id) === machine);
  return (
    <button
      class="tab"
      aria-pressed={machine === machineOf(view.described)}
      onClick={() => view.pick(leaf ?? machine)}
    >
      {machine}{' '}
      <span class={leaf ? 'is-active' : 'muted'}>{leaf ? nameOf(leaf) : 'not running'}</span>
    </button>
  );
}

/** The machine that the described state belongs to, and under it what that state is for. */
export function Statechart({ view }: { view: RunView }): JSX.Element {
  const { chart, described } = view;
  const drawings = useMemo(() => chart.machines.map((it) => layOut(chart, it)), [chart]);
  const index = chart.machines.findIndex(({ id }) => id === machineOf(described));
  const drawing = at(drawings, Math.max(0, index));
  const box = placeOf(drawing, described) ?? placeOf(drawing, leafOf(chart, described));
  const [frame, scene] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const camera = useRef<Camera>(null);

  useLayoutEffect(() => {
    if (!frame.current || !scene.current) return undefined;
    const own = (camera.current ??= new Camera(frame.current, scene.current));
    // An observer reports at once, and then again whenever the frame changes size.
    const observer = new ResizeObserver(() => {
      own.bound(drawing);
      if (box) own.follow(box);
    });
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [drawing, described]);

  const [zoomIn, zoomOut] = [ZOOM_STEP, 1 / ZOOM_STEP].map(
    (by) => () => camera.current?.scaleBy(by),
  );
  function actionFor(key: string): (() => void) | undefined {
    const moves = neighbours(drawing, described);
    if (key in moves) return () => view.pick(moves[key] ?? described);
    if (key === 'Enter') return () => view.ask({ about: 'state', id: described });
    return { '+': zoomIn, '=': zoomIn, '-': zoomOut }[key];
  }
  const about = explain(view, { about: 'state', id: described });
  return (
    <section id="chart">
      <nav aria-label="Machines">
        {chart.machines.map(({ id }) => (
          <Tab key={id} view={view} machine={id} />
        ))}
        <div class="controls">
          <button id="zoom-out" aria-label="Zoom out" onClick={zoomOut}>
            −
          </button>
          <button id="zoom" aria-label="Zoom in" onClick={zoomIn}>
            +
          </button>
          <button id="whole" onClick={() => camera.current?.showWhole()}>
            Whole
          </button>
          <button id="close-up" onClick={() => box && camera.current?.closeUp(box)}>
            Close up
          </button>
        </div>
      </nav>
      <svg
        id="diagram"
        ref={frame}
        role="listbox"
        aria-label={`The states of the ${machineOf(described)} machine`}
        aria-activedescendant={`state-${described}`}
        tabindex={0}
        onKeyDown={(event) => onKeys(event, actionFor(event.key))}
      >
        <g ref={scene}>
          <Diagram view={view} drawing={drawing} />
        </g>
      </svg>
      <p class="legend">
        <span class="is-active">active</span>
        <span class="is-passed">✓ passed this turn</span>
        <span>
          <b class="event">EVENT</b> <b class="guard">[guard]</b>: guards are tried in order, and{' '}
          <b class="guard">[else]</b> is taken when none holds
        </span>
      </p>
      <RowList
        id="state"
        label="The state"
        about={described}
        rows={rowsOf(about, (link) => view.follow(link))}
      />
    </section>
  );
}
