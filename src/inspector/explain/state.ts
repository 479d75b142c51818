import { type Edge, edgeOf, findState, lineageOf, machineOf, statesIn, waysOut } from '../chart';
import type { Subject } from '../subject';
import { edgeParts, type Line, line, muted, prose, sign } from './line';

function stoppedLines({ chart, cursor }: Subject, id: string): Line[] {
  if (id !== machineOf(id) || cursor.instant.active.includes(id)) return [];
  const parents = statesIn(chart.machines).filter(({ invokes }) => invokes === id);
  const names = parents.map((parent) => parent.id).join(' or ');
  return [prose(`It is not running now. It starts when ${names} is entered.`)];
}

/** What a state is for, and the ways out of it. In mid-turn, those that are tried next have their answers. */
export function stateLines(subject: Subject, id: string): Line[] {
  const { chart, cursor } = subject;
  const state = findState(chart, id);
  const next = cursor.instants[cursor.place.index + 1];
  const taken = next?.transition && edgeOf(chart, next.transition);
  const wayLine = (edge: Edge): Line => {
    const way = edgeParts(chart, edge);
    if (edge === taken) return line(sign('event', '▶'), ...way, muted(' (next)'));
    const isRival = edge.source === taken?.source && edge.event === taken.event;
    const refused = isRival && next?.guards.some((it) => it.name === edge.guard && !it.passed);
    return refused
      ? line(sign('removed', '✗'), ...way, muted(' (no)'))
      : line(sign('muted', '·'), ...way);
  };
  const ways = waysOut(chart, lineageOf(id));
  const runs = state?.entry.length ? muted(` Runs ${state.entry.join(', ')}.`) : '';
  const final = state?.final ? muted(' It is final: the machine stops here.') : '';
  return [
    prose(state?.description ?? '', runs, final),
    ...stoppedLines(subject, id),
    ...ways.map(wayLine),
  ];
}
