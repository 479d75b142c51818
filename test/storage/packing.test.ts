import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../../src/core/lists';
import { Packer, Unpacker } from '../../src/storage/journal/packing';
import { DICTIONARY_BYTES, LONGEST_TEXT } from '../../src/storage/journal/short-deflate';
import { diff } from '../../src/storage/journal/patch';
import { sessionOf } from '../support/inspector';
import { playOn } from '../support/runs';
import { cases } from '../support/stress';

function expectRoundTrip(texts) {
  const [packer, unpacker] = [new Packer(), new Unpacker()];
  expect(texts.map((text) => unpacker.unpack(packer.pack(text)))).toEqual(texts);
}

const noise = (length, seed = 1) =>
  Array.from({ length }, () =>
    String.fromCharCode(33 + ((seed = (seed * 48271) % 65521) % 90)),
  ).join('');

it('packs any run of texts, short and long, so that zlib reads them back', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 12 }),
    fc
      .tuple(fc.constantFrom('#', '.#', '{"x":1}', 'é'), fc.nat(300))
      .map(([it, n]) => it.repeat(n)),
    fc.tuple(fc.nat(700), fc.integer({ min: 1, max: 4 })).map((it) => noise(...it)),
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.array(text, { maxLength: 60, size: 'max' }), expectRoundTrip),
    cases(100),
  );
});

it('writes a match of every length', () => {
  expectRoundTrip(Array.from({ length: 300 }, (_, length) => `${noise(length, 7)}\u00e9`));
});

it.each([-1, 0, 1])('refers no further back than the dictionary reaches (%i)', (past) => {
  const word = 'a word that comes again';
  const between = noise(DICTIONARY_BYTES + past - word.length);
  expectRoundTrip([word, between, word]);
  expectRoundTrip([word, ...between.match(/.{1,500}/g), word]);
  expectRoundTrip([noise(3 * DICTIONARY_BYTES) + word + between, word, noise(LONGEST_TEXT + past)]);
});

it("packs a real run's patches about as small as zlib does", () => {
  const session = sessionOf('descent');
  const worlds = [session.game.snapshot()];
  session.onStep(() => worlds.push(session.game.snapshot()));
  playOn(session, 150);
  const texts = worlds.map((world, step) => JSON.stringify(diff(worlds[step - 1], world)));
  const packer = new Packer();
  const zlibs = texts.map((text, step) => {
    const dictionary = Buffer.from(texts.slice(0, step).join('')).subarray(-DICTIONARY_BYTES);
    return deflateRawSync(text, { dictionary }).toString('base64').length;
  });
  expect(sum(texts.map((text) => packer.pack(text).length))).toBeLessThan(1.1 * sum(zlibs));
});
