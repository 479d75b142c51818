import { span, type Role, type Style, type Text } from '../../../widgets';

/** The room that every ordinary portrait fits in, so that four stand side by side at 80 columns. */
export const PORTRAIT_WIDTH = 13;
export const PORTRAIT_HEIGHT = 4;

export interface Portrait {
  /** All of the same width. */
  rows: readonly string[];
  width: number;
  role: Role;
  /** These characters shine in another colour: eyes, flames, gems. */
  glow: { characters: string; role: Role };
}

export type Gallery = Readonly<Record<string, Portrait>>;

/** Makes a portrait from a drawing that starts and ends with a line break. */
export function portrait(role: Role, glowing: string, glowRole: Role, drawing: string): Portrait {
  const lines = drawing.split('\n').slice(1, -1);
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  const width = Math.max(...lines.map((line) => line.length)) - margin;
  const rows = lines.map((line) => line.slice(margin).padEnd(width));
  return { rows, width, role, glow: { characters: glowing, role: glowRole } };
}

/** A portrait's rows in their colours, or all in one `tint`. */
export function paint({ rows, role, glow }: Portrait, tint?: Role): Text[] {
  const styleOf = (character: string): Style =>
    tint ?? (glow.characters.includes(character) ? { role: glow.role, bold: true } : role);
  return rows.map((row) => Array.from(row, (character) => span(character, styleOf(character))));
}
