import { subjectOf } from '../../inspector/changes';
import { type Chart, findState, labelOf, leafOf, waysOut } from '../../inspector/chart';
import type { Line, Part } from '../../inspector/explain/line';
import { COARSE_NOTE } from '../../inspector/explain/turn';
import type { Subject } from '../../inspector/subject';
import type { Instant } from '../../inspector/timeline';

/** A screen reader would name the arrow. */
const spoken = (text: string): string => text.replaceAll('→', 'to');

const wordsOf = (part: Part): string =>
  typeof part === 'string' ? part : part.isSign ? '' : part.text;

/** An answer as sentences, without the signs and the buttons that a screen has. */
export function spokenLines(lines: readonly Line[]): string[] {
  return lines
    .filter(({ control }) => !control)
    .map(({ depth, parts }) => '  '.repeat(depth) + spoken(parts.map(wordsOf).join('')));
}

function hopLines(chart: Chart, { transition, changes }: Instant): string[] {
  if (!transition) return [];
  return [
    `  ${labelOf(chart, transition)} led to ${leafOf(chart, transition.target)}.`,
    ...changes.map((change) => {
      const detail = change.detail && `: ${spoken(change.detail)}`;
      return `    ${subjectOf(change)} ${change.kind}${detail}`;
    }),
  ];
}

/** The active state, and the ways out of it. */
export function stateReport({ chart, cursor }: Subject): string[] {
  const { active } = cursor.instant;
  const state = active.at(-1) ?? '';
  return [
    `The active state is ${state}. ${findState(chart, state)?.description ?? ''}`,
    ...waysOut(chart, active).map((edge) => `  ${labelOf(chart, edge)} leads to ${edge.target}.`),
  ];
}

/** The turn as far as the cursor, and where that leaves the machines. */
export function pathLines(subject: Subject): string[] {
  const { chart, cursor } = subject;
  const { step, title, coarse } = cursor.turn;
  const path = cursor.path.flatMap((passed) => hopLines(chart, passed));
  return [
    ...(path.length > 0 ? [`Step ${step}: ${title}`, ...path] : []),
    ...(coarse ? [COARSE_NOTE] : []),
    ...stateReport(subject),
  ];
}

export const entityList = ({ cursor }: Subject): string[] =>
  cursor.instant.entities.map(
    ({ id, components }) => `${id}: ${Object.keys(components).join(', ')}`,
  );

export const INSPECTOR_HELP = [
  'Type inspector, and then any of these:',
  '  turn: what happened, with the sum behind each number. Add a step to go to that turn.',
  "  why: the guards that were tried and the systems that ran. Add a transition's number for just one.",
  '  next, back: move by one transition. Every answer is about the one that you have moved to.',
  '  entities: list the world. Or name an entity (m1), a component (Health), both (m1.Health) or a state.',
  '  A query, such as Health Element !Down, Monster|Element or Facing(hero).',
  '  break: list the breakpoints. Add a state, an event or a component to set one, as in "break m1.Health".',
  '  clear: remove the breakpoint that you name. continue: move on to the next one.',
  "  if: list the turn's choices. Add a number to play one in a sandbox, which marks an unfinished run as assisted.",
];
