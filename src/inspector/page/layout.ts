import { Graph, layout } from '@dagrejs/dagre';
import {
  type Chart,
  type ChartState,
  type Edge,
  conditionOf,
  eventName,
  leafOf,
  statesIn,
} from '../chart';

export interface Point {
  x: number;
  y: number;
}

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

function labelLines(chart: Chart, edges: Edge[]): LabelLine[] {
  const plain = edges.filter((edge) => !conditionOf(chart, edge));
  const events = plain.map(({ event }) => eventName(event)).join(', ');
  return [
    ...(events ? [{ text: events, kind: 'event' } as const] : []),
    ...edges
      .filter((edge) => !plain.includes(edge))
      .flatMap((edge): LabelLine[] => [
        { text: eventName(edge.event), kind: 'event' },
        { text: `[${conditionOf(chart, edge)}]`, kind: 'guard' },
      ]),
  ];
}

function addStates(graph: Graph, state: ChartState, parent?: string): void {
  const add = (id: string, label: object, inside?: string): void => {
    graph.setNode(id, label);
    if (inside) graph.setParent(id, inside);
  };
  const { id, name, children, edges, invokes } = state;
  if (children.length === 0) {
    const width = Math.max(name.length * NAME_CHARACTER + 34, invokes ? 140 : 0);
    return add(id, { width, height: invokes ? 52 : 34 }, parent);
  }
  const own = id.includes('.') ? id : undefined;
  if (own) add(id, {}, parent);
  if (edges.length > 0) add(anywhereIn(id), { width: 96, height: 26 }, own);
  for (const child of children) addStates(graph, child, own);
}

/** dagre cannot end an edge on a box that holds others, so it ends at the state that is entered. */
export function layOut(chart: Chart, machine: ChartState): Drawing {
  const graph = new Graph({ compound: true });
  graph.setGraph({
    rankdir: 'TB',
    nodesep: 16,
    edgesep: 12,
    ranksep: 22,
    marginx: 16,
    marginy: 16,
  });
  addStates(graph, machine);

  const all = statesIn([machine]);
  const joins = new Map<string, { from: string; to: string; edges: Edge[] }>();
  for (const state of all) {
    for (const edge of state.edges) {
      const from = state.children.length > 0 ? anywhereIn(state.id) : state.id;
      const to = leafOf(chart, edge.target);
      const key = `${from} ${to}`;
      joins.set(key, { from, to, edges: [...(joins.get(key)?.edges ?? []), edge] });
    }
  }
  for (const { from, to, edges } of joins.values()) {
    const lines = labelLines(chart, edges);
    const width = Math.max(...lines.map(({ text }) => text.length)) * LABEL_CHARACTER + 8;
    graph.setEdge(from, to, { width, height: lines.length * LINE_HEIGHT + 4, labelpos: 'c' });
  }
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
    arrows: [...joins.values()].map(({ from, to, edges }) => {
      const label = graph.edge(from, to);
      return { edges, points: label.points, label, lines: labelLines(chart, edges) };
    }),
  };
}
