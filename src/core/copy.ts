/** A deep copy of plain JSON data, several times quicker than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    if (typeof result[key] === 'object') result[key] = copy(result[key]);
  }
  return result;
}
