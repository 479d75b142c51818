import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { Failure, fileFailure } from '../failure';
import { decode, encodingOf } from '../text';

const MAX_KIB = 256;

/** The text of a settings file, and the way back to bytes as its editor saved them. */
export interface Source {
  text: string;
  encode(text: string): Buffer;
}

function sourceOf(bytes: Buffer): Source {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8' && !isUtf8(bytes)) {
    // An old Windows code page. Read as Latin-1, every byte of its comments survives an edit.
    return { text: bytes.toString('latin1'), encode: (text) => Buffer.from(text, 'latin1') };
  }
  const mark = (bytes[0] ?? 0) >= 0xef ? '\ufeff' : '';
  return {
    text: decode(bytes),
    encode(text) {
      const encoded = Buffer.from(mark + text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
      return encoding === 'utf-16be' ? encoded.swap16() : encoded;
    },
  };
}

export const EMPTY_SOURCE = sourceOf(Buffer.alloc(0));

export function readSource(file: string): Source {
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MAX_KIB * 1024) {
      throw new Failure(`${file} is not a text file of at most ${MAX_KIB} KiB. Move it away.`);
    }
    return sourceOf(readFileSync(file));
  } catch (error) {
    throw fileFailure('read', file, error);
  }
}
