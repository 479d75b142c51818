import { DESCENT_KINDS, monsterKind } from '../../content/monsters';
import { SPELLS, WIZARD_NAMES } from '../../content/spells';
import { THEMES, type Theme } from '../../content/themes';
import { lookUp } from '../../content/lookup';
import { ELEMENTS, type Element, type SpellLevel } from '../../core/elements';
import type { Arrival } from '../../core/events';
import type { Mode } from '../../core/modes';
import type { View } from '../../game/views';
import { type Span, span } from '../widgets/text';
import { indefinite, listOf, numberWord } from './phrases';

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  descent: 'Descent',
  campaign: 'Campaign',
  duel: 'Duel',
};

export const MODE_BLURBS: Readonly<Record<Mode, string>> = {
  descent: 'The roguelike: a hero, four wizards, eleven floors, one life.',
  campaign: 'Four wizards, ten battles and a boss. Learn what each monster fears.',
  duel: 'Two heroes choose in secret: attack or defend.',
};

export const element = (name: Element): Span => span(name, name);

export const wizardSpan = (wizard: Element): Span => span(WIZARD_NAMES[wizard], wizard);

export const spellName = (wizard: Element, level: SpellLevel): string =>
  SPELLS[level].names[wizard];

export const isElement = (id: string): id is Element => ELEMENTS.some((name) => name === id);

export const themeWords = (id: string): Pick<Theme, 'name' | 'flavour'> =>
  lookUp<Pick<Theme, 'name' | 'flavour'>>(THEMES, id, { name: 'The Dungeon', flavour: '' });

/** "undead", or in the Campaign "level 2 monsters". */
export const familyName = (family: string): string =>
  family.replace(/^level-(\d+)$/, 'level $1 monsters');

/** A monster's name among its fellows. Twins get a letter each, in the order that they came. */
export function monsterName(monsters: readonly Arrival[], id: string): string {
  const monster = monsters.find((other) => other.id === id);
  if (!monster) return 'monster';
  const twins = monsters.filter(({ name }) => name === monster.name);
  if (twins.length === 1) return monster.name;
  // The summoned leave the list when they die, so only their ids can keep their letters still.
  const summoned = DESCENT_KINDS[monster.kind]?.floors === null;
  const place = summoned ? Number(id.slice(1)) - 1 : twins.indexOf(monster);
  return `${monster.name} ${String.fromCharCode(65 + (place % 26))}`;
}

/** "Goblin Shieldbearer A" is best known by its end. */
export const shortName = (name: string): string => name.replace(/^\S+ (?=\S\S)/, '');

/** The name of anyone who is not a monster, or `null`. */
export function allySpan(view: View, id: string): Span | null {
  if (isElement(id)) return wizardSpan(id);
  if (id === 'hero') return span('hero' in view ? view.hero.name : 'The hero', 'hero');
  if (id !== 'a' && id !== 'b') return null;
  if (view.scene !== 'duel') return span(id === 'a' ? 'The hero' : 'The rival', 'hero');
  const [a, b] = view.heroes;
  const { name } = id === 'a' ? a : b;
  return span(
    a.name === b.name ? `${name} ${id.toUpperCase()}` : name,
    id === 'a' ? 'hero' : 'accent',
  );
}

export function unitSpan(view: View, id: string): Span {
  return (
    allySpan(view, id) ??
    span(monsterName(view.scene === 'battle' ? view.monsters : [], id), 'monster')
  );
}

export const unitName = (view: View, id: string): string => unitSpan(view, id).text;

/** "two jackals and a plague rat". */
export function packName(kinds: readonly string[]): string {
  return listOf(
    [...new Set(kinds)].map((id) => {
      const { name, plural, boss } = monsterKind(id);
      const size = kinds.filter((other) => other === id).length;
      if (size > 1) return `${numberWord(size)} ${plural.toLowerCase()}`;
      return boss ? `the ${name}` : indefinite(name.toLowerCase());
    }),
  );
}
