/*
 * Deflate (RFC 1951) for a run of short texts, each of which may refer back to those before it.
 * Node's synchronous zlib builds a stream and indexes the whole dictionary at every call, which for
 * a patch of 200 bytes takes longer than the turn that made it. This keeps its index between calls.
 * It writes one block in the fixed Huffman codes, as zlib would, and zlib reads it.
 */

/** How far back a text may refer. */
export const DICTIONARY_BYTES = 4096;
export const LONGEST_TEXT = 1024;

/** Holds the dictionary and one text. Positions count from the first byte ever, and wrap into it. */
const RING = 8192;
const WRAP = RING - 1;
const SHORTEST_MATCH = 3;
const LONGEST_MATCH = 257;
const TRIES = 16;
const NOWHERE = -RING;

const LAST_FIXED_BLOCK = 0b011;
const END_OF_BLOCK = 256;
const FIRST_LENGTH = 257;

class Bits {
  readonly bytes: number[] = [];
  private held = 0;
  private count = 0;

  /** Lowest bit first, as deflate stores numbers. */
  number(value: number, width: number): void {
    this.held |= value << this.count;
    for (this.count += width; this.count >= 8; this.count -= 8, this.held >>= 8) {
      this.bytes.push(this.held & 0xff);
    }
  }

  /** Highest bit first, as it stores Huffman codes. */
  code(value: number, width: number): void {
    let reversed = 0;
    for (let bit = 0; bit < width; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
    this.number(reversed, width);
  }

  /** A byte, a length or the end of the block, by the table in section 3.2.6. */
  symbol(symbol: number): void {
    if (symbol < 144) this.code(0x30 + symbol, 8);
    else if (symbol < 256) this.code(0x190 + symbol - 144, 9);
    else if (symbol < 280) this.code(symbol - 256, 7);
    else this.code(0xc0 + symbol - 280, 8);
  }

  /** Each of the two is a code for its size and leading bits, and then the rest (section 3.2.5). */
  match(length: number, distance: number): void {
    const longer = length - SHORTEST_MATCH;
    const lengthRest = Math.max(0, 29 - Math.clz32(longer));
    this.symbol(FIRST_LENGTH + 4 * lengthRest + (longer >> lengthRest));
    this.number(longer & ((1 << lengthRest) - 1), lengthRest);
    const further = distance - 1;
    const distanceRest = Math.max(0, 30 - Math.clz32(further));
    this.code(2 * distanceRest + (further >> distanceRest), 5);
    this.number(further & ((1 << distanceRest) - 1), distanceRest);
  }
}

export class ShortDeflater {
  private readonly ring = new Uint8Array(RING);
  /** By a hash of three bytes, where they last began. */
  private readonly latest = new Int32Array(RING).fill(NOWHERE);
  /** By position, where the same hash began before it. */
  private readonly earlier = new Int32Array(RING);
  private end = 0;

  /** The last bytes that were deflated or remembered. */
  get dictionary(): Uint8Array {
    const length = Math.min(this.end, DICTIONARY_BYTES);
    return new Uint8Array(length).map((_, index) => this.byteAt(this.end - length + index));
  }

  /** For a text that was deflated some other way. */
  remember(text: Uint8Array): void {
    const { ring, latest, earlier } = this;
    for (let index = Math.max(0, text.length - DICTIONARY_BYTES); index < text.length; index++) {
      const position = this.end++;
      const byte = text[index] ?? 0;
      ring[position & WRAP] = byte;
      earlier[position & WRAP] = NOWHERE;
      if (index + SHORTEST_MATCH > text.length) continue;
      const hash = ((byte << 8) ^ ((text[index + 1] ?? 0) << 4) ^ (text[index + 2] ?? 0)) & WRAP;
      earlier[position & WRAP] = latest[hash] ?? NOWHERE;
      latest[hash] = position;
    }
  }

  /** For a text of `LONGEST_TEXT` bytes at most. */
  deflate(text: Uint8Array): Buffer {
    const bits = new Bits();
    bits.number(LAST_FIXED_BLOCK, 3);
    this.remember(text);
    for (let position = this.end - text.length; position < this.end;) {
      position += this.writeNext(bits, position);
    }
    bits.symbol(END_OF_BLOCK);
    bits.number(0, 7);
    return Buffer.from(bits.bytes);
  }

  /** Writes the longest match that begins here, or else one byte. Returns how many it covered. */
  private writeNext(bits: Bits, position: number): number {
    const most = Math.min(LONGEST_MATCH, this.end - position);
    let longest = 0;
    let distance = 0;
    for (let tries = 0, from = position; tries < TRIES; tries++) {
      from = this.earlier[from & WRAP] ?? NOWHERE;
      if (position - from > DICTIONARY_BYTES) break;
      let length = 0;
      while (length < most && this.byteAt(from + length) === this.byteAt(position + length))
        length++;
      if (length <= longest) continue;
      longest = length;
      distance = position - from;
    }
    if (longest >= SHORTEST_MATCH) bits.match(longest, distance);
    else bits.symbol(this.byteAt(position));
    return longest >= SHORTEST_MATCH ? longest : 1;
  }

  private byteAt(position: number): number {
    return this.ring[position & WRAP] ?? 0;
  }
}
