import type { Ruleset } from '../../content/ruleset';
import type { Spell } from '../../content/schema/entries';
import { ELEMENTS, type Affinity, type Element } from '../../core/elements';
import type { Arrival } from '../../core/events';
import type { Mode } from '../../core/modes';
import type { Shown } from '../../game/shown';
import type { HeroView, PartyView, View, WizardView } from '../../game/views';
import type { Board } from '../../storage/statistics';
import { span, type Span, type Text } from '../widgets/text';
import { indefinite, listOf, numberWord } from './phrases';

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  descent: 'Descent',
  campaign: 'Campaign',
  duel: 'Duel',
};

export const MODE_BLURBS: Readonly<Record<Mode, string>> = {
  descent: 'The roguelike: a hero, four wizards, a long way down, one life.',
  campaign: 'Four wizards, ten battles and a boss. Learn what each monster fears.',
  duel: 'Two heroes choose in secret: attack or defend.',
};

export const CLASSIC_BLURB = 'The Descent as it first was: no classes and no drafts.';

export type BoardNames = Readonly<Record<Board, string>>;

export const BOARD_NAMES: BoardNames = {
  descent: MODE_NAMES.descent,
  'classic-descent': `Classic ${MODE_NAMES.descent}`,
  'modded-descent': `Modded ${MODE_NAMES.descent}`,
  campaign: MODE_NAMES.campaign,
  duel: MODE_NAMES.duel,
};

export const element = (name: Element): Span => span(name, name);

export const affinityWord = (value: Affinity): Text =>
  value === 'none' ? 'nothing' : element(value);

export const spellSpan = ({ name, element: role }: Spell): Span => span(name, role);

/** The floor that growing amounts are worked out for. Outside the Descent nothing grows. */
export const depthOf = (view: View | PartyView): number => ('depth' in view ? view.depth : 0);

export const isElement = (id: string): id is Element => ELEMENTS.some((name) => name === id);

export const isAlly = (id: string): boolean => id === 'hero' || isElement(id);

export const living = <Unit extends { hp: number }>(units: readonly Unit[]): Unit[] =>
  units.filter(({ hp }) => hp > 0);

export const fielded = (wizards: readonly WizardView[]): WizardView[] =>
  living(wizards).filter(({ deployed }) => deployed);

export type Member = HeroView | WizardView;

/** The hero, in the Descent, and then the wizards. */
export const partyOf = (view: View | PartyView): Member[] => [
  ...('hero' in view ? [view.hero] : []),
  ...('wizards' in view ? view.wizards : []),
];

/** The keys of the techniques that take up a place, which leaves out those that every class has. */
export const carried = ({ ruleset, hero }: Shown<PartyView>): string[] =>
  (hero.techniques ?? []).filter((key) => ruleset.move(key).class);

/** "undead", or in the Campaign "level 2 monsters". */
export const familyName = (family: string): string =>
  family.replace(/^level-(\d+)$/, 'level $1 monsters');

/** A monster's name among its fellows. Twins get a letter each, in the order that they came. */
export function monsterName(ruleset: Ruleset, monsters: readonly Arrival[], id: string): string {
  const monster = monsters.find((other) => other.id === id);
  if (!monster) return 'monster';
  const twins = monsters.filter(({ name }) => name === monster.name);
  if (twins.length === 1) return monster.name;
  const { family, floors } = ruleset.monster(monster.kind);
  // The summoned leave the list when they die, so only their ids can keep their letters still.
  const summoned = ruleset.families.includes(family) && floors === null;
  const place = summoned ? Number(id.slice(1)) - 1 : twins.indexOf(monster);
  return `${monster.name} ${String.fromCharCode(65 + (place % 26))}`;
}

/** "Goblin Shieldbearer A" is best known by its end, but "Scroll of Lore" by its start. */
export const shortName = (name: string): string =>
  /^\S+ (of|in) /.test(name)
    ? name.replace(/ .*?(?=( [A-Z]|\+)?$)/, '')
    : name.replace(/^\S+ (?=\S\S)/, '');

/** The name of anyone who is not a monster, or `null`. */
export function allySpan(view: Shown<View | PartyView>, id: string): Span | null {
  if (isElement(id)) return span(view.ruleset.wizards.names[id], id);
  if (id === 'hero') return span('hero' in view ? view.hero.name : 'The hero', 'hero');
  if (id !== 'a' && id !== 'b') return null;
  if (!('heroes' in view)) return span(id === 'a' ? 'The hero' : 'The rival', 'hero');
  const [a, b] = view.heroes;
  const { name } = id === 'a' ? a : b;
  return span(
    a.name === b.name ? `${name} ${id.toUpperCase()}` : name,
    id === 'a' ? 'hero' : 'accent',
  );
}

export function unitSpan(view: Shown<View | PartyView>, id: string): Span {
  const monsters = 'monsters' in view ? view.monsters : [];
  return allySpan(view, id) ?? span(monsterName(view.ruleset, monsters, id), 'monster');
}

export const unitName = (view: Shown<View | PartyView>, id: string): string =>
  unitSpan(view, id).text;

/** "two jackals and a plague rat". */
export function packName(ruleset: Ruleset, kinds: readonly string[]): string {
  return listOf(
    [...new Set(kinds)].map((id) => {
      const { name, plural, boss } = ruleset.monster(id);
      const size = kinds.filter((other) => other === id).length;
      if (size > 1) return `${numberWord(size)} ${plural.toLowerCase()}`;
      return boss ? `the ${name}` : indefinite(name.toLowerCase());
    }),
  );
}
