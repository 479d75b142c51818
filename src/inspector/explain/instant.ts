import { type Chart, edgeOf, findState, nameOf } from '../chart';
import type { Cursor } from '../cursor';
import type { Instant } from '../timeline';
import { type Call, deedsIn, type Fact, type Work } from '../trace/types';
import {
  changeLine,
  eventParts,
  hopParts,
  indented,
  type Line,
  line,
  linked,
  muted,
  prose,
  section,
  sign,
  sumLine,
  toned,
} from './line';
import { COARSE_NOTE, storyLines } from './turn';

function factLine(fact: Fact): Line {
  if (fact.kind === 'result') return line(muted(`the battle's result is ${fact.value}`));
  if (fact.kind === 'query') {
    const { terms: text, found } = fact;
    const words = `the query ${text} finds ${found.join(', ') || 'nothing'}`;
    return linked({ about: 'query', text }, muted(words));
  }
  const { entity, component: name, value } = fact;
  return linked({ about: 'component', name, entity }, muted(`${entity}.${name} ${value}`));
}

/** Each way out that the event had: the guards that said no, the one that was taken, and the rest. */
export function guardLines(chart: Chart, { transition, guards }: Instant): Line[] {
  const taken = transition && edgeOf(chart, transition);
  if (!taken || guards.length === 0) return [line(muted('None was needed.'))];
  const rivals = findState(chart, taken.source)?.edges.filter(({ event }) => event === taken.event);
  return (rivals ?? []).flatMap((edge) => {
    const [name, target] = [toned('guard', edge.guard ?? 'else'), nameOf(edge.target)];
    const tried = guards.find((it) => it.name === edge.guard);
    if (!tried && edge !== taken)
      return line(sign('muted', '·'), name, muted(`: not reached, so not to ${target}`));
    const answer = tried ? 'yes' : 'no guard said yes';
    const verdict =
      edge === taken
        ? line(sign('added', '✓'), name, `: ${answer}, so on to ${target}`)
        : line(sign('removed', '✗'), name, `: no, so not to ${target}`);
    return [verdict, ...indented(tried?.facts.map(factLine) ?? [])];
  });
}

function callLines({ name, file, queries, work }: Call): Line[] {
  const heading = [toned('heading', name), muted(` in ${file}`)];
  const asked = queries.length > 0 ? `queries ${queries.join('; ')}` : '';
  if (deedsIn(work).length === 0) {
    const called = [...new Set(work.flatMap((it) => (it.kind === 'call' ? it.name : [])))];
    const calls = called.length > 0 ? `calls ${called.join(', ')}` : '';
    const others = [asked, calls].flatMap((words) => (words ? ` It ${words}.` : []));
    return [line(...heading, muted(` changes nothing.${others.join('')}`))];
  }
  return [
    line(...heading),
    ...indented([...(asked ? [line(muted(asked))] : []), ...workLines(work)]),
  ];
}

/** The systems, nested as they called each other, with all that each did. */
export function workLines(all: readonly Work[]): Line[] {
  return all.flatMap((work) => {
    if (work.kind === 'call') return callLines(work);
    if (work.kind === 'write') return changeLine(work.change);
    if (work.kind === 'sum') return sumLine(work.text);
    return line('reports ', ...eventParts(work.event));
  });
}

/** Why one transition was taken, and all that its actions did. */
export function instantLines(
  chart: Chart,
  { turn, place, instant }: Pick<Cursor, 'turn' | 'place' | 'instant'>,
): Line[] {
  const work = workLines(instant.work);
  const position = `Step ${place.step}, ${place.index + 1} of ${turn.instants.length}: `;
  const opening = [
    line(toned('heading', position), ...hopParts(chart, instant)),
    ...section('In the log', storyLines({ instants: [instant] })),
  ];
  if (turn.coarse)
    return [
      ...opening,
      prose(toned('changed', COARSE_NOTE)),
      ...section('In the turn as a whole', work),
    ];
  if (!instant.transition) return opening;
  return [
    ...opening,
    ...section('The guards, in order', guardLines(chart, instant)),
    ...section(
      'The systems, in order (src/systems)',
      work.length > 0 ? work : [line(muted('None ran.'))],
    ),
  ];
}
