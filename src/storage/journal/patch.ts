import { isFields, type Fields } from '../../core/records';
import { Damage } from './format';

/*
 * The difference between two JSON values. Most steps change a few numbers and a few cells of the
 * map, so a patch names only those:
 *
 *   7, "text", true, null     the new value
 *   [value]                   the new value, when it is a list or an object
 *   []                        the key is removed
 *   {key: patch}              patches to an object's keys, or a list's indexes
 *   [{key: patch}, [keys]]    the same, and the keys' new order
 *   [start, count, part]      a splice of a string or a list
 */

type Sequence = string | unknown[];

/** A shorter string costs less to repeat than to splice. */
const SPLICE_FROM = 16;

function replacement(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? [value] : value;
}

function splice(before: Sequence, after: Sequence): unknown {
  const same = (one: unknown, other: unknown): boolean => diff(one, other) === undefined;
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && same(before[head], after[head])) head++;
  let tail = 0;
  while (tail < shorter - head && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [head, before.length - head - tail, after.slice(head, after.length - tail)];
}

function diffItems(before: unknown[], after: unknown[]): unknown {
  if (before.length !== after.length) return splice(before, after);
  const changes: Fields = {};
  let changed = 0;
  after.forEach((item, index) => {
    const change = diff(before[index], item);
    if (change === undefined) return;
    changes[index] = change;
    changed++;
  });
  if (changed === 0) return undefined;
  return changed === after.length && typeof after[0] === 'number' ? [after] : changes;
}

function diffFields(before: Fields, after: Fields): unknown {
  const oldKeys = Object.keys(before);
  let changes: Fields | undefined;
  let count = 0;
  let sameKeys = true;
  for (const key in after) {
    sameKeys &&= key === oldKeys[count++];
    const change =
      sameKeys || Object.hasOwn(before, key)
        ? diff(before[key], after[key])
        : replacement(after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  if (sameKeys && count === oldKeys.length) return changes;

  const newKeys = Object.keys(after);
  const kept = oldKeys.filter((key) => Object.hasOwn(after, key));
  // The order of keys can be the order of a menu, so a continued game must get it back.
  if (kept.some((key, index) => key !== newKeys[index])) return [changes ?? {}, newKeys];
  for (const key of oldKeys) if (!Object.hasOwn(after, key)) (changes ??= {})[key] = [];
  return changes;
}

/** `undefined` when the two are equal. */
export function diff(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  if (typeof before === 'string' && typeof after === 'string' && after.length >= SPLICE_FROM) {
    return splice(before, after);
  }
  return replacement(after);
}

function misfit(): never {
  throw new Damage('its change does not fit the step before');
}

function applySplice(before: unknown, [start, count, part]: unknown[]): Sequence {
  if (typeof start !== 'number' || typeof count !== 'number') return misfit();
  if (typeof before === 'string' && typeof part === 'string') {
    return before.slice(0, start) + part + before.slice(start + count);
  }
  if (!Array.isArray(before) || !Array.isArray(part)) return misfit();
  return [...before.slice(0, start), ...part, ...before.slice(start + count)];
}

function applyToFields(before: unknown, changes: Fields, order?: unknown[]): Fields {
  if (!isFields(before)) return misfit();
  const after = new Map(Object.entries(before));
  for (const [key, change] of Object.entries(changes)) {
    if (Array.isArray(change) && change.length === 0) after.delete(key);
    else after.set(key, apply(after.get(key), change));
  }
  return Object.fromEntries(
    order?.map((key) =>
      typeof key === 'string' && after.has(key) ? [key, after.get(key)] : misfit(),
    ) ?? after,
  );
}

/** Leaves `before` as it is, and shares with it whatever did not change. */
export function apply(before: unknown, patch: unknown): unknown {
  if (patch === undefined) return before;
  if (isFields(patch)) {
    if (!Array.isArray(before)) return applyToFields(before, patch);
    return before.map((item, index) => apply(item, patch[index]));
  }
  if (!Array.isArray(patch)) return patch;
  const [first, second] = patch;
  if (patch.length === 1) return first;
  if (patch.length === 3) return applySplice(before, patch);
  return isFields(first) && Array.isArray(second) ? applyToFields(before, first, second) : misfit();
}
