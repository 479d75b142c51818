import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Mode } from '../core/modes';
import { machinesOf } from '../game/charts';
import { ALWAYS, type Chart, type ChartState, type Edge } from './chart';

/** A guard or an action is a name, an object with one, or a function. */
function nameIn(part: unknown): string {
  if (typeof part === 'string') return part;
  const { type, name } = part as { type?: string; name?: string };
  return type ?? (name || 'inline');
}

/** xstate's own actions, such as `raise`, only move the flow along, and the edges show that. */
function actionNames(actions: readonly unknown[]): string[] {
  return actions.map(nameIn).filter((name) => !name.startsWith('xstate.'));
}

function edgeFrom(event: string, transition: AnyTransitionDefinition): Edge {
  const { source, target, guard, actions } = transition;
  return {
    event,
    source: source.id,
    target: (target?.[0] ?? source).id,
    guard: guard ? nameIn(guard) : null,
    actions: actionNames(actions),
  };
}

/** xstate's `toDirectedGraph` would leave out the `always` edges. */
function edgesOf(node: AnyStateNode): Edge[] {
  return [
    ...(node.always ?? []).map((transition) => edgeFrom(ALWAYS, transition)),
    ...[...node.transitions].flatMap(([event, all]) => all.map((one) => edgeFrom(event, one))),
  ];
}

function invokedBy(node: AnyStateNode): string | null {
  const source = node.invoke[0]?.src;
  const logic = typeof source === 'string' ? node.machine.implementations.actors[source] : source;
  return (logic as Partial<AnyStateMachine> | undefined)?.id ?? null;
}

function stateOf(node: AnyStateNode): ChartState {
  return {
    id: node.id,
    name: node.key,
    description: node.description ?? '',
    final: node.type === 'final',
    initial: node.type === 'compound' ? (node.initial.target[0]?.id ?? null) : null,
    invokes: invokedBy(node),
    entry: actionNames(node.entry),
    children: Object.values(node.states).map(stateOf),
    edges: edgesOf(node),
  };
}

/** Reads the chart out of the very definitions that the game runs. */
export function chartOf(mode: Mode): Chart {
  return { machines: machinesOf(mode).map((machine) => stateOf(machine.root)) };
}
