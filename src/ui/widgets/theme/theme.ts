import type { Cell } from '../../../core/terrain';
import type { ThemeName } from '../../../storage/settings/types';
import {
  type Attribute,
  BOLD,
  DEFAULT_COLOUR,
  INVERSE,
  UNDERLINE,
  backgroundOf,
  flagsOf,
  foregroundOf,
  pack,
} from '../../terminal/attribute';
import type { ColourDepth } from '../../terminal/capabilities';
import { GRADIENTS, type Gradient } from './gradients';
import { EMPHASIS, MONO_EMPHASIS, PALETTES, ROLES, type Role } from './palettes';
import { DARK_TERRAIN, LIGHT_TERRAIN, type Paint } from './terrain';

/** A role, a role with emphasis, or an attribute that the theme has already worked out. */
export type Style =
  Role | Attribute | { role: Role; bold?: boolean; underline?: boolean; inverse?: boolean };

export class Theme {
  readonly depth: ColourDepth;
  private readonly roles: Record<Role, Attribute>;
  private readonly palette;
  private readonly ground;

  constructor(
    readonly name: ThemeName,
    depth: ColourDepth,
  ) {
    this.depth = name === 'mono' ? 0 : depth;
    this.palette = PALETTES[name === 'mono' ? 'dark' : name];
    this.ground = name === 'light' ? LIGHT_TERRAIN : DARK_TERRAIN;
    const entries = ROLES.map((role) => [role, this.ink(role)]);
    this.roles = Object.fromEntries(entries) as Record<Role, Attribute>;
  }

  attribute(style: Style): Attribute {
    if (typeof style === 'string') return this.roles[style];
    if (typeof style === 'number') return style;
    const { role, bold, underline, inverse } = style;
    const flags = (bold ? BOLD : 0) | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0);
    return this.roles[role] | pack(0, 0, flags);
  }

  /** A style as it looks in the chosen row of a list. */
  selected(style: Style): Attribute {
    if (this.depth !== 256) return this.roles.text | pack(0, 0, INVERSE);
    const attribute = this.attribute(style);
    return pack(foregroundOf(attribute), this.palette.selection, flagsOf(attribute));
  }

  /** A map cell, in sight or remembered. */
  terrain(cell: string, lit: boolean, floor: string): Attribute {
    if (cell === ' ') return this.roles.text;
    if (this.depth === 0) return pack(DEFAULT_COLOUR, DEFAULT_COLOUR, lit ? BOLD : 0);
    const [glyph, behind, basic] = this.paint(cell, lit, floor);
    return this.depth === 256 ? pack(glyph, behind) : pack(basic, this.palette.background[1]);
  }

  /** Someone or something standing on the map: lit floor behind it, so that it always reads. */
  figure(style: Style): Attribute {
    const attribute = this.attribute(style);
    const behind = this.depth === 256 ? this.ground.tints.halls.floor[1] : backgroundOf(attribute);
    return pack(foregroundOf(attribute), behind, flagsOf(attribute) | BOLD);
  }

  shade(gradient: Gradient, row: number): Attribute {
    const { onDark, onLight, flat } = GRADIENTS[gradient];
    const colour = (this.name === 'light' ? onLight : onDark)[row];
    return colour && this.depth === 256
      ? pack(colour, this.palette.background[0])
      : this.roles[flat];
  }

  private paint(cell: string, lit: boolean, floor: string): Paint {
    const { tints, features, remembered } = this.ground;
    const stonework = cell === '#' || cell === 'O' ? 'wall' : 'floor';
    const tint = (Object.hasOwn(tints, floor) && tints[floor]) || tints.halls;
    if (lit) return features[cell as Cell] ?? tint[stonework];
    return remembered[cell as Cell] ?? remembered[stonework];
  }

  private ink(role: Role): Attribute {
    if (this.depth === 0) return pack(DEFAULT_COLOUR, DEFAULT_COLOUR, MONO_EMPHASIS[role]);
    const form = this.depth === 256 ? 0 : 1;
    // Many terminals turn bold black into grey.
    const colour = this.palette.inks[role][form];
    return pack(colour, this.palette.background[form], colour === 0 ? 0 : EMPHASIS[role]);
  }
}
