/** The item at an index that the caller knows to exist. A wrong index fails loudly. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The item with the highest score, and the earliest of them on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (winner === undefined || value > highest) {
      winner = item;
      highest = value;
    }
  }
  return winner;
}

/** `Object.keys` for a table whose keys are all known to the compiler. */
export function keysOf<Key extends string>(table: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/** Of a sample. One value alone has none. */
export function variance(values: readonly number[]): number {
  const middle = mean(values);
  return sum(values.map((it) => (it - middle) ** 2)) / Math.max(1, values.length - 1);
}
