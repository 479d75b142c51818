import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Damage, MAX_LINE_BYTES } from './format';

const DICTIONARY_BYTES = 4096;
/** zlib's defaults would allocate a quarter of a megabyte for every step. */
const SMALL = { windowBits: 13, memLevel: 5, chunkSize: 1024 };

/**
 * Deflates a snapshot and the patches that follow it, each with the text before it as its
 * dictionary. One patch is much like the last, so this is what keeps a long Descent under 2 MB.
 */
export class Packer {
  private dictionary = Buffer.alloc(0);

  pack(json: string): string {
    const bytes = Buffer.from(json);
    const packed = deflateRawSync(bytes, { ...SMALL, dictionary: this.dictionary });
    this.remember(bytes);
    return packed.toString('base64');
  }

  unpack(packed: string): string {
    const options = { ...SMALL, dictionary: this.dictionary, maxOutputLength: MAX_LINE_BYTES };
    try {
      const bytes = inflateRawSync(Buffer.from(packed, 'base64'), options);
      this.remember(bytes);
      return bytes.toString();
    } catch {
      throw new Damage('its state cannot be unpacked');
    }
  }

  private remember(bytes: Buffer): void {
    this.dictionary = Buffer.concat([this.dictionary, bytes]).subarray(-DICTIONARY_BYTES);
  }
}
