import type { Transition } from '../game/types';

/** A statechart as plain data, which the terminal, the page and the docs all draw from. */
export interface Chart {
  /** The mode's machine, and then each child that it invokes. */
  machines: ChartState[];
}

export interface ChartState {
  /** xstate's own, such as `battle.round.resolving`. */
  id: string;
  name: string;
  description: string;
  final: boolean;
  /** The id of the child that is entered first. */
  initial: string | null;
  /** The id of the machine that runs while this state is active. */
  invokes: string | null;
  /** The actions that run on entry. */
  entry: string[];
  children: ChartState[];
  /** In the order that xstate tries them. */
  edges: Edge[];
}

export interface Edge extends Transition {
  actions: string[];
}

/** Stands for the event of a transition that needs none. */
export const ALWAYS = 'always';

export function statesIn(states: readonly ChartState[]): ChartState[] {
  return states.flatMap((state) => [state, ...statesIn(state.children)]);
}

export function findState(chart: Chart, id: string): ChartState | undefined {
  return statesIn(chart.machines).find((state) => state.id === id);
}

export const nameOf = (id: string): string => id.slice(id.lastIndexOf('.') + 1);

export const machineOf = (id: string): string => id.replace(/\..*/, '');

/** The state that entering this one ends in. */
export function leafOf(chart: Chart, id: string): string {
  const initial = findState(chart, id)?.initial;
  return initial ? leafOf(chart, initial) : id;
}

/** A state's id and those of all that contain it, outermost first. */
export function lineageOf(id: string): string[] {
  return id.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('.'));
}

/** The active states after a transition, for a replay, where no machine is running to be asked. */
export function activeAfter(chart: Chart, active: readonly string[], target: string): string[] {
  const machine = machineOf(target);
  const inner = active.indexOf(machine);
  const outer = inner < 0 ? active : active.slice(0, inner);
  return [...outer, ...lineageOf(leafOf(chart, target))];
}

/** The edges that can lead out of the active states, innermost first. A machine that is done has none. */
export function waysOut(chart: Chart, active: readonly string[]): Edge[] {
  const done = active.filter((id) => lineageOf(id).length === 2 && findState(chart, id)?.final);
  return active
    .filter((id) => !done.map(machineOf).includes(machineOf(id)))
    .toReversed()
    .flatMap((id) => findState(chart, id)?.edges ?? []);
}

/** The edge that a transition took. xstate reports an `always` under the event that came before. */
export function edgeOf(chart: Chart, transition: Transition): Edge | undefined {
  const { source, target, event, guard } = transition;
  const edges = (findState(chart, source)?.edges ?? []).filter(
    (edge) => edge.target === target && (edge.event === event || edge.event === ALWAYS),
  );
  return edges.find((edge) => edge.guard === guard) ?? edges[0];
}

/** `xstate.done.actor.battle` reads as `battle done`. */
export function eventName(event: string): string {
  return event.replace(/^xstate\.(done|error)\.\w+\.(.+)$/, '$2 $1');
}

/** An edge's guard, or `else` if it is what remains when the guards before it have failed. */
export function conditionOf(chart: Chart, edge: Edge): string | null {
  const first = findState(chart, edge.source)?.edges.find(({ event }) => event === edge.event);
  return edge.guard ?? (first === edge ? null : 'else');
}

/** The event and condition of a transition or an edge: `MOVED [hasAttackerLeft]`. */
export function labelOf(chart: Chart, transition: Transition): string {
  const edge = edgeOf(chart, transition);
  const condition = edge ? conditionOf(chart, edge) : transition.guard;
  return `${eventName((edge ?? transition).event)}${condition ? ` [${condition}]` : ''}`;
}
