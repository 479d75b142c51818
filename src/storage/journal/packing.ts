import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Damage, MAX_LINE_BYTES } from './format';

/** Both are part of the file format: a released game reads with a window no larger than this. */
export const DICTIONARY_BYTES = 4096;
const WINDOW_BITS = 13;

function extended(dictionary: Buffer, bytes: Buffer): Buffer {
  return Buffer.concat([dictionary, bytes]).subarray(-DICTIONARY_BYTES);
}

/**
 * Deflates a snapshot and the patches that follow it, each with the text before it as its
 * dictionary. One patch is much like the last, so this is what keeps a long Descent under 2 MB.
 */
export class Packer {
  private dictionary: Buffer = Buffer.alloc(0);

  pack(json: string): string {
    const bytes = Buffer.from(json);
    const packed = deflateRawSync(bytes, { windowBits: WINDOW_BITS, dictionary: this.dictionary });
    this.dictionary = extended(this.dictionary, bytes);
    return packed.toString('base64');
  }
}

/** Reads what one `Packer` wrote, in the same order. */
export class Unpacker {
  private dictionary: Buffer = Buffer.alloc(0);

  unpack(packed: string): string {
    const { dictionary } = this;
    const options = { windowBits: WINDOW_BITS, dictionary, maxOutputLength: MAX_LINE_BYTES };
    try {
      const bytes = inflateRawSync(Buffer.from(packed, 'base64'), options);
      this.dictionary = extended(dictionary, bytes);
      return bytes.toString();
    } catch {
      throw new Damage('its state cannot be unpacked');
    }
  }
}
