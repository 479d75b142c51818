import { Graph, layout } from '@dagrejs/dagre';
import type { Point } from '../../core/grid';
import {
  type Chart,
  type ChartState,
  type Edge,
  conditionOf,
  eventName,
  leafOf,
  statesIn,
} from '../chart';

/** Placed by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface LabelLine {
  text: string;
  kind: 'event' | 'guard';
}

/** One arrow, for all the edges that join the same two states. */
export interface Arrow {
  edges: Edge[];
  points: Point[];
  label: Box;
  lines: LabelLine[];
}

export interface Drawing {
  width: number;
  height: number;
  /** Outermost first. */
  states: { state: ChartState; box: Box }[];
  /** Where the edges start that a compound state has for all the states inside it. */
  anywhere: { state: ChartState; box: Box }[];
  arrows: Arrow[];
}

/** The diagram is set in a monospaced face, so text can be measured without drawing it. */
const NAME_CHARACTER = 9.1;
const LABEL_CHARACTER = 7.3;
export const LINE_HEIGHT = 14;

const anywhereIn = (id: string): string => `${id} anywhere`;

/** Events with no condition share a line. One with conditions is named once, above them. */
function labelLines(chart: Chart, edges: Edge[]): LabelLine[] {
  const plain = edges.filter((edge) => !conditionOf(chart, edge));
  const events = plain.map(({ event }) => eventName(event)).join(', ');
  const lines: LabelLine[] = events ? [{ text: events, kind: 'event' }] : [];
  edges.forEach((edge, index) => {
    if (plain.includes(edge)) return;
    const repeats = edges[index - 1]?.event === edge.event;
    if (!repeats) lines.push({ text: eventName(edge.event), kind: 'event' });
    lines.push({ text: `[${conditionOf(chart, edge)}]`, kind: 'guard' });
  });
  return lines;
}

const isLoop = ({ source, target }: Edge): boolean => source === target;

/** The lines under a state's name. dagre draws an edge from a state to itself badly, so it goes here. */
export function notesOf(chart: Chart, { invokes, edges }: ChartState): string[] {
  const loops = labelLines(chart, edges.filter(isLoop)).map(({ text }, index) =>
    index === 0 ? `↻ ${text}` : text,
  );
  return invokes ? [`invokes ${invokes}`, ...loops] : loops;
}

function addStates(graph: Graph, chart: Chart, state: ChartState, parent?: string): void {
  const add = (id: string, label: object, inside?: string): void => {
    graph.setNode(id, label);
    if (inside) graph.setParent(id, inside);
  };
  const { id, name, children, edges } = state;
  if (children.length === 0) {
    const notes = notesOf(chart, state);
    const widths = notes.map(({ length }) => length * LABEL_CHARACTER);
    const width = Math.max(name.length * NAME_CHARACTER, ...widths) + 28;
    return add(id, { width, height: 34 + notes.length * LINE_HEIGHT }, parent);
  }
  const own = id.includes('.') ? id : undefined;
  if (own) add(id, {}, parent);
  if (edges.length > 0) add(anywhereIn(id), { width: 96, height: 26 }, own);
  for (const child of children) addStates(graph, chart, child, own);
}

/** Where an edge meets the top or the bottom of a box: the further it has to go, the nearer the corner. */
function port(box: Box, side: 1 | -1, toward: Point = box): Point {
  const reach = box.width / 2 - 8;
  return {
    x: box.x + reach * Math.tanh((toward.x - box.x) / 220),
    y: box.y + (side * box.height) / 2,
  };
}

/** An edge runs straight through its label, which leaves the room beside it to the other labels. */
function bendsOf(label: Box & { points: Point[] }): Point[] {
  const half = label.height / 2 - 3;
  return label.points.slice(1, -1).flatMap(({ x, y }) =>
    y === label.y
      ? [
          { x, y: y - half },
          { x, y: y + half },
        ]
      : { x, y },
  );
}

function routeDown(upper: Box, bends: Point[], lower: Box): Point[] {
  return [port(upper, 1, bends[0]), ...bends, port(lower, -1, bends.at(-1))];
}

/** dagre cannot end an edge on a box that holds others, so it ends at the state that is entered. */
export function layOut(chart: Chart, machine: ChartState): Drawing {
  const graph = new Graph({ compound: true, multigraph: true });
  graph.setGraph({
    rankdir: 'TB',
    nodesep: 12,
    edgesep: 6,
    ranksep: 34,
    marginx: 16,
    marginy: 16,
  });
  addStates(graph, chart, machine);

  const all = statesIn([machine]);
  const joins = new Map<string, { from: string; to: string; edges: Edge[] }>();
  for (const state of all) {
    for (const edge of state.edges) {
      const from = state.children.length > 0 ? anywhereIn(state.id) : state.id;
      const to = leafOf(chart, edge.target);
      if (from === to) continue;
      const key = `${from} ${to}`;
      joins.set(key, { from, to, edges: [...(joins.get(key)?.edges ?? []), edge] });
    }
  }
  // dagre is told that every edge runs from the state defined first, so the chart reads as the source does.
  const order = all.map(({ id }) => id);
  const wires = [...joins].map(([name, { from, to, edges }]) => {
    const upward = order.indexOf(from) > order.indexOf(to);
    const ends = upward ? { v: to, w: from, name } : { v: from, w: to, name };
    const lines = labelLines(chart, edges);
    const width = Math.max(...lines.map(({ text }) => text.length)) * LABEL_CHARACTER + 8;
    graph.setEdge(ends, { width, height: lines.length * LINE_HEIGHT + 4, labelpos: 'c' });
    return { ends, upward, edges, lines };
  });
  layout(graph);

  const placed = (states: ChartState[], key: (id: string) => string): Drawing['states'] =>
    states.flatMap((state) =>
      graph.hasNode(key(state.id)) ? { state, box: graph.node(key(state.id)) } : [],
    );
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    states: placed(all, (id) => id),
    anywhere: placed(all, anywhereIn),
    arrows: wires.map(({ ends, upward, edges, lines }) => {
      const label = graph.edge(ends);
      const points = routeDown(graph.node(ends.v), bendsOf(label), graph.node(ends.w));
      return { edges, points: upward ? points.reverse() : points, label, lines };
    }),
  };
}
