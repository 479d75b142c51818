type Fields = Record<string, unknown>;

/** A deep copy of plain JSON data, several times quicker than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result: Fields = {};
  for (const key in value) result[key] = copy(value[key]);
  return result as T;
}

/** Whether two values would give the same JSON. The order of keys counts. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one) && Array.isArray(other)) {
    if (one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++) {
      if (!same(one[index], other[index])) return false;
    }
    return true;
  }
  const keys = Object.keys(other);
  let count = 0;
  for (const key in one) {
    if (key !== keys[count++] || !same((one as Fields)[key], (other as Fields)[key])) return false;
  }
  return count === keys.length;
}
