import type { Element } from '../core/elements';
import type { Ability } from './schema/entries';
import type { Condition } from './vocabulary/conditions';
import type { Effect } from './vocabulary/effects';
import type { Measure } from './vocabulary/measures';
import type { Moment, Passive, Stat } from './vocabulary/passives';

/* What an entry is made of, and so which parties have a use for it. */

/** Any entry of any table, as far as it is made of the vocabulary. */
export interface Entry extends Partial<Passive>, Partial<Ability> {
  needs?: Condition;
  class?: string;
  cost?: { health?: number; slot?: number };
  moves?: Entry[];
  phases?: Entry[];
}

export function effectsIn({
  effects = [],
  triggers = [],
  moves = [],
  phases = [],
}: Entry): Effect[] {
  return [...effects, ...[...triggers, ...moves, ...phases].flatMap(effectsIn)];
}

export function conditionsIn(entry: Entry): Condition[] {
  const parts = [...effectsIn(entry), ...(entry.triggers ?? []), ...(entry.modifiers ?? [])];
  return [entry.needs, ...parts.map(({ when }) => when)].filter((when) => when !== undefined);
}

export function measuresIn(entry: Entry): Measure[] {
  const parts = [...effectsIn(entry), ...(entry.modifiers ?? [])];
  return [
    ...parts.flatMap((part) => ('per' in part && part.per ? [part.per] : [])),
    ...conditionsIn(entry).flatMap((when) => (when.is === 'at-least' ? [when.measure] : [])),
  ];
}

export function statusesGiven(entry: Entry): string[] {
  return effectsIn(entry).flatMap((it) =>
    it.do === 'status' || it.do === 'foresee' ? it.status : [],
  );
}

export function statusesRead(entry: Entry): string[] {
  return [
    ...conditionsIn(entry).flatMap((when) => ('status' in when && !when.not ? when.status : [])),
    ...measuresIn(entry).flatMap((measure) => (typeof measure === 'string' ? [] : measure.status)),
    ...effectsIn(entry).flatMap((it) => (it.do === 'spread' && it.status) || []),
  ];
}

/** A party, as far as it decides what is worth offering. */
export interface Build {
  class?: string;
  elements: readonly Element[];
  /** Its class, techniques, spells and relics. */
  entries: readonly Entry[];
  /** Looks a status up, since what that waits for is waited for by whatever gives it. */
  status: (id: string) => Entry;
}

/** A relic's price can put an end to a moment, and some come only with a technique. */
function canCome(moment: Moment, entries: readonly Entry[]): boolean {
  const barred = entries.flatMap(({ prevents = [] }) => prevents);
  switch (moment) {
    case 'swap':
    case 'leave':
      return !barred.includes('leaving');
    case 'item':
      return !barred.includes('items');
    case 'defend':
    case 'parry':
      return (
        !barred.includes('defending') || entries.flatMap(effectsIn).some((it) => it.do === 'block')
      );
    case 'bleed':
      return entries.some(({ cost }) => cost?.health);
    default:
      return true;
  }
}

/** The stats that count at one moment only. */
const STAT_MOMENTS: Partial<Record<Stat, Moment>> = {
  'defend-cost': 'defend',
  block: 'defend',
  'blood-cost': 'bleed',
};

const LATER_MOMENTS: readonly Moment[] = ['victory', 'new-floor'];
const LATER_STATS: readonly Stat[] = ['price', 'draft-size', 'noise'];

/** Whether an entry works only between battles or a point at a time, and so needs floors to come if it is to pay. */
export function paysSlowly({ triggers = [], modifiers = [], prevents = [] }: Entry): boolean {
  return (
    prevents.length === 0 &&
    triggers.every(
      ({ on, effects }) =>
        LATER_MOMENTS.includes(on) || (on !== 'taken' && effects.every((it) => it.do === 'grow')),
    ) &&
    modifiers.every(({ stat }) => LATER_STATS.includes(stat))
  );
}

/** Whether the party is of an entry's class, and can bring about all that it waits for. */
export function suits(entry: Entry, build: Build): boolean {
  const entries = [entry, ...build.entries];
  const given = entries.flatMap(statusesGiven);
  const elements = conditionsIn(entry).flatMap((when) => ('element' in when && when.element) || []);
  const triggers = [entry, ...statusesGiven(entry).map(build.status)].flatMap(
    (it) => it.triggers ?? [],
  );
  const moments = [
    ...triggers.map(({ on }) => on),
    ...(entry.modifiers ?? []).flatMap(({ stat }) => STAT_MOMENTS[stat] ?? []),
  ];
  return (
    (entry.class ?? build.class) === build.class &&
    elements.every((element) => build.elements.includes(element)) &&
    statusesRead(entry).every((status) => given.includes(status)) &&
    moments.every((moment) => canCome(moment, entries))
  );
}
