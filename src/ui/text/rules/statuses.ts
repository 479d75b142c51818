import { statusesGiven } from '../../../content/needs';
import type { Ruleset } from '../../../content/ruleset';
import type { Status, Statuses } from '../../../content/schema/entries';
import type { Hindrance, Passive, Trigger } from '../../../content/vocabulary/passives';
import type { Element } from '../../../core/elements';
import { joined, span, type Span, type Text } from '../../widgets/text';
import { capital, count, sentence, uncapital } from '../phrases';
import { merged, modifierClauses } from './modifiers';
import { momentsIn, triggerText } from './triggers';
import { MONSTER_VOICE, pointsMean, type Wording } from './wording';

const BEARER_VOICE = { ...MONSTER_VOICE, target: 'that monster', others: 'every other monster' };

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  moving: 'loses its move',
  stalling: 'cannot be stopped or weakened, only shaken',
  tricks: 'its moves fail, apart from strikes and wind-ups',
  healing: 'cannot be healed',
  slots: 'can cast only level 1 spells',
  leaving: 'cannot swap out or flee',
  items: 'cannot use items in battle',
  defending: 'cannot defend, except by a technique',
  tiring: 'is never winded by a block',
};

const STACKING: Readonly<Record<Status['stacking'], string>> = {
  sum: 'Doses add up.',
  larger: 'Of two doses, the larger counts.',
  first: 'A second dose does nothing.',
  last: 'A second dose replaces the first.',
};

/** Moments that lead to the same deed are told together: "when this or that, it does so". */
function triggerClauses(triggers: readonly Trigger[], wording: Wording): string[] {
  const told = triggers.map((trigger) => triggerText(trigger, wording));
  return [...new Set(told.map(({ deed }) => deed))].map((deed) => {
    const moments = told.filter((it) => it.deed === deed).map(({ moment }) => moment);
    const when = uncapital(moments.join(' or ').replaceAll(' or When ', ' or '));
    return /^[A-Z]/.test(moments.join()) ? `${when}, ${deed}` : `${deed} ${when}`;
  });
}

/** What a status or a mark does, with its bearer as the unspoken subject. */
function passiveText(passive: Passive & Partial<Status>, wording: Wording): string {
  const { soaks, foretells, postpones, modifiers = [], triggers = [], prevents = [] } = passive;
  const { points } = wording;
  const clauses = [
    ...(soaks ? [`soaks up ${points ? `the next ${points} damage` : '1 damage per point'}`] : []),
    ...(foretells ? [`the hero's next d20 will be ${points ?? 'this number'}`] : []),
    ...merged(
      modifiers.flatMap((modifier) =>
        modifierClauses(modifier, { ...wording, voice: { ...wording.voice, target: 'its foe' } }),
      ),
    ),
    ...prevents.map((hindrance) =>
      postpones && hindrance === 'moving' ? 'makes its move a round later' : HINDRANCES[hindrance],
    ),
    ...triggerClauses(triggers, wording),
  ];
  return clauses.join(', and ') || 'does nothing by itself';
}

function durationText(ruleset: Ruleset, id: string, points: number | undefined): string {
  if (id === ruleset.heroes.statusAfterBlock) return ', in the round after a block';
  const status = ruleset.status(id);
  const fromMonsters = (): boolean =>
    Object.values(ruleset.monsters).some((kind) => statusesGiven(kind).includes(id));
  return {
    strength: status.fades ? ', and it fades by 1 a round' : '',
    countdown: status.harmful && fromMonsters() ? '. Swapping out lifts it' : '',
    // A single move that is lost or put off needs no term.
    rounds:
      points && !(points === 1 && status.prevents?.includes('moving'))
        ? `, for ${count(points, 'round')}`
        : '',
    nothing: '',
  }[pointsMean(status)];
}

