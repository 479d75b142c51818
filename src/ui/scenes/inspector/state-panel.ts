import { edgeOf, findState, lineageOf, waysOut } from '../../../inspector/chart';
import { type Row, span, wrap } from '../../widgets';
import { type Subject, hanging } from './panel';
import { edgeText } from './wording';

/** What a state is for, and the ways out of it. While stepping, the one that is taken next is marked. */
export function stateRows({ chart, cursor }: Subject, id: string, width: number): Row[] {
  const state = findState(chart, id);
  const next = cursor.instants[cursor.place.index + 1]?.transition;
  const taken = next && edgeOf(chart, next);
  const runs = state?.entry.length ? span(` Runs ${state.entry.join(', ')}.`, 'dim') : '';
  const about = [state?.description || `The ${id} machine.`, runs];
  return [
    ...wrap(about, width).map((text) => ({ text })),
    ...waysOut(chart, lineageOf(id)).flatMap((edge) =>
      hanging(
        [edge === taken ? span('▶ ', 'accent') : span('· ', 'dim'), edgeText(chart, edge)],
        0,
        width,
      ),
    ),
  ];
}
