import { matchWord, suggestion } from '../storage/spelling';
import type { Chart } from './chart';

/** The components and relations, each with its description, and the types of the game's events. */
export interface Catalogue {
  components: Record<string, string>;
  relations: Record<string, string>;
  events: string[];
}

/** Every name that a query or a breakpoint can use, apart from the ids of entities. */
export interface Vocabulary {
  chart: Chart;
  catalogue: Catalogue;
}

/** Something that was typed makes no sense. The message says why. */
export class Mistake extends Error {}

/** What a task gives, or else the mistake that stopped it. */
export function orMistake<Result>(task: () => Result): Result | Mistake {
  try {
    return task();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

export const quoted = (text: string): string =>
  `"${text.length > 30 ? `${text.slice(0, 29)}…` : text}"`;

/** The one of `names` that was typed, in any case. `what` and `advice` go into the refusal. */
export function nameAmong(
  typed: string,
  names: readonly string[],
  what: string,
  advice: string,
): string {
  const name = names.includes(typed) ? typed : matchWord(typed, names);
  if (name !== undefined) return name;
  throw new Mistake(`There is no ${what} ${quoted(typed)}. ${suggestion(typed, names, advice)}`);
}

export const partNames = ({ components, relations }: Catalogue): string[] =>
  Object.keys({ ...components, ...relations });

export function componentNamed(catalogue: Catalogue, typed: string): string {
  return nameAmong(typed, partNames(catalogue), 'component', 'Try Health, Monster or OnField.');
}
