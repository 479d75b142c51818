import type { Ruleset } from '../content/ruleset';
import type { Content } from '../content/schema/content';
import { hasCaptain } from '../content/schema/monsters';
import type { Kind } from './format';
import { LIMITS } from './limits';

/** What is wrong with the game as a whole, and the kinds of entry that can have caused it. */
export interface Lack {
  kinds: Kind[];
  /** The entries that are likeliest to be at fault. */
  ids?: string[];
  message: string;
}

/** What a Descent cannot do without, or has no room for. */
export function lacksOf(base: Ruleset, content: Content): Lack[] {
  const { classes, techniques, spells, statuses, items, regions, ladder } = content;
  const lacks: Lack[] = [];
  const need = (holds: unknown, kinds: Kind[], message: string, ids?: string[]): void => {
    if (!holds) lacks.push({ kinds, ids, message });
  };

  const many = Object.keys(classes).length;
  need(
    many >= 1 && many <= LIMITS.classes,
    ['classes'],
    `A game has from 1 to ${LIMITS.classes} classes, and this would have ${many}.`,
  );
  need(
    ladder.length <= LIMITS.rungs,
    ['ladder'],
    `The ladder has at most ${LIMITS.rungs} rungs, and this would have ${ladder.length}.`,
  );
  const common = Object.keys(techniques).filter((id) => !techniques[id]?.class);
  need(
    common.length <= LIMITS.commonMoves,
    ['techniques'],
    `At most ${LIMITS.commonMoves} techniques can be without a "class", and ${common.length} would be.`,
    common,
  );
  for (const [id, { technique }] of Object.entries(classes)) {
    const message = `The class "${id}" would have no technique to start with.`;
    need(techniques[technique]?.class === id, ['techniques', 'statuses'], message, [technique]);
  }
  for (const [id, { drafted }] of Object.entries(base.spells)) {
    const message = `A wizard starts with "${id}". It can be changed, but not removed.`;
    need(drafted || spells[id], ['spells', 'statuses'], message, [id]);
  }
  const winded = content.heroes.statusAfterBlock;
  need(
    statuses[winded],
    ['statuses'],
    `A block leaves the hero "${winded}". It can be changed, but not removed.`,
    [winded],
  );

  const wares = content.descent.merchant.items;
  const findable = Object.values(items).filter(({ weight }) => weight > 0).length;
  need(
    findable >= wares,
    ['items', 'statuses'],
    `A merchant needs ${wares} items with a "weight" above 0.`,
  );

  for (const act of new Set(content.floors.map(({ fork }) => fork?.act))) {
    const ids = Object.keys(base.regions).filter((id) => base.regions[id]?.act === act);
    need(
      Object.values(regions).some((it) => it.act === act),
      ['regions'],
      `Act ${act} would have no region.`,
      ids,
    );
  }
  for (const [id, { packs, bosses }] of Object.entries(regions)) {
    const kinds: Kind[] = ['monsters', 'encounters', 'regions'];
    const remedy = 'Give it another, or remove the region.';
    const hasPack = packs.some((pack) => !hasCaptain(content, pack));
    need(hasPack, kinds, `The region "${id}" would have no pack. ${remedy}`, [id]);
    need(bosses.length > 0, kinds, `The region "${id}" would have no boss. ${remedy}`, [
      id,
      ...(base.regions[id]?.bosses ?? []),
    ]);
  }
  return lacks;
}
