import type { Action } from '../../core/actions';
import { total, type Figure } from '../../core/figure';
import { sum } from '../../core/lists';
import type { Working } from '../../game/previews';
import type { Shown } from '../../game/shown';
import type { BattleView } from '../../game/views';
import { joined, span, type Text } from '../widgets/text';
import { unitSpan } from './names';
import { range } from './phrases';

/** What the rules call a part of a sum, where a player knows it by another name. */
const NAMES: Partial<Record<string, string>> = { vulnerable: 'fear', resisted: 'resistance' };

const isDie = (from: string): boolean => /^d\d/.test(from);

const rangeOf = (values: number[]): string =>
  range({ min: Math.min(...values), max: Math.max(...values) });

/** One part of a sum, over all of its rolls: "+ 2 might", "- 50% resistance". */
function termText(figures: readonly Figure[], source: string, field: 'add' | 'percent'): Text {
  const values = figures.map(({ terms }) =>
    sum(terms.map((term) => (term.source === source ? (term[field] ?? 0) : 0))),
  );
  const sizes = (sign: number): number[] => values.map((it) => it * sign).filter((it) => it > 0);
  const parts = [1, -1].map((sign) => {
    const own = sizes(sign);
    if (own.length === 0) return '';
    const size = `${sign > 0 ? '+' : '-'} ${rangeOf(own)}${field === 'percent' ? '%' : ''}`;
    const rarely = own.length < values.length ? ' on some rolls' : '';
    return [size, span(` ${NAMES[source] ?? source}${rarely}`, 'dim')];
  });
  return joined(parts);
}

/** "Damage to Jackal: 9-28 attack - 4 armour = 5-24". What is added comes before the percents. */
export function workingText(view: Shown<BattleView>, { what, from, unit, figures }: Working): Text {
  const sources = [...new Set(figures.flatMap(({ terms }) => terms.map((it) => it.source)))];
  const terms = (['add', 'percent'] as const).flatMap((field) =>
    sources.map((source) => termText(figures, source, field)),
  );
  const start = rangeOf(figures.map(({ base }) => base));
  const base =
    from === `d${start.replace('1-', '')}`
      ? from
      : [start, span(isDie(from) ? ` on the ${from}` : ` ${from}`, 'dim')];
  const whom = isDie(from) ? '' : [' to ', unitSpan(view, unit)];
  return [
    what,
    whom,
    ': ',
    joined([base, ...terms]),
    ' = ',
    span(rangeOf(figures.map(total)), 'heading'),
  ];
}

/** A technique that goes by the die alone makes no use of the sum with its attribute. */
export function workingsFor(view: Shown<BattleView>, action: Action): Working[] {
  const workings = view.odds.workings(action);
  if (action.type !== 'technique') return workings;
  const { effects } = view.ruleset.move(action.technique);
  const counts = effects.some(
    (it) => it.do === 'attack' || it.do === 'block' || ('per' in it && it.per === 'result'),
  );
  return counts ? workings : workings.filter(({ from }) => !isDie(from));
}
