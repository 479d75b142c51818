import { at } from '../../src/core/lists';
import { RELEASE } from './release';

/** One line of the table. */
export interface Figure {
  measure: string;
  ours: string;
  released: string;
  beside: string;
  ratio: number | null;
  target: string;
  met: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return at(sorted, Math.ceil(share * sorted.length) - 1);
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Three significant digits: the fourth would be noise. */
export function amount(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`.trim();
}

interface Comparison {
  unit: string;
  ours: number;
  released?: number;
  /** What the target is a multiple of. */
  theirs: number;
  peer: string;
}

export function compared(
  measure: string,
  { unit, ours, released, theirs, peer }: Comparison,
  bound: 'at most' | 'at least',
  limit: number,
): Figure {
  const ratio = ours / theirs;
  return {
    measure,
    ours: amount(ours, unit),
    released: released === undefined ? '' : amount(released, unit),
    beside: `${peer}: ${amount(theirs, unit)}`,
    ratio,
    target: `${bound} ${limit.toFixed(1)} ×`,
    met: bound === 'at most' ? ratio <= limit : ratio >= limit,
  };
}

export function markdownTable(figures: readonly Figure[]): string {
  const head = ['Measure', 'BattleCode', RELEASE, 'Beside', 'Ratio', 'Target', 'Result'];
  const body = figures.map(({ measure, ours, released, beside, ratio, target, met }) => [
    ...[measure, ours, released, beside, ratio?.toFixed(2) ?? '', target],
    met ? 'met' : 'missed',
  ]);
  const widths = head.map((_, column) =>
    Math.max(...[head, ...body].map((cells) => at(cells, column).length)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(at(widths, column))).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}
