import type { Random } from '../../src/core/random';

export interface Place {
  holder: Record<string, unknown>;
  key: string;
  path: string;
}

/** Every field and item within a value, at any depth. */
export function placesIn(value: unknown, path = ''): Place[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    { holder: value as Place['holder'], key, path: `${path}.${key}` },
    ...placesIn(part, `${path}.${key}`),
  ]);
}

/** Changes a place, mostly in a way that a schema lets through, and says how. */
export function tamper({ holder, key, path }: Place, donors: Place[], random: Random) {
  const old = holder[key];
  const extremes = {
    number: [0, 1, -1, 0.5, 99, 100_000],
    string: ['', 'nobody', 'hero', 'm1', 'x'.repeat(900)],
    boolean: [!old],
    object: Array.isArray(old) ? [[], [...old, ...old]] : [{}, null],
  };
  const alike = donors.filter((donor) => donor.key === key);
  if (random.chance(10)) Reflect.deleteProperty(holder, key);
  else if (alike.length > 0 && random.chance(50)) holder[key] = random.pick(alike).holder[key];
  else holder[key] = random.pick(extremes[typeof old] ?? [null]);
  return `${path} = ${JSON.stringify(holder[key])?.slice(0, 200)}`;
}
