import * as z from 'zod/mini';
import type { Element } from '../core/elements';
import { at, clamp } from '../core/lists';
import type { RulesetId } from '../core/modes';
import { faultsIn } from './faults';
import { FORGOTTEN } from './forgotten';
import { withImprovedForms } from './forms';
import { content, type Content } from './schema/content';
import type { FloorPlan, Theme } from './schema/dungeon';
import type {
  HeroClass,
  Item,
  Reaction,
  Relic,
  Spell,
  Status,
  Technique,
  Trap,
} from './schema/entries';
import type { MonsterKind } from './schema/monsters';
import type { Tale } from './schema/world';

/** Content to load. It adds to the tables of the sources before it, or replaces entries by id. */
export type Source = { [Key in keyof Content]?: Additions<Content[Key]> } & {
  /** A promise that this content, with that before it, will never change, not even in order. */
  frozen?: boolean;
};

type Additions<Table> = Table extends unknown[] | number ? Table : Partial<Table>;

/**
 * All the content that one game is played with. A run file may name an id that is not in it, and
 * must open all the same, so each look-up has a stand-in to give.
 */
export interface Ruleset extends Content {
  frozen: boolean;
  /** The mods that it was made with, as they were written. A run file carries them. */
  mods: readonly { name: string }[];
  /** The ids of the techniques that every class has. */
  commonTechniques: readonly string[];
  item(id: string): Item;
  relic(id: string): Relic;
  trap(id: string): Trap;
  status(id: string): Status;
  reaction(id: string): Reaction;
  monster(id: string): MonsterKind;
  theme(id: string): Theme;
  floor(depth: number): FloorPlan;
  heroClass(id: string): HeroClass;
  tale(id: string): Tale;
  /** `attack`, `defend`, or a technique's key. */
  move(key: string): Technique;
  spell(key: string): Spell;
  /** The keys of the spells that a wizard has without a draft. An action names one by its place. */
  firstSpells(element: Element): string[];
  /** The id of the reaction that an element sets off on a mark, if it sets one off. */
  reactionBetween(mark: Element | null, element: Element): string | null;
}

function merge(sources: readonly Source[]): unknown {
  const merged: Record<string, unknown> = {};
  for (const [key, part] of sources.flatMap((source) => Object.entries(source))) {
    if (key === 'frozen') continue;
    merged[key] =
      Array.isArray(part) || typeof part !== 'object' ? part : Object.assign({}, merged[key], part);
  }
  return merged;
}

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

function finder<Entry>(table: Record<string, Entry>, standIn: Entry): (id: string) => Entry {
  const entries = new Map(Object.entries(table));
  return (id) => entries.get(id) ?? standIn;
}

function refuse(faults: readonly string[]): never {
  throw new Error(`The content is not valid:\n${faults.join('\n')}`);
}

/** The family of the elites who bear a trait. They have a weakness of their own. */
export const eliteFamily = ({ name }: Status): string => `${name} elites`;

/** Those that are listed, and then every other that a Descent can meet. */
function familiesIn({ families, monsters, campaign, traits, statuses }: Content): string[] {
  const kinds = Object.entries(monsters).filter(
    ([id]) => !campaign.monsters.some(({ kind }) => kind === id),
  );
  const met = kinds.flatMap(([, { family, phases = [] }]) => [
    family,
    ...phases.flatMap((it) => it.family ?? []),
  ]);
  const elites = traits.flatMap((id) => (statuses[id] ? eliteFamily(statuses[id]) : []));
  return [...new Set([...families, ...met, ...elites])];
}

/** Whether a boss ends this floor. Where the way forks, that is the last floor of each act. */
export function hasBoss({ floors }: Ruleset, depth: number): boolean {
  const { boss, fork } = floors[depth - 1] ?? {};
  return fork ? fork.act !== floors[depth]?.fork?.act : boss !== undefined;
}

/** Merges the sources in order, checks the result, and freezes it. */
export function loadRuleset(sources: readonly Source[]): Ruleset {
  const { data, error } = content.safeParse(merge(sources), { error: z.locales.en().localeError });
  if (error) refuse(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`));
  const faults = faultsIn(data);
  if (faults.length > 0) refuse(faults);

  const spells = Object.entries(data.spells).filter(([, { drafted }]) => !drafted);
  const reactions = Object.entries(data.reactions);
  return freeze<Ruleset>({
    ...data,
    families: familiesIn(data),
    frozen: sources.at(-1)?.frozen ?? false,
    mods: [],
    commonTechniques: Object.keys(data.techniques).filter((id) => !data.techniques[id]?.class),
    item: finder(data.items, FORGOTTEN.item),
    relic: finder(data.relics, FORGOTTEN.relic),
    trap: finder(data.traps, FORGOTTEN.trap),
    status: finder(data.statuses, FORGOTTEN.status),
    reaction: finder(data.reactions, FORGOTTEN.reaction),
    monster: finder(data.monsters, FORGOTTEN.monster),
    theme: finder(data.themes, { ...at(Object.values(data.themes), 0), ...FORGOTTEN.theme }),
    floor: (depth) => at(data.floors, clamp(depth, 1, data.floors.length) - 1),
    heroClass: finder(data.classes, FORGOTTEN.heroClass),
    tale: finder(data.tales, FORGOTTEN.tale),
    move: finder<Technique>(
      { ...withImprovedForms(data.techniques), ...data.heroes.moves },
      FORGOTTEN.move,
    ),
    spell: finder(withImprovedForms(data.spells), FORGOTTEN.spell),
    firstSpells: (element) => spells.filter(([, it]) => it.element === element).map(([id]) => id),
    reactionBetween: (mark, element) =>
      reactions.find(
        ([, { elements }]) =>
          mark !== null &&
          mark !== element &&
          elements.includes(mark) &&
          elements.includes(element),
      )?.[0] ?? null,
  });
}

/** The content of each ruleset that a game can be set up with. */
export type Rulesets = Readonly<Record<RulesetId, Ruleset>>;
