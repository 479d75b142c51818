import type { Ruleset } from '../../../content/ruleset';
import type { Range } from '../../../core/dice';
import { clamp } from '../../../core/lists';
import type { Topic } from '../help';
import { capital, listOf, uncapital } from '../phrases';
import { openingRule, rungRule } from '../rules';
import { statusRule } from '../rules/statuses';
import { aside, page, section, type Page, type Reader } from './entry';

/* The parts of a dungeon that forks, and the rules that make it harder. */

/** The floors of some acts. */
function floorsOf({ floors }: Ruleset, acts: readonly number[]): Range {
  const depths = floors.flatMap(({ fork }, index) =>
    fork && acts.includes(fork.act) ? index + 1 : [],
  );
  return { min: Math.min(...depths), max: Math.max(...depths) };
}

/** Where a kind of monster is met, in words, and on which floors. */
export function habitatOf(ruleset: Ruleset, id: string): { where: string; floors: Range } {
  const { boss, captain, floors } = ruleset.monster(id);
  const homes = Object.entries(ruleset.regions).filter(([, it]) =>
    [...it.packs.flat(), ...it.bosses].includes(id),
  );
  if (homes.length > 0) {
    const places = listOf(
      homes.map(([region]) => ruleset.theme(region).name.replace(/^The/, 'the')),
    );
    const { min, max } = floorsOf(
      ruleset,
      homes.map(([, { act }]) => act),
    );
    const post = ruleset.floors.findIndex((it, index) => it.captain && index + 1 >= min) + 1 || min;
    return {
      where: `${boss ? 'A boss of' : captain ? 'A captain of' : 'Found in'} ${places}`,
      floors: captain ? { min: post, max: post } : { min: boss ? max : min, max },
    };
  }
  const lair = ruleset.floors.findIndex((floor) => floor.boss === id) + 1;
  if (lair > 0) return { where: `The boss of floor ${lair}`, floors: { min: lair, max: lair } };
  if (floors && !ruleset.descent.watch)
    return { where: `Found on floors ${floors.min} to ${floors.max}`, floors };
  return { where: 'It comes with another monster', floors: { min: 1, max: Infinity } };
}

function regionPages({ ruleset, depth }: Reader): Page[] {
  return Object.entries(ruleset.regions).map(([id, { act, packs, bosses, hazard }]) => {
    const { name, flavour } = ruleset.theme(id);
    const floors = floorsOf(ruleset, [act]);
    const nameOf = (kind: string): string => ruleset.monster(kind).name;
    const ends = `Act ${act}. Its boss is the ${listOf(bosses.map(nameOf), 'or the')}.`;
    const rule =
      hazard.length > 0 ? openingRule(ruleset, hazard, clamp(depth, floors.min, floors.max)) : '';
    const kinds = [...new Set(packs.flat())].map(nameOf);
    return page(
      'region',
      id,
      name,
      ends,
      [aside(flavour)],
      [ends],
      [rule && `As each battle begins: ${uncapital(rule)}`],
      [`Monsters: ${listOf(kinds)}.`],
    );
  });
}

function traitPages({ ruleset, depth }: Reader): Page[] {
  return ruleset.traits.map((id) => {
    const rule = statusRule(ruleset, id, depth);
    return page(
      'trait',
      id,
      capital(ruleset.status(id).name),
      rule,
      [aside("An elite's trait.")],
      [rule],
    );
  });
}

function rungPages({ ruleset, depth }: Reader): Page[] {
  return ruleset.ladder.map(({ name }, index) => {
    const rule = rungRule(ruleset, index + 1, depth);
    return page(
      'rung',
      `${index + 1}`,
      `${index + 1}. ${name}`,
      rule,
      [aside(`It holds from difficulty ${index + 1} up.`)],
      [rule],
    );
  });
}

export const regionSections = (reader: Reader): Topic[] => [
  ...section('Regions', 'A run sees one region of each act.', regionPages(reader)),
  ...section(
    'Elite traits',
    'An elite has one, and fears an element that goes with it.',
    traitPages(reader),
  ),
  ...section('Difficulty', 'Each rung adds one rule to all those below it.', rungPages(reader)),
];
