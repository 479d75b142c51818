/** What a terminal obeys instead of showing: control codes, and overrides of text direction. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

export function printable(text: string): string {
  return text.replace(CONTROLS, '?');
}

/** Someone's text for use in a message, cut short so that the message stays a line. */
export function quote(text: string): string {
  return `"${printable(text.length > 60 ? `${text.slice(0, 59)}…` : text)}"`;
}

/** Text that a shell reads back as one argument. It is quoted only if it has to be. */
export function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  return process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Writes the characters that match as JSON's escapes. */
export function escapeAll(json: string, characters: RegExp): string {
  return json.replace(
    characters,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** JSON in which no text can act on a terminal. `JSON.stringify` lets 0x9B and its like through. */
export function safeJson(value: unknown): string {
  return escapeAll(JSON.stringify(value), CONTROLS);
}

/** Windows tools save UTF-16, with or without a byte-order mark. Our files start with ASCII. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file, without its byte-order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
