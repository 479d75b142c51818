import { MARKS } from '../../content/reactions';
import {
  BRITTLE_PERCENT,
  DOOM_PERCENT,
  STATUSES,
  UNDYING_PERCENT,
  WEAK_PERCENT,
  WINDED_PERCENT,
} from '../../content/statuses';
import { STATUS_IDS, type StatusId, type Statuses } from '../../core/effects';
import type { Element } from '../../core/elements';
import { type Text, span } from '../widgets/text';
import { count, joined, listOf, sentence } from './phrases';

const lasting = (rounds?: number): string => (rounds ? `, for ${count(rounds, 'round')}` : '');

const STATUS_RULES: Readonly<Record<StatusId, (amount?: number) => string>> = {
  ward: (amount) => `soaks up ${amount ? `the next ${amount}` : 'that much'} damage`,
  might: (amount) => `adds ${amount ?? 'that much'} to each attack, spell or blow`,
  undying: () => `rises once with ${UNDYING_PERCENT}% of its HP, unless it is marked when it dies`,
  poison: (amount) =>
    `takes ${amount ?? 'that much'} damage when the round ends, then 1 less each round`,
  weak: (rounds) => `attacks, spells and blows do ${WEAK_PERCENT}% less${lasting(rounds)}`,
  brittle: (rounds) =>
    `takes ${BRITTLE_PERCENT}% more from attacks, spells and blows${lasting(rounds)}`,
  stunned: (rounds) => `loses its move${lasting(rounds)}. A boss is made weak instead`,
  silenced: (rounds) => `can cast only level 1 spells${lasting(rounds)}`,
  snared: (rounds) => `cannot swap out, and the party cannot flee${lasting(rounds)}`,
  doom: (rounds) =>
    `loses ${DOOM_PERCENT}% of maximum HP ${rounds ? `in ${count(rounds, 'round')}` : 'when it runs out'}. Swapping out lifts it`,
  winded: () => `blocks ${WINDED_PERCENT}% less, in the round after defending`,
};

/** With no amount, the rule in general. */
export const statusRule = (id: StatusId, amount?: number): string =>
  sentence(STATUS_RULES[id](amount));

export function markRule(element: Element): string {
  const { damage, slowPercent, decays, fumbles } = MARKS[element];
  const parts = [
    damage ? `takes ${damage} damage when a round ends` : '',
    slowPercent ? `its blows do ${slowPercent}% less` : '',
    decays ? 'has no armour, and cannot be healed' : '',
    fumbles ? 'its moves fail, apart from strikes and wind-ups' : '',
  ];
  return sentence(listOf(parts.filter(Boolean)));
}

const held = (statuses: Statuses): StatusId[] => STATUS_IDS.filter((id) => statuses[id]);

/** Their number is always 1, and so says nothing. */
const UNCOUNTED: readonly StatusId[] = ['undying', 'winded'];

function statusTag(id: StatusId, amount?: number): Text {
  const { name, harmful } = STATUSES[id];
  return span(UNCOUNTED.includes(id) ? name : `${name} ${amount}`, harmful ? 'warn' : 'info');
}

/** "burning ward 4 poison 2". Empty when there is nothing to tell. */
export function statusTags(statuses: Statuses, mark: Element | null = null, separator = ' '): Text {
  const tags = held(statuses).map((id) => statusTag(id, statuses[id]));
  return joined(mark ? [span(MARKS[mark].name, mark), ...tags] : tags, separator);
}

/** One line for each condition, with its rule. */
export function conditionLines(statuses: Statuses, mark: Element | null = null): Text[] {
  const lines = held(statuses).map((id): Text => [
    statusTag(id, statuses[id]),
    ': ',
    STATUS_RULES[id](statuses[id]),
    '.',
  ]);
  return mark
    ? [[span(MARKS[mark].name, mark), ': ', markRule(mark).toLowerCase()], ...lines]
    : lines;
}
