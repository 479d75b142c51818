import { effectsIn, statusesGiven, type Entry } from '../content/needs';
import type { Ruleset } from '../content/ruleset';
import { hasCaptain } from '../content/schema/monsters';
import { outcomesOf } from '../content/schema/world';
import { catalogueOf, rungsOf } from './catalogue';
import { entriesOf, type Catalogue, type Mod, type Thing } from './format';

/* What some mods have done to the game. */

export interface Change extends Thing {
  how: 'adds' | 'changes' | 'removes';
}

/** A ruleset's mods have been checked, and so are all that their type says. */
export const modsOf = (ruleset: Ruleset): readonly Mod[] => ruleset.mods;

/** The game's own entries with the mods' fields, for those kinds whose ids a ruleset does not keep. */
function tableOf<Kind extends 'encounters' | 'ladder'>(
  base: Ruleset,
  modded: Ruleset,
  kind: Kind,
): Catalogue[Kind] {
  const table = new Map<string, object>(Object.entries(catalogueOf(base)[kind]));
  for (const [id, fields] of modsOf(modded).flatMap((mod) => Object.entries(mod[kind] ?? {})))
    if (fields) table.set(id, { ...table.get(id), ...fields });
    else table.delete(id);
  return Object.fromEntries(table) as Catalogue[Kind];
}

/** The modded game, with its encounters and rungs under the ids that the mods know them by. */
export function moddedCatalogue(base: Ruleset, modded: Ruleset): Catalogue {
  const catalogue = catalogueOf(modded);
  const written = { ...catalogue, ladder: tableOf(base, modded, 'ladder') };
  const rungs = rungsOf(written).flatMap((id, index) => {
    const rung = modded.ladder[index];
    return rung ? [[id, rung]] : [];
  });
  return {
    ...catalogue,
    encounters: tableOf(base, modded, 'encounters'),
    ladder: Object.fromEntries(rungs),
  };
}

/** An entry that was changed, and then lost with something that it named, counts as removed. */
export function changesIn(base: Ruleset, modded: Ruleset): Change[] {
  const [before, after] = [catalogueOf(base), moddedCatalogue(base, modded)];
  const changes = modsOf(modded)
    .flatMap(entriesOf)
    .map(({ kind, id }): [string, Change] => {
      const how = !after[kind][id] ? 'removes' : before[kind][id] ? 'changes' : 'adds';
      return [`${kind}.${id}`, { kind, id, how }];
    });
  return [...new Map(changes).values()];
}

/** The entries that went, or lost a part, with those that the mods removed. */
export function sideEffectsIn(base: Ruleset, modded: Ruleset): Change[] {
  const [before, after] = [catalogueOf(base), catalogueOf(modded)];
  const written = modsOf(modded).flatMap(entriesOf);
  const kinds = [
    'classes',
    'techniques',
    'spells',
    'statuses',
    'relics',
    'items',
    'monsters',
    'events',
  ] as const;
  return kinds.flatMap((kind) =>
    Object.keys(before[kind]).flatMap((id): Change[] => {
      const isWritten = written.some((it) => it.kind === kind && it.id === id);
      if (isWritten || JSON.stringify(before[kind][id]) === JSON.stringify(after[kind][id]))
        return [];
      return [{ kind, id, how: after[kind][id] ? 'changes' : 'removes' }];
    }),
  );
}

/** Why no run would ever meet a thing, or `null` if one could. */
export function whyUnmet(base: Ruleset, modded: Ruleset, { kind, id }: Thing): string | null {
  const { classes, techniques, spells, statuses, relics, items, monsters, regions, tales, ladder } =
    modded;
  const outcomes = Object.values(tales).flatMap(outcomesOf);
  const forms = [techniques, spells].flatMap((table) =>
    Object.values(table).flatMap((it) => it.improved ?? []),
  );
  const entries: Entry[] = [
    ...[classes, techniques, spells, statuses, relics, items, monsters].flatMap(Object.values),
    ...Object.values(regions).map(({ hazard }) => ({ effects: hazard })),
    ...[...outcomes, ...forms, ...ladder],
  ];
  const effects = entries.flatMap(effectsIn);
  switch (kind) {
    case 'statuses':
      return entries.flatMap(statusesGiven).includes(id) ||
        Object.values(statuses).some(({ onBoss }) => onBoss === id)
        ? null
        : 'nothing gives it';
    case 'items':
      return items[id]?.weight || effects.some((it) => it.do === 'item' && it.item === id)
        ? null
        : 'its weight is 0, and nothing gives it';
    case 'monsters': {
      const placed = Object.values(regions).flatMap(({ packs, bosses }) => [
        ...packs.flat(),
        ...bosses,
      ]);
      return placed.includes(id) || effects.some((it) => it.do === 'summon' && it.kind === id)
        ? null
        : 'no encounter has it, and nothing summons it';
    }
    case 'events':
      return tales[id]?.isSequel && !outcomes.some(({ sequel }) => sequel === id)
        ? 'it is the sequel of no event'
        : null;
    case 'encounters': {
      const { regions: homes = [], monsters: pack = [] } =
        tableOf(base, modded, 'encounters')[id] ?? {};
      const acts = homes.map((it) => regions[it]?.act);
      const sizes = modded.floors.flatMap(({ fork, packs }) =>
        acts.includes(fork?.act) ? packs : [],
      );
      if (hasCaptain(modded, pack))
        return modded.floors.some(({ fork, captain }) => captain && acts.includes(fork?.act))
          ? null
          : 'the floors of its regions have no captain';
      return sizes.includes(pack.length) || monsters[pack[0] ?? '']?.boss
        ? null
        : `the floors of its regions have no packs of ${pack.length}`;
    }
    default:
      return null;
  }
}
