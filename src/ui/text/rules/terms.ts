import {
  conditionsIn,
  effectsIn,
  statusesGiven,
  statusesRead,
  type Entry,
} from '../../../content/needs';
import type { Ruleset } from '../../../content/ruleset';
import type { Element } from '../../../core/elements';
import { capital, uncapital } from '../phrases';
import { isDirect } from './effects';
import { markRule, statusText } from './statuses';

/* What the statuses and marks that a rule names mean, so that nobody has to look them up. */

type Rule = Entry & { element?: Element; class?: string };

const DIRECT = 'direct damage: no attack or spell, so armour and what changes those do not count.';

const PARTY_AIMS: readonly string[] = ['hero', 'wizard', 'field', 'party'];

/** Only a technique or a spell calls its damage direct. */
const dealsDirect = (rule: Rule): boolean =>
  (rule.class ?? rule.element) !== undefined && effectsIn(rule).some(isDirect);

/** Whether a move blocks, and gives nothing that spares the hero the price of a block. */
export const tires = (ruleset: Ruleset, rule: Entry): boolean =>
  effectsIn(rule).some((it) => it.do === 'block') &&
  !statusesGiven(rule).some((id) => ruleset.status(id).prevents?.includes('tiring'));

const statusesIn = (ruleset: Ruleset, rule: Rule): string[] => [
  ...effectsIn(rule).flatMap((it) => (it.do === 'status' || it.do === 'clear' ? it.status : [])),
  ...statusesRead(rule),
  ...conditionsIn(rule).flatMap((when) => ('status' in when ? when.status : [])),
  ...(rule.prevents?.includes('tiring') || tires(ruleset, rule)
    ? [ruleset.heroes.statusAfterBlock]
    : []),
];

const marksIn = (rule: Rule): Element[] => [
  ...effectsIn(rule).flatMap((it) => {
    if (it.do === 'mark') return it.element;
    return (it.do === 'spell' && it.marks && rule.element) || [];
  }),
  ...conditionsIn(rule).flatMap((when) => (when.is === 'marked' && when.element) || []),
];

/**
 * A sentence for each term in some rules, and for each that those sentences name in their turn.
 * The statuses that are `told` have been explained already, so only their own terms are added.
 */
export function termsFor(
  ruleset: Ruleset,
  rules: readonly Rule[],
  depth: number,
  told: readonly string[] = [],
): string[] {
  const ids = new Set([...told, ...rules.flatMap((rule) => statusesIn(ruleset, rule))]);
  const onParty = (id: string): boolean => {
    const aims = rules
      .flatMap(effectsIn)
      .flatMap((it) => (it.do === 'status' && it.status === id ? it.to : []));
    return aims.length > 0 && aims.every((aim) => PARTY_AIMS.includes(aim));
  };
  // A set's iterator also visits what is added on the way.
  for (const id of ids) {
    const status = ruleset.status(id);
    for (const named of statusesIn(ruleset, status)) ids.add(named);
    // Whoever already bears a status was not given its stand-in.
    if (status.onBoss && !told.includes(id) && !onParty(id)) ids.add(status.onBoss);
  }
  const marks = new Set([...rules, ...[...ids].map(ruleset.status)].flatMap(marksIn));
  return [
    ...[...ids]
      .filter((id) => !told.includes(id))
      .map(
        (id) =>
          `${ruleset.status(id).name}: ${statusText(ruleset, id, depth, undefined, onParty(id))}.`,
      ),
    ...[...marks].map((it) => `${ruleset.marks[it].name}: ${uncapital(markRule(ruleset, it))}`),
    ...(rules.some(dealsDirect) ? [DIRECT] : []),
  ].map(capital);
}