/** With no points, it tells the rule in general. On the party, what a boss would get is left out. */
export function statusText(
  ruleset: Ruleset,
  id: string,
  depth: number,
  points?: number,
  onParty = false,
): string {
  const status = ruleset.status(id);
  const wording = { ruleset, depth, points, voice: BEARER_VOICE };
  const { triggers = [] } = status;
  const endings = triggers.filter((it) => it.on === 'expiry' && pointsMean(status) === 'rounds');
  const lasting = triggers.filter((it) => !endings.includes(it));
  const rule = passiveText({ ...status, triggers: lasting }, wording);
  const then = endings.map((it) => `. Then it ${triggerText(it, wording).deed}`).join('');
  const spent = status.spentOn
    ? `. It is spent ${uncapital(momentsIn(wording)[status.spentOn])}`
    : '';
  const boss =
    status.onBoss && !onParty
      ? `. A boss${ruleset.descent.watch ? ' or a captain' : ''} is made ${ruleset.status(status.onBoss).name} instead`
      : '';
  const most = status.most ? `. Nobody can have more than ${status.most}` : '';
  return `${rule}${durationText(ruleset, id, points)}${then}${spent}${boss}${most}`;
}

const markText = (ruleset: Ruleset, element: Element): string =>
  passiveText(ruleset.marks[element], { ruleset, depth: 0, voice: BEARER_VOICE });

export const markRule = (ruleset: Ruleset, element: Element): string =>
  sentence(markText(ruleset, element));

/** Whether the points of a status tell a player anything. */
const isCounted = (ruleset: Ruleset, id: string): boolean =>
  pointsMean(ruleset.status(id)) !== 'nothing' && id !== ruleset.heroes.statusAfterBlock;

/** The whole rule, for help. */
export function statusRule(ruleset: Ruleset, id: string, depth: number): string {
  const rule = sentence(statusText(ruleset, id, depth));
  return isCounted(ruleset, id) ? `${rule} ${STACKING[ruleset.status(id).stacking]}` : rule;
}

/** The ids of the statuses that a unit bears, in the ruleset's order. */
const borne = (ruleset: Ruleset, statuses: Statuses): string[] =>
  Object.keys(ruleset.statuses).filter((id) => statuses[id]);

/** The first of the statuses that some units bear to pass a test. */
export function findStatus(
  ruleset: Ruleset,
  units: readonly Bearer[],
  test: (status: Status) => boolean | undefined,
): Status | undefined {
  const ids = units.flatMap(({ statuses }) => borne(ruleset, statuses));
  return ids.map((id) => ruleset.status(id)).find(test);
}

export interface Bearer {
  statuses: Statuses;
  mark?: Element | null;
}

function statusTag(ruleset: Ruleset, id: string, points?: number): Span {
  const { name, harmful } = ruleset.status(id);
  return span(isCounted(ruleset, id) ? `${name} ${points}` : name, harmful ? 'warn' : 'info');
}

/** "burning ward 4 poison 2". Empty when there is nothing to tell. */
export function statusTags(
  ruleset: Ruleset,
  { statuses, mark }: Bearer,
  separator = ' ',
  first: readonly string[] = [],
): Text {
  const ids = new Set([...first.filter((id) => statuses[id]), ...borne(ruleset, statuses)]);
  const tags = [...ids].map((id) => statusTag(ruleset, id, statuses[id]));
  return joined(mark ? [span(ruleset.marks[mark].name, mark), ...tags] : tags, separator);
}

/** One line for a unit's mark and one for each of its statuses, with the rule. */
export function statusLines(ruleset: Ruleset, { statuses, mark }: Bearer, depth: number): Text[] {
  const line = (tag: Span, rule: string): Text => [
    { ...tag, text: capital(tag.text) },
    `: ${rule}.`,
  ];
  return [
    ...(mark ? [line(span(ruleset.marks[mark].name, mark), markText(ruleset, mark))] : []),
    ...borne(ruleset, statuses).map((id) =>
      line(statusTag(ruleset, id, statuses[id]), statusText(ruleset, id, depth, statuses[id])),
    ),
  ];
}
