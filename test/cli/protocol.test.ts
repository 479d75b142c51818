import { Readable, Writable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { MAX_LINE_BYTES } from '../../src/cli/headless/lines';
import { converse } from '../../src/cli/headless/protocol';
import { MODES, type Mode } from '../../src/core/modes';
import { homeAt } from '../../src/storage/home';
import { hasControls } from '../../src/storage/text';
import { linesOf } from '../support/command';
import { anyAction, playOn, setupOf } from '../support/runs';
import { openStore, startUnsaved } from '../support/storage';
import { cases, STRESS_TIMEOUT } from '../support/stress';

const store = openStore({ home: homeAt('unused') });

async function repliesTo(mode: Mode, text: string | Buffer, chunkSize = 50_000) {
  const bytes = Buffer.from(text);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize)
    chunks.push(bytes.subarray(at, at + chunkSize));
  const lines: string[] = [];
  const output = new Writable({ write: (line, _, done) => (lines.push(`${line}`.trim()), done()) });
  await converse(store, startUnsaved(setupOf(mode)), { input: Readable.from(chunks), output });
  expect(lines.filter(hasControls)).toEqual([]);
  return lines.slice(1).map((line) => JSON.parse(line));
}

describe('a protocol line', () => {
  const padded = (bytes: number) => '{"type":"attack"}'.padEnd(bytes);

  it.each([
    ['attack', 'bad-json'],
    ['{"type":"attack"', 'bad-json'],
    ['null', 'illegal-action'],
    ['{"type":"skip"}', 'illegal-action'],
    ['{"type":"attack","target":"b"}', 'illegal-action'],
    ['{"type":"new-game","seed":7}', 'illegal-action'],
    ['{"type":"new-game","seed":"elm","mode":"descent"}', 'illegal-action'],
    ['{"type":"\\u009b2J"}', 'illegal-action'],
    ['['.repeat(30_000) + ']'.repeat(30_000), 'illegal-action'],
    [`{"type":${'['.repeat(30_000)}${']'.repeat(30_000)}}`, 'illegal-action'],
    [padded(MAX_LINE_BYTES + 1), 'too-long'],
    [`${' '.repeat(200_000)}x`, 'too-long'],
    [`"${'é'.repeat(MAX_LINE_BYTES / 2)}"`, 'too-long'],
  ])('is refused with its code, case %#', async (line, code) => {
    const message = expect.stringMatching(/^.{10,300}$/);
    expect(await repliesTo('duel', `${line}\n`)).toEqual([{ error: { code, message } }]);
  });

  it('may be just 64 KiB, not counting its mark and its line end', async () => {
    const input = `\ufeff${padded(MAX_LINE_BYTES)}\r\n${' '.repeat(200_000)}\n`;
    expect(await repliesTo('duel', input)).toMatchObject([{ step: 1 }]);
  });

  it('may arrive a byte at a time', async () => {
    const input = linesOf({ type: 'new-game', seed: '龍' });
    expect(await repliesTo('duel', input, 1)).toMatchObject([{ seed: '龍', step: 0 }]);
  });

  it.each(MODES)(
    'that is bad changes nothing in a %s',
    { timeout: STRESS_TIMEOUT },
    async (mode) => {
      const frames = playOn(startUnsaved(setupOf(mode)), 8);
      const actions = frames.slice(0, -1).map(anyAction);
      const nearMiss = fc
        .tuple(fc.constantFrom(...actions), fc.constantFrom('type', 'target', 'x'), fc.jsonValue())
        .map(([action, field, value]) => JSON.stringify({ ...action, [field]: value }));
      const junk = fc
        .oneof(fc.uint8Array(), fc.json(), nearMiss)
        .map((line) => Buffer.from(line).filter((byte) => byte !== 0x0a));
      await fc.assert(
        fc.asyncProperty(
          fc.infiniteStream(junk),
          fc.integer({ min: 1, max: 99 }),
          async (bad, size) => {
            const parts = actions.flatMap((action) => [
              bad.next().value,
              Buffer.from(`\n${linesOf(action)}`),
            ]);
            const replies = await repliesTo(mode, Buffer.concat(parts), size);
            expect(replies.filter((reply) => !reply.error)).toEqual(frames.slice(1));
          },
        ),
        cases(40),
      );
    },
  );
});

it('reads no further than its reader has room for', async () => {
  let linesRead = 0;
  async function* input() {
    while (linesRead++ < 50) yield Buffer.from('bad\n');
  }
  const held: (() => void)[] = [];
  const output = new Writable({ highWaterMark: 1, write: (_line, _, done) => held.push(done) });
  void converse(store, startUnsaved(setupOf('duel')), { input: input(), output });
  for (let reply = 0; reply < 5; reply++) {
    await vi.waitUntil(() => held.length > reply);
    await new Promise(setImmediate);
    expect(linesRead).toBe(reply);
    held[reply]();
  }
});
