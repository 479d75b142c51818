import { describe, expect, it } from 'vitest';
import { TERRAIN } from '../../../../src/core/terrain';
import { backgroundOf, DEFAULT_COLOUR, foregroundOf } from '../../../../src/ui/terminal/attribute';
import { ROLES, Theme } from '../../../../src/ui/widgets/theme';
import { GRADIENTS } from '../../../../src/ui/widgets/theme/gradients';
import { STANDARD_RULES } from '../../../support/rules';

// prettier-ignore
const XTERM_16 = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
  0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

// prettier-ignore
const SOLARIZED = [
  0x073642, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682, 0x2aa198, 0xeee8d5,
  0x002b36, 0xcb4b16, 0x586e75, 0x657b83, 0x839496, 0x6c71c4, 0x93a1a1, 0xfdf6e3,
];

function linearRgb(colour: number, basic = XTERM_16) {
  const level = (step: number) => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
  let channels = [36, 6, 1].map((unit) => level(Math.floor((colour - 16) / unit)));
  if (colour < 16) channels = [16, 8, 0].map((shift) => (basic[colour] >> shift) & 255);
  if (colour >= 232) channels = Array(3).fill(8 + 10 * (colour - 232));
  return channels
    .map((channel) => channel / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
}

/** The WCAG 2 contrast ratio. */
function contrast(attribute: number, basic = XTERM_16) {
  const [a, b] = [foregroundOf(attribute), backgroundOf(attribute)].map((colour) => {
    const [red, green, blue] = linearRgb(colour, basic);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a, b) / Math.min(a, b);
}

const below = (least: number, pairs: [string, number][], basic = XTERM_16) =>
  pairs
    .filter(([, attribute]) => contrast(attribute, basic) < least)
    .map(([name, attribute]) => `${name} ${contrast(attribute, basic).toFixed(2)}`);

const ORNAMENTS = ['border', 'track', 'faded'] as const;
const WORDS = ROLES.filter((role) => !ORNAMENTS.includes(role));

describe.each(['dark', 'light', 'colorblind'] as const)('%s', (name) => {
  describe.each([256, 16] as const)('in %i colours', (depth) => {
    const theme = new Theme(name, depth);
    const ground = (lit: boolean) =>
      Object.keys(STANDARD_RULES.themes).flatMap((floor) =>
        Object.keys(TERRAIN).map((cell) => [`${floor} ${cell}`, theme.terrain(cell, lit, floor)]),
      );

    it.each(['attribute', 'selected', 'figure'] as const)('has words at 4.5 to 1 as %s', (form) => {
      expect(
        below(
          4.5,
          WORDS.map((role) => [role, theme[form](role)]),
        ),
      ).toEqual([]);
    });

    it('has large letters at 3 to 1', () => {
      const shades = Object.keys(GRADIENTS).flatMap((gradient) =>
        [0, 1, 2, 3, 4].map((row) => [`${gradient} ${row}`, theme.shade(gradient, row)]),
      );
      expect(below(3, shades)).toEqual([]);
    });

    it('has terrain in sight at 3 to 1', () => {
      expect(below(3, ground(true))).toEqual([]);
    });

    it('has remembered terrain, borders and empty bars at 2.3 to 1', () => {
      const ornaments = ORNAMENTS.map((role) => [role, theme.attribute(role)]);
      expect(below(2.3, [...ground(false), ...ornaments])).toEqual([]);
    });

    it('has everything at 2.3 to 1 in Solarized', () => {
      const roles = ROLES.map((role) => [role, theme.attribute(role)]);
      expect(below(2.3, [...roles, ...ground(true), ...ground(false)], SOLARIZED)).toEqual([]);
    });

    it('tells ground in sight from remembered ground', () => {
      expect(theme.terrain('.', true, 'halls')).not.toBe(theme.terrain('.', false, 'halls'));
    });
  });
});

it('keeps good from danger, and the elements apart, without red and green', () => {
  const theme = new Theme('colorblind', 256);
  const seen = (role) => {
    const [red, green, blue] = linearRgb(foregroundOf(theme.attribute(role)));
    return [0.29 * red + 0.71 * green, blue].map(Math.sqrt);
  };
  for (const group of [
    ['good', 'warn', 'danger'],
    ['fire', 'ice', 'necrotic', 'radiant'],
  ]) {
    for (const a of group) {
      for (const b of group.filter((other) => other !== a)) {
        const distance = Math.hypot(...seen(a).map((value, index) => value - seen(b)[index]));
        expect(distance, `${a} and ${b}`).toBeGreaterThan(0.25);
      }
    }
  }
});

it.each([new Theme('mono', 256), new Theme('light', 0)])('uses no colour as $name', (theme) => {
  const all = ROLES.flatMap((role) => [
    theme.attribute(role),
    theme.selected(role),
    theme.figure(role),
  ]);
  const colours = [...all, theme.terrain('~', true, 'crypt')].flatMap((attribute) => [
    foregroundOf(attribute),
    backgroundOf(attribute),
  ]);
  expect(new Set(colours)).toEqual(new Set([DEFAULT_COLOUR]));
  expect(theme.selected('text')).not.toBe(theme.attribute('text'));
});
