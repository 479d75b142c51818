import stringWidth from 'string-width';
import { hasControls } from './text';

const MAX_NAME_COLUMNS = 24;
/** Combining marks take no columns, so a name needs a limit on its length as well. */
const MAX_NAME_LENGTH = 400;
export const MAX_STAT = 99;

/** Why a name cannot be used, as a sentence, or `null` if it can. Trim it before use. */
export function nameProblem(name: string): string | null {
  const trimmed = name.trim();
  if (hasControls(trimmed)) return 'A name cannot hold control characters. Leave them out.';
  if (trimmed.length > MAX_NAME_LENGTH) {
    return `That name is too long. Shorten it to ${MAX_NAME_COLUMNS} columns.`;
  }
  const columns = stringWidth(trimmed);
  if (columns === 0) return 'A name cannot be empty. Give at least one character.';
  if (columns > MAX_NAME_COLUMNS) {
    return `That name is ${columns} columns wide. Shorten it to ${MAX_NAME_COLUMNS}.`;
  }
  return null;
}

/** A typed strength or agility, or `null` unless it is a whole number from 0 to `MAX_STAT`. */
export function parseStat(text: string): number | null {
  return /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_STAT ? Number(text) : null;
}
