import { isFields, type Fields } from '../core/records';

/** The keys of these objects are data, so one more key is a difference and never a new field. */
const TABLES = ['entities', 'Statuses', 'items', 'families', 'Weaknesses', 'Counters', 'Fired'];

/**
 * Compares what is simulated with what one run file holds, step by step in order. A field that the
 * file has not held so far was added to the game after the file was written, and is passed over.
 */
export class StoredMatch {
  /** The fields met in the file, by the place of their object, such as `events/damage`. */
  private readonly known = new Map<string, Set<string>>();

  holds(simulated: unknown, stored: unknown, place: string): boolean {
    if (isFields(simulated) && isFields(stored)) return this.fieldsMatch(simulated, stored, place);
    if (!Array.isArray(simulated) || !Array.isArray(stored)) return simulated === stored;
    return (
      simulated.length === stored.length &&
      simulated.every((item, index) => this.holds(item, stored[index], place))
    );
  }

  private fieldsMatch(simulated: Fields, stored: Fields, within: string): boolean {
    // Each type of event has fields of its own.
    const place = typeof stored.type === 'string' ? `${within}/${stored.type}` : within;
    const isTable = TABLES.includes(place.slice(place.lastIndexOf('/') + 1));
    const known = this.known.get(place) ?? new Set();
    this.known.set(place, known);
    for (const key of Object.keys(stored)) {
      known.add(key);
      if (!this.holds(simulated[key], stored[key], `${place}/${isTable ? '*' : key}`)) return false;
    }
    return Object.keys(simulated).every(
      (key) => key in stored || simulated[key] === undefined || !(isTable || known.has(key)),
    );
  }
}
