import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { Failure } from '../../src/storage/failure';
import { hasControls } from '../../src/storage/text';
import { placesIn } from '../support/forgery';
import { forge, recordRun } from '../support/runs';
import { openReplay, verifyRun } from '../support/storage';
import { cases, STRESS_TIMEOUT } from '../support/stress';

/** Returns the frames, or nothing after a clear refusal. */
function watch(file: string) {
  try {
    const replay = openReplay(file);
    verifyRun(file);
    return Array.from({ length: replay.lastStep + 1 }, (_, step) => replay.frame(step));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    expect(error.message).toContain(file);
    expect(hasControls(error.message)).toBe(false);
    return [];
  }
}

describe.each(MODES)('a %s file', { timeout: STRESS_TIMEOUT }, (mode) => {
  it('with spoilt bytes shows true steps or none', () => {
    const { file, frames } = recordRun(mode, 6);
    const bytes = readFileSync(file);
    const splice = fc.tuple(fc.nat(bytes.length), fc.oneof(fc.nat(3), fc.nat()), fc.uint8Array());
    fc.assert(
      fc.property(splice, ([at, cut, part]) => {
        writeFileSync(file, Buffer.concat([bytes.subarray(0, at), part, bytes.subarray(at + cut)]));
        const shown = watch(file);
        expect(shown).toEqual(frames.slice(0, shown.length));
      }),
      cases(100),
    );
  });

  it('with a forged value plays or is refused, and shows no control character', () => {
    const { file, frames } = recordRun(mode, 6);
    const bytes = readFileSync(file);
    const odd = fc.constantFrom(
      undefined,
      null,
      -1,
      0.5,
      1e9,
      '',
      'constructor',
      '\x1b[2J',
      [],
      {},
    );
    const line = fc.oneof(fc.constant(2), fc.integer({ min: 1, max: frames.length + 1 }));
    fc.assert(
      fc.property(line, fc.nat(), fc.oneof(odd, fc.jsonValue()), (number, pick, value) => {
        writeFileSync(file, bytes);
        forge(file, number, (record) => {
          const places = placesIn(record);
          const { holder, key } = places[pick % places.length];
          holder[key] = value;
        });
        expect(JSON.stringify(watch(file))).not.toContain('\\u001b');
      }),
      cases(150),
    );
  });
});
