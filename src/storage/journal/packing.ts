import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Damage, MAX_LINE_BYTES } from './format';
import { DICTIONARY_BYTES, LONGEST_TEXT, ShortDeflater } from './short-deflate';

/** zlib's defaults would allocate a quarter of a megabyte at every call. */
const SMALL = { windowBits: 13, memLevel: 5, chunkSize: 1024 };

/**
 * Deflates a snapshot and the patches that follow it, each with the text before it as its
 * dictionary. One patch is much like the last, so this is what keeps a long Descent under 2 MB.
 */
export class Packer {
  private readonly short = new ShortDeflater();

  pack(json: string): string {
    const bytes = Buffer.from(json);
    if (bytes.length <= LONGEST_TEXT) return this.short.deflate(bytes).toString('base64');
    const packed = deflateRawSync(bytes, { ...SMALL, dictionary: this.short.dictionary });
    this.short.remember(bytes);
    return packed.toString('base64');
  }
}

/** Reads what one `Packer` wrote, in the same order. */
export class Unpacker {
  private dictionary = Buffer.alloc(0);

  unpack(packed: string): string {
    const options = { ...SMALL, dictionary: this.dictionary, maxOutputLength: MAX_LINE_BYTES };
    try {
      const bytes = inflateRawSync(Buffer.from(packed, 'base64'), options);
      this.dictionary = Buffer.concat([this.dictionary, bytes]).subarray(-DICTIONARY_BYTES);
      return bytes.toString();
    } catch {
      throw new Damage('its state cannot be unpacked');
    }
  }
}
