import type { Range } from '../../core/dice';
import type { Element, SpellLevel } from '../../core/elements';
import type { Spell, Technique } from '../schema/entries';
import type { Effect } from '../vocabulary/effects';

/** Picks a value for the plain form, or for the improved one. */
type Choose = <Value>(plain: Value, improved: Value) => Value;

const plain: Choose = (value) => value;
const improved: Choose = (_, value) => value;

type Moves = Omit<Technique, 'name' | 'class' | 'improved'>;

/** Writes a class's technique once for both forms: `up(4, 6)` is 4, and 6 when improved. */
export const techniqueOf =
  (heroClass: string) =>
  (name: string, write: (up: Choose) => Moves): Technique => ({
    name,
    class: heroClass,
    ...write(plain),
    improved: write(improved),
  });

/** The wizard level that opens each place. */
export const SPELL_NEEDS = { 1: 1, 2: 2, 3: 3 } as const;

/** The same for an element's spell. Its level is its place, and says which slot it takes. */
export const spellOf =
  (element: Element) =>
  (
    name: string,
    level: SpellLevel,
    write: (up: Choose) => Pick<Spell, 'roll' | 'effects' | 'modifiers'>,
  ): Spell => ({
    name,
    element,
    needsLevel: SPELL_NEEDS[level],
    ...(level !== 1 && { cost: { slot: level } }),
    target: 'monster',
    drafted: true,
    ...write(plain),
    improved: write(improved),
  });

export const dice = (min: number, max: number): Range => ({ min, max });
export const HIT: Effect = { do: 'spell', to: 'target' };
export const MARKING_HIT: Effect = { do: 'spell', to: 'target', marks: true };
export const BLOCK: Effect = { do: 'block' };

const FIRST_ROLLS = {
  1: [dice(1, 6), dice(4, 8)],
  2: [dice(2, 12), dice(6, 14)],
  3: [dice(6, 18), dice(12, 22)],
} as const;

/** One of the three that a wizard starts with. Unimproved, they are the Campaign's. */
export const firstSpellOf =
  (element: Element) =>
  (name: string, level: SpellLevel): Spell => {
    const [[roll, better], effects] = [FIRST_ROLLS[level], [level === 1 ? HIT : MARKING_HIT]];
    return {
      ...spellOf(element)(name, level, (up) => ({ roll: up(roll, better), effects })),
      drafted: false,
    };
  };

/** What most techniques start from. */
export const swing = (stamina: number, health?: number) =>
  ({ cost: { stamina, ...(health && { health }) }, target: 'monster', plus: 'strength' }) as const;
export const parry = (stamina: number) =>
  ({ cost: { stamina }, target: 'striker', plus: 'agility' }) as const;
