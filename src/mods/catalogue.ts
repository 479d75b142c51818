import type { Ruleset } from '../content/ruleset';
import { content, type Content } from '../content/schema/content';
import type { Theme } from '../content/schema/dungeon';
import { levelOf } from '../content/schema/entries';
import type { Region } from '../content/schema/world';
import { keysOf } from '../core/lists';
import { mapTable } from '../core/records';
import { CELLS, TERRAIN } from '../core/terrain';
import type { Catalogue } from './format';

/* The game's content in the form that mods are written in, and the way back. */

export function without<Entry extends object, Key extends keyof Entry>(
  entry: Entry,
  ...keys: Key[]
): Omit<Entry, Key> {
  const kept = Object.entries(entry).filter(([key]) => !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<Entry, Key>;
}

/** The game's encounters have no ids of their own, and go by their monsters. */
const encounterId = (monsters: readonly string[]): string => monsters.join('+');

export const rungId = ({ name }: { name: string }): string =>
  name.toLowerCase().replace(/[^a-z0-9]+/g, '-');

function encountersIn(regions: Content['regions']): Catalogue['encounters'] {
  const encounters: Catalogue['encounters'] = {};
  for (const [region, { packs, bosses }] of Object.entries(regions)) {
    for (const monsters of [...packs, ...bosses.map((boss) => [boss])]) {
      const { regions = [] } = encounters[encounterId(monsters)] ?? {};
      encounters[encounterId(monsters)] = { regions: [...new Set([...regions, region])], monsters };
    }
  }
  return encounters;
}

/** A mod changes only the Descent, so these are out of its reach. */
export const campaignKinds = ({ campaign }: Content): string[] =>
  campaign.monsters.map(({ kind }) => kind);

export function catalogueOf(base: Ruleset): Catalogue {
  const { classes, techniques, statuses, relics, items } = base;
  const monsters = Object.entries(base.monsters).filter(
    ([id]) => !campaignKinds(base).includes(id),
  );
  return {
    ...{ classes, techniques, statuses, relics, items },
    spells: mapTable(base.spells, (spell) => without(spell, 'drafted')),
    monsters: Object.fromEntries(monsters.map(([id, kind]) => [id, without(kind, 'floors')])),
    encounters: encountersIn(base.regions),
    events: base.tales,
    regions: mapTable(base.regions, (region, id) => {
      const { name, flavour } = base.theme(id);
      return { name, flavour, layout: id, ...region };
    }),
    ladder: Object.fromEntries(base.ladder.map((rung) => [rungId(rung), rung])),
  };
}

function themeOf(
  base: Ruleset,
  { name, flavour, layout, ground }: Catalogue['regions'][string],
): Theme {
  const theme = base.theme(layout);
  const cell = CELLS.find((it) => TERRAIN[it].walkable && TERRAIN[it].ground === ground);
  const patches = theme.patches.map((patch) => ({ ...patch, cell: cell ?? patch.cell }));
  return { ...theme, name, flavour, patches };
}

/** An encounter that a mod has touched leaves every region, and joins those that it now names. */
function regionsOf(
  { regions, encounters, monsters }: Catalogue,
  touched: string[],
): Record<string, Region> {
  return mapTable(regions, ({ act, hazard, packs, bosses }, id) => {
    const own = [...packs, ...bosses.map((boss) => [boss])];
    const kept = own.filter((pack) => !touched.includes(encounterId(pack)));
    const joining = touched.flatMap((it) => encounters[it] ?? []);
    const all = [
      ...kept,
      ...joining.filter((it) => it.regions.includes(id)).map((it) => it.monsters),
    ];
    const isBoss = ([leader = '']: string[]): boolean => monsters[leader]?.boss === true;
    return {
      act,
      packs: all.filter((it) => !isBoss(it)),
      bosses: all.filter(isBoss).flat(),
      hazard,
    };
  });
}

/** The ids of the rungs from difficulty 1 up. One that names no difficulty keeps its turn. */
export function rungsOf({ ladder }: Catalogue): string[] {
  const placeOf = (id: string): number => ladder[id]?.difficulty ?? 0;
  const ids = Object.keys(ladder);
  const rungs = ids.filter((id) => !placeOf(id));
  for (const id of ids.filter(placeOf).sort((a, b) => placeOf(a) - placeOf(b)))
    rungs.splice(placeOf(id) - 1, 0, id);
  return rungs;
}

/** `touched` has the ids of the encounters that were added, changed or removed. */
export function contentOf(base: Ruleset, catalogue: Catalogue, touched: string[]): Content {
  const { techniques, statuses, events, ladder } = catalogue;
  const withGlyph = <Entry extends { glyph?: string }>(
    entry: Entry,
    id: string,
  ): Entry & { glyph: string } => ({
    ...entry,
    glyph: entry.glyph ?? id.charAt(0),
  });
  const regions = regionsOf(catalogue, touched);
  const inPacks = new Set(Object.values(regions).flatMap(({ packs }) => packs.flat()));
  const monsters = mapTable(catalogue.monsters, (kind, id) => ({
    ...withGlyph(kind, id),
    plural: kind.plural ?? `${kind.name}s`,
    floors:
      base.monsters[id]?.floors ??
      (inPacks.has(id) && !kind.captain ? { min: 1, max: base.floors.length } : null),
  }));
  const spells = mapTable(catalogue.spells, (spell, id) => ({
    ...spell,
    needsLevel: spell.needsLevel ?? levelOf(spell),
    drafted: base.spells[id] ? base.spells[id].drafted : true,
  }));
  return {
    ...(Object.fromEntries(keysOf(content.shape).map((key) => [key, base[key]])) as Content),
    ...{ techniques, spells, statuses, regions, tales: events },
    classes: mapTable(catalogue.classes, withGlyph),
    relics: mapTable(catalogue.relics, withGlyph),
    items: mapTable(catalogue.items, withGlyph),
    monsters: {
      ...Object.fromEntries(campaignKinds(base).map((id) => [id, base.monster(id)])),
      ...monsters,
    },
    themes: { ...base.themes, ...mapTable(catalogue.regions, (it) => themeOf(base, it)) },
    ladder: rungsOf(catalogue).flatMap((id) =>
      ladder[id] ? without(ladder[id], 'difficulty') : [],
    ),
  };
}
