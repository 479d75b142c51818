import type { Content } from './schema/content';
import type { Ability } from './schema/entries';
import type { Effect } from './vocabulary/effects';
import type { Passive } from './vocabulary/passives';

type Table = 'statuses' | 'monsters' | 'items' | 'themes';

/** Any entry of any table, as far as it is made of the vocabulary. */
interface Entry extends Partial<Passive>, Partial<Ability> {
  moves?: Entry[];
  phases?: Entry[];
}

/** The verbs that need the roll of the ability that they are in, and the abilities that have one. */
const ROLLED: Partial<Record<Effect['do'], RegExp>> = {
  attack: /^heroes\.moves\.attack$/,
  block: /^heroes\.moves\.defend$/,
  spell: /^spells\./,
};

function effectsIn({ effects = [], triggers = [], moves = [], phases = [] }: Entry): Effect[] {
  return [...effects, ...[...triggers, ...moves, ...phases].flatMap(effectsIn)];
}

/** What a schema cannot see: an id that names nothing, and a verb where it has no meaning. */
export function faultsIn(content: Content): string[] {
  const faults: string[] = [];
  const expect = (where: string, table: Table, id: string | undefined): void => {
    if (id === undefined || Object.hasOwn(content[table], id)) return;
    faults.push(`${where}: "${id}" is not one of the ${table}`);
  };

  const { spells, statuses, marks, reactions, items, relics, traps, monsters } = content;
  const tables = { spells, statuses, marks, reactions, items, relics, traps, monsters };
  for (const [name, table] of Object.entries({ ...tables, 'heroes.moves': content.heroes.moves })) {
    for (const [id, entry] of Object.entries<Entry>(table)) {
      const where = `${name}.${id}`;
      for (const effect of effectsIn(entry)) {
        if (effect.do === 'status') expect(where, 'statuses', effect.status);
        if (effect.do === 'summon') expect(where, 'monsters', effect.kind);
        if (ROLLED[effect.do]?.test(where) === false)
          faults.push(`${where}: "${effect.do}" has no roll to use here`);
      }
      for (const { when } of [...(entry.triggers ?? []), ...(entry.modifiers ?? [])]) {
        if (when?.is === 'bearing') expect(where, 'statuses', when.status);
      }
    }
  }

  for (const [id, { onBoss }] of Object.entries(statuses))
    expect(`statuses.${id}`, 'statuses', onBoss);
  content.floors.forEach(({ themes, boss }, index) => {
    for (const theme of themes) expect(`floors.${index}`, 'themes', theme);
    expect(`floors.${index}`, 'monsters', boss);
  });
  const { startingItems, merchant } = content.descent;
  for (const item of [...startingItems, merchant.staple]) expect('descent', 'items', item);
  for (const { kind } of content.campaign.monsters) expect('campaign', 'monsters', kind);
  expect('heroes', 'statuses', content.heroes.statusAfterBlock);
  return faults;
}
