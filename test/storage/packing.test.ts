import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DICTIONARY_BYTES, Packer, Unpacker } from '../../src/storage/journal/packing';
import { cases } from '../support/stress';

function expectRoundTrip(texts) {
  const [packer, unpacker] = [new Packer(), new Unpacker()];
  expect(texts.map((text) => unpacker.unpack(packer.pack(text)))).toEqual(texts);
}

const noise = (length, seed = 1) =>
  Array.from({ length }, () =>
    String.fromCharCode(33 + ((seed = (seed * 48271) % 65521) % 90)),
  ).join('');

it('packs any run of texts, short and long, and reads them back', () => {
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

it.each([-1, 0, 1])('refers no further back than the dictionary reaches (%i)', (past) => {
  const word = 'a word that comes again';
  const between = noise(DICTIONARY_BYTES + past - word.length);
  expectRoundTrip([word, between, word]);
  expectRoundTrip([word, ...between.match(/.{1,500}/g), word]);
  expectRoundTrip([noise(3 * DICTIONARY_BYTES) + word + between, word]);
});

it('packs a text that comes again into a few bytes', () => {
  const packer = new Packer();
  const [first, again] = [packer.pack(noise(200)), packer.pack(noise(200))];
  expect(again.length).toBeLessThan(first.length / 10);
});
