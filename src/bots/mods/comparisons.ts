import type { Ruleset } from '../../content/ruleset';
import { applyMods } from '../../mods/apply';
import { without } from '../../mods/catalogue';
import { changesIn, modsOf, type Change } from '../../mods/changes';
import type { Thing } from '../../mods/format';
import { GIFTS } from '../../mods/gifts';
import { BadMods } from '../../mods/mistakes';
import { settingOf, throughRegion, type Setting } from '../../mods/setting';

/*
 * What is compared with what. One relic among a hundred is in too few runs to show, so each
 * comparison is of runs in which the thing is sure, or likely, to be met.
 */

/** One side of a comparison. Those with the same key are the same, and are played once. */
export interface Arm {
  key: string;
  ruleset: Ruleset;
  party: Setting['party'];
  gift?: Thing;
}

export interface Comparison {
  /** `null` is the mod as a whole. */
  change: Change | null;
  /** What the two sides are, in a few words. */
  how: string;
  /** With the thing and without it. One that cannot be taken out of its mod has none. */
  arms: [Arm, Arm] | null;
}

/** The mods' rules as they would be had one entry not been written. */
function unwritten(base: Ruleset, modded: Ruleset, { kind, id, how }: Change): Ruleset | null {
  try {
    // Others can name a new one of these, and must let go of it.
    if (how === 'adds' && kind !== 'encounters' && kind !== 'ladder')
      return applyMods(modded, [{ name: id, [kind]: { [id]: null } }]);
    return applyMods(
      base,
      modsOf(modded).map((mod) => ({ ...mod, [kind]: without(mod[kind] ?? {}, id) })),
    );
  } catch (error) {
    if (error instanceof BadMods) return null;
    throw error;
  }
}

function comparisonOf(
  base: Ruleset,
  modded: Ruleset,
  change: Change,
  plain: Arm,
): Omit<Comparison, 'change'> {
  const { kind, id, how } = change;
  const key = `${kind}.${id}`;
  const { party, region } = settingOf(base, how === 'removes' ? base : modded, change);
  const usual: Arm = {
    key: JSON.stringify({ ...party, region }),
    ruleset: throughRegion(modded, region),
    party,
  };

  if (how === 'adds') {
    if (kind === 'classes') return { how: 'played as it', arms: [usual, plain] };
    if (kind === 'statuses') return { how: 'with what gives it', arms: null };
    const { class: owner } = modded.move(id);
    if (kind === 'techniques' && modded.classes[owner ?? '']?.technique === id)
      return { how: 'with its class', arms: null };
    if (GIFTS.includes(kind) && (kind !== 'techniques' || owner))
      return { how: 'had from the start', arms: [{ ...usual, key, gift: change }, usual] };
    if (kind === 'ladder') {
      const ladder = modded.ladder.filter((_, index) => index + 1 === party.difficulty);
      const alone: Arm = { key, ruleset: { ...modded, ladder }, party: { difficulty: 1 } };
      return { how: 'as the only rung', arms: [alone, { key: '{}', ruleset: modded, party: {} }] };
    }
  }
  const other = unwritten(base, modded, change);
  if (!other) return { how: 'with the rest of the mod', arms: null };
  // A class that is removed cannot be played as, so that is weighed over all classes.
  const shared = how === 'removes' && kind === 'classes' ? {} : party;
  const own = shared === party ? usual : { ...usual, key: '{}', party: shared };
  const words = kind === 'regions' ? 'routed through it' : region ? 'in its region' : 'as it comes';
  return { how: words, arms: [own, { key, ruleset: throughRegion(other, region), party: shared }] };
}

/** The mod against the game without it, and then each of its entries. */
export function comparisonsOf(base: Ruleset, modded: Ruleset): Comparison[] {
  const plain: Arm = { key: 'no mod', ruleset: base, party: {} };
  return [
    {
      change: null,
      how: 'against no mod',
      arms: [{ key: '{}', ruleset: modded, party: {} }, plain],
    },
    ...changesIn(base, modded).map((change) => ({
      change,
      ...comparisonOf(base, modded, change, plain),
    })),
  ];
}
