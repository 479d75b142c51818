import { mapTable } from '../core/records';
import { withImprovedForms } from './forms';
import { effectsIn, measuresIn, statusesGiven, statusesRead, type Entry } from './needs';
import type { Content } from './schema/content';
import type { Ploy } from './schema/dungeon';
import { outcomesOf, type TaleOption } from './schema/world';
import type { Effect } from './vocabulary/effects';
import type { Measure } from './vocabulary/measures';

type Table =
  | 'statuses'
  | 'monsters'
  | 'items'
  | 'themes'
  | 'classes'
  | 'techniques'
  | 'regions'
  | 'tales'
  | 'relics';

/** The verbs that need the roll of the ability that they are in, and the abilities that have one. */
const ROLLED: Partial<Record<Effect['do'], RegExp>> = {
  attack: /^(heroes\.moves\.attack$|techniques\.)/,
  block: /^(heroes\.moves\.defend$|techniques\.)/,
  spell: /^spells\./,
};

const FACTS_OF_THE_ROLL: readonly Measure[] = ['roll', 'shortfall', 'result'];

/** These act on packs that roam and on a floor that is unknown, and a watch has neither. */
export const UNWATCHED: readonly string[] = [
  'reveal-map',
  'lull-packs',
  'wake-packs',
  'wake-chance',
];

export const isOpenToAll = ({ needs, test }: TaleOption): boolean =>
  !needs && (!test || test.of === 'strength' || test.of === 'agility');

/** What a schema cannot see: an id that names nothing, and a verb where it has no meaning. */
export function faultsIn(content: Content): string[] {
  const faults: string[] = [];
  const expect = (where: string, table: Table, id: string | undefined): void => {
    if (id === undefined || Object.hasOwn(content[table], id)) return;
    faults.push(`${where}: "${id}" is not one of the ${table}`);
  };

  const { classes, statuses, marks, reactions, items, relics, traps, monsters } = content;
  const { watch } = content.descent;
  const ploys = mapTable<Ploy, Entry>(watch?.ploys ?? {}, ({ effects }) => ({ effects }));
  const tables = {
    ...{ classes, statuses, marks, reactions, items, relics, traps, monsters },
    regions: mapTable(content.regions, ({ hazard }) => ({ effects: hazard })),
    tales: mapTable(content.tales, (it) => ({
      effects: outcomesOf(it).flatMap(({ effects }) => effects),
    })),
    'descent.watch': watch
      ? {
          rousing: { effects: watch.rousing },
          respite: { effects: watch.respite },
          ...ploys,
        }
      : {},
    wizards: { afterSwap: { effects: content.wizards.afterSwap } },
    battles: mapTable(content.battles, ({ afterPhase = [], afterStagger = [] }) => ({
      effects: [...afterPhase, ...afterStagger],
    })),
    ladder: Object.fromEntries(content.ladder.entries()),
    'heroes.moves': content.heroes.moves,
    techniques: withImprovedForms(content.techniques),
    spells: withImprovedForms(content.spells),
  };
  const { guard } = content.heroes;
  for (const [name, table] of Object.entries(tables)) {
    for (const [id, entry] of Object.entries<Entry & { plus?: string }>(table)) {
      const where = `${name}.${id}`;
      expect(where, 'classes', entry.class);
      for (const status of [...statusesGiven(entry), ...statusesRead(entry)])
        expect(where, 'statuses', status);
      for (const effect of effectsIn(entry)) {
        if (effect.do === 'summon') expect(where, 'monsters', effect.kind);
        if (effect.do === 'item') expect(where, 'items', effect.item);
        const place = ROLLED[effect.do];
        if (place && (!place.test(where) || (name === 'techniques' && !entry.plus)))
          faults.push(`${where}: "${effect.do}" has no roll to use here`);
      }
      const words = [
        ...effectsIn(entry).map((effect) => effect.do),
        ...(entry.modifiers ?? []).map(({ stat }) => stat),
      ];
      for (const word of watch ? words : [])
        if (UNWATCHED.includes(word))
          faults.push(`${where}: "${word}" means nothing under a watch`);
      // The odds merge the rolls of an attack and a guard that differ by the same amount.
      const readsRoll = measuresIn(entry).some((it) => FACTS_OF_THE_ROLL.includes(it));
      if (guard.min < guard.max && (readsRoll || name === 'techniques'))
        faults.push(`${where}: it needs heroes.guard to be one number`);
    }
  }

  for (const [id, { technique }] of Object.entries(classes))
    expect(`classes.${id}`, 'techniques', technique);
  for (const [id, { onBoss }] of Object.entries(statuses))
    expect(`statuses.${id}`, 'statuses', onBoss);
  content.floors.forEach(({ themes, boss, fork }, index) => {
    const hasRegion = Object.values(content.regions).some(({ act }) => act === fork?.act);
    if (fork ? !hasRegion : themes.length === 0)
      faults.push(`floors.${index}: it has no theme, and its act no region`);
    for (const theme of themes) expect(`floors.${index}`, 'themes', theme);
    expect(`floors.${index}`, 'monsters', boss);
  });
  for (const [id, { packs, bosses }] of Object.entries(content.regions)) {
    expect(`regions.${id}`, 'themes', id);
    for (const kind of [...packs.flat(), ...bosses]) expect(`regions.${id}`, 'monsters', kind);
  }
  for (const [id, tale] of Object.entries(content.tales)) {
    const where = `tales.${id}`;
    for (const region of tale.regions ?? []) expect(where, 'regions', region);
    for (const { sequel } of outcomesOf(tale)) expect(where, 'tales', sequel);
    for (const { needs = {} } of tale.options) {
      expect(where, 'classes', needs.class);
      expect(where, 'relics', needs.relic);
      expect(where, 'items', needs.item);
    }
    if (!tale.options.some(isOpenToAll)) faults.push(`${where}: no option is open to every party`);
  }
  if (Boolean(watch) !== content.floors.every(({ fork }) => fork))
    faults.push('descent.watch: it goes with floors that all have a fork, and only with those');
  for (const trait of content.traits) expect('traits', 'statuses', trait);
  for (const boon of content.boons.flat()) expect('boons', 'statuses', boon);
  const { startingItems, merchant } = content.descent;
  for (const item of [...startingItems, merchant.staple]) expect('descent', 'items', item);
  for (const { kind } of content.campaign.monsters) expect('campaign', 'monsters', kind);
  expect('heroes', 'statuses', content.heroes.statusAfterBlock);
  return faults;
}
