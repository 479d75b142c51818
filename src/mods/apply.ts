import { referencesIn, type Path } from '../content/parts';
import { loadRuleset, type Ruleset } from '../content/ruleset';
import type { Content } from '../content/schema/content';
import { at } from '../core/lists';
import { mapTable, type Fields } from '../core/records';
import { campaignKinds, catalogueOf, contentOf } from './catalogue';
import { clashesAmong } from './clashes';
import { lacksOf, type Lack } from './essentials';
import {
  ENTRIES,
  entriesOf,
  kindOfTable,
  KINDS,
  ONE_OF,
  type Catalogue,
  type Kind,
  type Mod,
  type Thing,
} from './format';
import { excessesIn, LIMITS } from './limits';
import {
  advice,
  BadMods,
  nearest,
  parse,
  shown,
  within,
  type Flaw,
  type Mistake,
} from './mistakes';
import { outlineOf } from './outline';
import { withoutLooseEnds } from './removal';
import { senseFlaws } from './sense';

/* From the game's rules and some mods to the rules that are played. */

type Written = Thing & { mod: string; fields: Fields | null };
type Tables = Record<Kind, Record<string, object>>;

/** An event gives these as the cause of damage, or as the name of a move, where it would give an id. */
const TAKEN: Partial<Record<Kind, string[]>> = {
  statuses: ['attack', 'spell', 'blow', 'reaction', 'effect', 'mark', 'blood'],
  techniques: ['attack', 'defend', 'guard'],
};

function refuse(mistakes: readonly Mistake[]): void {
  if (mistakes.length > 0) throw new BadMods(mistakes);
}

function noSuch({ kind, id }: Thing, tables: Tables): string {
  const list = `"battlecode mod show ${kind}" lists the game's.`;
  return `There is no ${ONE_OF[kind]} ${shown(id)}. ${advice(id, Object.keys(tables[kind]), list)}`;
}

function sizeMistakes(mods: readonly Mod[]): Mistake[] {
  const kib = new TextEncoder().encode(JSON.stringify(mods)).length / 1024;
  if (mods.length <= LIMITS.mods && kib <= LIMITS.kib) return [];
  const message = `A run takes at most ${LIMITS.mods} mods, of ${LIMITS.kib} KiB in all.`;
  return [{ mod: at(mods, mods.length - 1).name, path: [], message }];
}

/** The fields that a mod gives take the place of those that the entry had, and `null` takes one away. */
function merge(usual: Tables, written: readonly Written[]): Tables {
  const tables = mapTable(usual, (table) => new Map(Object.entries(table)));
  for (const { kind, id, fields } of written) {
    const merged = Object.entries({ ...tables[kind]?.get(id), ...fields });
    const kept = merged.filter(
      ([key, it]) => it !== null || !Object.hasOwn(ENTRIES[kind].shape, key),
    );
    if (fields) tables[kind]?.set(id, Object.fromEntries(kept));
    else tables[kind]?.delete(id);
  }
  return mapTable(tables, (table) => Object.fromEntries(table)) as Tables;
}

/** Whose mistake a flaw in an entry is: the mod that wrote the field, or else the first to write there. */
function blame(writers: readonly Written[], flaws: readonly Flaw[]): Mistake[] {
  return flaws.flatMap((flaw) => {
    const wrote = ({ fields }: Written): boolean => Object.hasOwn(fields ?? {}, flaw.path[0] ?? '');
    const { mod, kind, id } = writers.find(wrote) ?? at(writers, 0);
    return within([kind, id], [flaw]).map((it) => ({ ...it, mod }));
  });
}

/** Where a mod names something that the game, with all the mods, does not have. */
function idMistakes(written: readonly Written[], tables: Tables): Mistake[] {
  return written.flatMap(({ mod, kind, id, fields }) =>
    referencesIn(fields ?? {}).flatMap((reference): Mistake[] => {
      const named = { kind: kindOfTable(reference.table), id: reference.id };
      if (Object.hasOwn(tables[named.kind], named.id)) return [];
      const path: Path = [kind, id, ...reference.path];
      const remover = written.find(
        (it) => it.kind === named.kind && it.id === named.id && !it.fields,
      );
      if (!remover) return [{ mod, path, message: noSuch(named, tables) }];
      const message =
        remover.mod === mod
          ? `This mod also removes ${shown(named.id)}.`
          : `The mods "${remover.mod}" and "${mod}" clash: one removes ${shown(named.id)} and the other needs it. Use one of them.`;
      return [{ mod, path, message, against: { mod: remover.mod, path: [named.kind, named.id] } }];
    }),
  );
}

