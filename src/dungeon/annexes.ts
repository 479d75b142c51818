import type { Cell } from '../core/terrain';
import { at } from '../core/lists';
import type { Random } from '../core/random';
import { across, type Blueprint, type Spot } from './blueprint';
import { canTunnel, type Opening } from './rooms';

/** A small place cut into the rock, drawn from its far end down to the one way in. */
type Plan = readonly string[];

// The loot can be seen across the pit, and the guard holds the only bridge.
const VAULT: Plan = [
  '.!!!.', //
  '::g::',
  '.....',
  '  =  ',
];

const NOOK: Plan = ['!', '^'];

/** What lies under the letters that stand for things rather than terrain. */
const BENEATH: Readonly<Record<string, Cell>> = { '!': '.', g: '.', '^': '.' };

/** Cuts a plan behind an opening with room for it. Returns a way to find each of its letters. */
function carve(
  blueprint: Blueprint,
  random: Random,
  plan: Plan,
  openings: readonly Opening[],
): ((letter: string) => Spot[]) | null {
  const parts = plan
    .toReversed()
    .flatMap((row, depth) =>
      [...row]
        .map((letter, column) => ({ letter, depth, offset: column - (row.length >> 1) }))
        .filter(({ letter }) => letter !== ' '),
    );
  const first = random.between(0, openings.length);
  for (const { spot, step } of [...openings.slice(first), ...openings.slice(0, first)]) {
    const place = (part: (typeof parts)[number]): Spot =>
      spot + part.depth * step + part.offset * across(step);
    if (!canTunnel(blueprint, spot, step)) continue;
    if (!parts.every((part) => part.depth === 0 || blueprint.isDeepRock(place(part)))) continue;
    for (const part of parts)
      blueprint.set(place(part), BENEATH[part.letter] ?? (part.letter as Cell));
    return (letter) => parts.filter((part) => part.letter === letter).map(place);
  }
  return null;
}

export interface Vault {
  gate: Spot;
  guard: Spot;
  loot: Spot[];
}

export function carveVault(
  blueprint: Blueprint,
  random: Random,
  openings: readonly Opening[],
): Vault | null {
  const find = carve(blueprint, random, VAULT, openings);
  return find && { gate: at(find('='), 0), guard: at(find('g'), 0), loot: find('!') };
}

/** A dead end with a prize in it and a trap at its mouth. */
export interface Nook {
  trap: Spot;
  prize: Spot;
}

export function carveNook(
  blueprint: Blueprint,
  random: Random,
  openings: readonly Opening[],
): Nook | null {
  const find = carve(blueprint, random, NOOK, openings);
  return find && { trap: at(find('^'), 0), prize: at(find('!'), 0) };
}
