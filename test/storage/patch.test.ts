import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Damage } from '../../src/storage/journal/format';
import { apply, diff } from '../../src/storage/journal/patch';
import { cases } from '../support/stress';

// Few keys and few letters, so that two values often have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 2),
    fc.string({ unit: fc.constantFrom('.', '#', '😀', '😁'), maxLength: 30, size: 'max' }),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', '2', '3'), tie('value'), {
      noNullPrototype: true,
    }),
  ),
}));

const stored = (patch: unknown) => JSON.parse(JSON.stringify({ patch })).patch;

describe('a patch', () => {
  it('turns any value into any other, the order of keys included', () => {
    fc.assert(
      fc.property(value, value, (before, after) => {
        const untouched = JSON.stringify(before);
        const result = apply(before, stored(diff(before, after)));
        expect(JSON.stringify(result)).toBe(JSON.stringify(after));
        expect(JSON.stringify(before)).toBe(untouched);
      }),
      cases(3000),
    );
  });

  it('is absent when nothing changed', () => {
    expect(diff({ a: [1, { b: 'x' }] }, { a: [1, { b: 'x' }] })).toBeUndefined();
  });

  it('names only the cells of a map that changed', () => {
    const before = { rows: ['#'.repeat(60), ' '.repeat(60)] };
    const after = { rows: ['#'.repeat(60), `${' '.repeat(20)}..${' '.repeat(38)}`] };
    expect(diff(before, after)).toEqual({ rows: { 1: [20, 2, '..'] } });
  });

  it('either fits a value or is called damage', () => {
    fc.assert(
      fc.property(value, value, (before, patch) => {
        try {
          apply(before, patch);
        } catch (error) {
          expect(error).toBeInstanceOf(Damage);
        }
      }),
      cases(2000),
    );
  });
});