/** Holds each entry that was written to its schema and the limits, and fills in its defaults. */
function entryMistakes(
  base: Ruleset,
  usual: Tables,
  tables: Tables,
  written: readonly Written[],
): Mistake[] {
  const byEntry = new Map<string, Written[]>();
  for (const it of written.filter(({ fields }) => fields))
    byEntry.set(`${it.kind}.${it.id}`, [...(byEntry.get(`${it.kind}.${it.id}`) ?? []), it]);
  // An entry with a flaw is left out, so that no later check trips over it.
  const sound = mapTable(tables, (table) => ({ ...table })) as Tables;
  const mistakes = [...byEntry.values()].flatMap((writers) => {
    const { kind, id } = at(writers, 0);
    const entry = tables[kind][id] ?? {};
    const excesses = excessesIn(entry);
    const { data, flaws } = parse<object>(ENTRIES[kind], entry);
    if (data) sound[kind][id] = tables[kind][id] = data;
    else Reflect.deleteProperty(sound[kind], id);
    const taken = kind === 'monsters' ? campaignKinds(base) : TAKEN[kind];
    if (taken?.includes(id)) return blame(writers, [{ path: [], message: 'That id is taken.' }]);
    const meant =
      !usual[kind][id] && !('name' in entry) && !data && nearest(id, Object.keys(usual[kind]));
    if (meant && kind !== 'encounters')
      return blame(writers, [
        { path: [], message: `${noSuch({ kind, id }, usual)} A new one needs a "name".` },
      ]);
    const known = new Set(excesses.map(({ path }) => path.join()));
    return blame(writers, [...flaws.filter(({ path }) => !known.has(path.join())), ...excesses]);
  });
  const senseless = [...byEntry.values()].flatMap((writers) => {
    const thing = at(writers, 0);
    return sound[thing.kind][thing.id]
      ? blame(writers, senseFlaws(base, sound as Catalogue, thing))
      : [];
  });
  return [...mistakes, ...senseless];
}

function crowdMistakes(tables: Tables, written: readonly Written[]): Mistake[] {
  return KINDS.filter((kind) => Object.keys(tables[kind]).length > LIMITS.entries).map((kind) => ({
    mod: written.findLast((it) => it.kind === kind)?.mod ?? '',
    path: [kind],
    message: `A game has at most ${LIMITS.entries} of these.`,
  }));
}

function lackMistake({ kinds, ids = [], message }: Lack, written: readonly Written[]): Mistake {
  const ofKind = written.filter(({ kind }) => kinds.includes(kind));
  const named = ofKind.filter(({ id }) => ids.includes(id));
  const suspects = [named, ofKind, written].find((list) => list.length > 0) ?? [];
  const { mod, kind, id } = at(suspects, suspects.length - 1);
  const other = suspects.find((it) => it.mod !== mod);
  if (!other) return { mod, path: [kind, id], message };
  const against = { mod: other.mod, path: [other.kind, other.id] };
  return {
    mod,
    path: [kind, id],
    message: `The mods "${other.mod}" and "${mod}" clash. ${message}`,
    against,
  };
}

const tablesIn = (content: Content, tables: Tables): Tables => ({
  ...tables,
  ...content,
  ladder: {},
  events: content.tales,
});

/**
 * The rules with the mods, in whatever order those are given. It throws `BadMods`. A mod that is
 * `stored` in a run has been played, and may remove what a later version of the game has dropped.
 */
export function applyMods(base: Ruleset, given: readonly Mod[], { stored = false } = {}): Ruleset {
  const outlines = given.map((mod) => ({ mod: mod.name, ...outlineOf(mod) }));
  const early = outlines.flatMap(({ mod, flaws }) => flaws.map((it) => ({ ...it, mod })));
  const mods = outlines
    .flatMap(({ rest }) => rest ?? [])
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  if (mods.length < given.length) refuse(early);
  refuse(sizeMistakes(mods));
  refuse(clashesAmong(mods));

  const usual: Tables = catalogueOf(base);
  const written = mods.flatMap((mod) => entriesOf(mod).map((it) => ({ ...it, mod: mod.name })));
  const tables = merge(usual, written);
  refuse(crowdMistakes(tables, written));
  const needless = written.filter(({ kind, id, fields }) => !stored && !fields && !usual[kind][id]);
  refuse([
    ...early,
    ...needless.map((it) => ({ mod: it.mod, path: [it.kind, it.id], message: noSuch(it, usual) })),
    ...idMistakes(written, tables),
    ...entryMistakes(base, usual, tables, written),
  ]);

  const touched = new Set(written.flatMap(({ kind, id }) => (kind === 'encounters' ? id : [])));
  const content = withoutLooseEnds(contentOf(base, tables as Catalogue, [...touched]));
  refuse(lacksOf(base, content).map((lack) => lackMistake(lack, written)));
  refuse(idMistakes(written, tablesIn(content, tables)));
  return Object.freeze({ ...loadRuleset([content]), mods });
}
