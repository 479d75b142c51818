import { MODES } from '../core/modes';
import { labelOf, lineageOf, statesIn, type Chart, type ChartState } from './chart';
import { chartOf } from './definitions';

const START = '<!-- charts:start -->';
const END = '<!-- charts:end -->';

/** Mermaid's ids are global to a diagram, and may not hold dots. */
const idOf = (id: string): string => id.replace(/\W/g, '_');

const indent = (line: string): string => `  ${line}`;

/** Mermaid puts a state in whichever block names it last, so an edge goes in the block of both ends. */
function edgeLines(chart: Chart, parent: ChartState): string[] {
  const labels = new Map<string, string[]>();
  for (const edge of statesIn(chart.machines).flatMap(({ edges }) => edges)) {
    const around = lineageOf(edge.target).slice(0, -1);
    const home = lineageOf(edge.source)
      .slice(0, -1)
      .findLast((id) => around.includes(id));
    if ((home ?? edge.source) !== parent.id) continue;
    const arrow = `${idOf(edge.source)} --> ${idOf(edge.target)}`;
    labels.set(arrow, [...(labels.get(arrow) ?? []), labelOf(chart, edge)]);
  }
  return [...labels].map(([arrow, all]) => `${arrow}: ${all.join(', ')}`);
}

function stateLines(chart: Chart, state: ChartState): string[] {
  const name = state.invokes ? `${state.name} (invokes ${state.invokes})` : state.name;
  const heading = `state "${name}" as ${idOf(state.id)}`;
  if (state.children.length > 0) return [`${heading} {`, ...bodyLines(chart, state), '}'];
  return state.final ? [heading, `${idOf(state.id)} --> [*]`] : [heading];
}

function bodyLines(chart: Chart, state: ChartState): string[] {
  const fromAnywhere = state.edges.length > 0 && !state.id.includes('.');
  return [
    ...(fromAnywhere ? [`state "any state" as ${idOf(state.id)}`] : []),
    ...state.children.flatMap((child) => stateLines(chart, child)),
    ...(state.initial ? [`[*] --> ${idOf(state.initial)}`] : []),
    ...edgeLines(chart, state),
  ].map(indent);
}

/** A diagram of each machine, once, in Markdown. */
export function mermaidCharts(): string {
  const sections = new Map<string, string>();
  for (const chart of MODES.map(chartOf)) {
    for (const machine of chart.machines.toReversed()) {
      const diagram = ['```mermaid', 'stateDiagram-v2', ...bodyLines(chart, machine), '```'];
      sections.set(machine.id, `## The \`${machine.id}\` machine\n\n${diagram.join('\n')}`);
    }
  }
  return [...sections.values()].join('\n\n');
}

/** The page, with today's charts between its markers. */
export function withCharts(page: string): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}.`);
  return `${page.slice(0, start)}${START}\n\n${mermaidCharts()}\n\n${page.slice(end)}`;
}
