import { isOpenToAll } from '../content/faults';
import type { Entry } from '../content/needs';
import { tableNamedBy, type Table } from '../content/parts';
import type { Content } from '../content/schema/content';
import type { Tale } from '../content/schema/world';
import { best } from '../core/lists';
import { isFields, mapTable, type Fields } from '../core/records';

/* What a mod removes takes along whatever names it: an effect, a trigger, an option or an entry. */

const GONE = Symbol('gone');

/** These are dropped, and leave the rest of their object. */
const LOOSE = ['onBoss', 'sequel'];

function pruned(value: unknown, field: string, owner: Fields, content: Content): unknown {
  if (typeof value === 'string') {
    const table = tableNamedBy(field, owner);
    // A class is not lost for want of its first technique, but starts with another.
    return table && table !== 'techniques' && !Object.hasOwn(content[table], value) ? GONE : value;
  }
  if (Array.isArray(value)) {
    const kept = value.map((it) => pruned(it, field, owner, content)).filter((it) => it !== GONE);
    // A trigger with no effects, a pack of nobody and an event for no region have lost their point.
    const isPoint =
      'on' in owner || field === 'regions' || (field === 'packs' && value !== owner.packs);
    return isPoint && kept.length === 0 && value.length > 0 ? GONE : kept;
  }
  if (!isFields(value)) return value;
  const fields = Object.entries(value)
    .map(([name, inner]) => [name, pruned(inner, name, value, content)] as const)
    .filter(([name, inner]) => inner !== GONE || !LOOSE.includes(name));
  return fields.some(([, inner]) => inner === GONE) ? GONE : Object.fromEntries(fields);
}

const doesNothing = ({ effects, triggers, modifiers, prevents }: Entry): boolean =>
  [effects, triggers, modifiers, prevents].every((rules) => !rules?.length);

const isNoChoice = ({ options }: Tale): boolean => options.length < 2 || !options.some(isOpenToAll);

function firstTechnique({ classes, techniques }: Content, heroClass: string): string {
  const usual = classes[heroClass]?.technique ?? '';
  const own = Object.keys(techniques).filter((id) => techniques[id]?.class === heroClass);
  return own.includes(usual) ? usual : (own[0] ?? usual);
}

/** A region that has lost its bosses takes those of the others in its act. */
function withBosses(regions: Content['regions']): Content['regions'] {
  return mapTable(regions, (region) => {
    const others = Object.values(regions).flatMap(({ act, bosses }) =>
      act === region.act ? bosses : [],
    );
    return region.bosses.length > 0 ? region : { ...region, bosses: [...new Set(others)] };
  });
}

function pruneOnce(content: Content): Content {
  const prune = <Value>(value: Value): Value => pruned(value, '', {}, content) as Value;
  function table<Row>(
    rows: Record<string, Row>,
    isIdle?: (row: Row) => boolean,
  ): Record<string, Row> {
    const kept = Object.entries(rows).flatMap(([id, row]) => {
      const rest = prune(row);
      return rest === GONE || (isIdle?.(rest) && !isIdle(row)) ? [] : [[id, rest]];
    });
    return Object.fromEntries(kept);
  }
  const { descent, items } = content;
  const cheapest = best(Object.keys(items), (id) => -(items[id]?.price ?? 0)) ?? '';
  const orCheapest = (id: string): string => (Object.hasOwn(items, id) ? id : cheapest);
  return {
    ...content,
    classes: mapTable(table(content.classes), (it, id) => ({
      ...it,
      technique: firstTechnique(content, id),
    })),
    techniques: table(content.techniques, doesNothing),
    spells: table(content.spells, doesNothing),
    statuses: table(content.statuses),
    relics: table(content.relics, doesNothing),
    items: table(items, doesNothing),
    monsters: table(content.monsters),
    tales: table(content.tales, isNoChoice),
    regions: withBosses(table(content.regions)),
    traps: table(content.traps),
    reactions: table(content.reactions),
    marks: prune(content.marks),
    ladder: prune(content.ladder),
    traits: content.traits.filter((id) => Object.hasOwn(content.statuses, id)),
    boons: content.boons.map((ids) => ids.filter((id) => Object.hasOwn(content.statuses, id))),
    descent: {
      ...descent,
      watch: prune(descent.watch),
      startingItems: descent.startingItems.map(orCheapest),
      merchant: { ...descent.merchant, staple: orCheapest(descent.merchant.staple) },
    },
  };
}

const NAMED: readonly Table[] = ['techniques', 'relics', 'items', 'tales'];

/** The content with no loose ends. One loss can bring another, so it goes on until none does. */
export function withoutLooseEnds(content: Content): Content {
  const next = pruneOnce(content);
  const size = (it: Content): string => NAMED.map((name) => Object.keys(it[name]).length).join();
  return size(next) === size(content) ? next : withoutLooseEnds(next);
}
