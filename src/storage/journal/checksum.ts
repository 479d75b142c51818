import { crc32 } from 'node:zlib';

const SEAL_LENGTH = ',"sum":"00000000"}'.length;

function sealed(open: string): string {
  return `${open},"sum":"${crc32(open).toString(16).padStart(8, '0')}"}`;
}

/** One line of JSON, whose last field is the checksum of the text before it. */
export function sealLine(record: object): string {
  return `${sealed(JSON.stringify(record).slice(0, -1))}\n`;
}

/** Takes a line without its line end. */
export function isWhole(line: string): boolean {
  return line === sealed(line.slice(0, -SEAL_LENGTH));
}
