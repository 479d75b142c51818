import type { GameEvent } from '../../core/events';
import { type Change, changeWords, dataText, SIGNS, subjectOf } from '../changes';
import { type Chart, type Edge, edgeOf, labelOf, leafOf, machineOf, nameOf } from '../chart';
import type { Instant, Place } from '../timeline';

/* Every answer is a list of lines. The terminal, the page and the plain text only draw them. */

export type Tone = 'heading' | 'muted' | 'event' | 'guard' | Change['kind'];

/** A sign only repeats what the words say, so plain text leaves it out. */
export type Part = string | { text: string; tone: Tone; isSign?: boolean };

/** Something that can be asked about. Each is answered for the instant that the cursor is at. */
export type Topic =
  | { about: 'turn' | 'instant' | 'choices' | 'breakpoints' }
  | { about: 'state' | 'entity'; id: string }
  | { about: 'component'; name: string; entity?: string }
  | { about: 'query'; text: string }
  | { about: 'sandbox'; lines: Line[] };

/** One of a turn's choices, by its place among them. */
export interface Alternative {
  step: number;
  choice: number;
}

/** What can be typed: something to find, or a breakpoint. */
export type Prompt = 'find' | 'break';

/** Where a line leads: a topic, an instant, a breakpoint's switch, the sandbox, or a box to type in. */
export type Link =
  Topic | { go: Place } | { toggle: string } | { play: Alternative } | { ask: Prompt };

export interface Line {
  depth: number;
  parts: Part[];
  link?: Link;
  /** It is only there to be chosen, so plain text leaves it out. */
  control?: boolean;
  /** It is a paragraph, and not an item of a list. */
  prose?: boolean;
}

export const toned = (tone: Tone, text: string): Part => ({ text, tone });

export const muted = (text: string): Part => toned('muted', text);

export const sign = (tone: Tone, text: string): Part => ({ text: `${text} `, tone, isSign: true });

export const line = (...parts: Part[]): Line => ({ depth: 0, parts });

export const prose = (...parts: Part[]): Line => ({ depth: 0, parts, prose: true });

export const linked = (link: Link, ...parts: Part[]): Line => ({ depth: 0, parts, link });

export const control = (link: Link, text: string): Line => ({
  ...linked(link, text),
  control: true,
});

export const indented = (lines: readonly Line[]): Line[] =>
  lines.map((it) => ({ ...it, depth: it.depth + 1 }));

/** A heading over some lines, or nothing if there are none. */
export const section = (title: string, lines: readonly Line[]): Line[] =>
  lines.length > 0 ? [line(toned('heading', title)), ...indented(lines)] : [];

function labelParts(label: string): Part[] {
  const [event = '', condition] = label.split(/ (?=\[)/);
  return [toned('event', event), condition ? toned('guard', ` ${condition}`) : ''];
}

const actionsPart = (edge?: Edge): Part =>
  edge?.actions.length ? muted(` / ${edge.actions.join(', ')}`) : '';

/** `MOVED [isDecided] → judging` */
export function edgeParts(chart: Chart, edge: Edge): Part[] {
  return [...labelParts(labelOf(chart, edge)), ' → ', nameOf(edge.target), actionsPart(edge)];
}

/** The event that led to an instant, and the state that it led to. */
export function hopParts(chart: Chart, { transition, active }: Instant): Part[] {
  if (!transition) return [muted('waiting in '), nameOf(active.at(-1) ?? '')];
  const { target } = transition;
  const inChild = machineOf(target) !== chart.machines[0]?.id;
  return [
    ...labelParts(labelOf(chart, transition)),
    ' → ',
    inChild ? '' : muted(`${machineOf(target)}.`),
    nameOf(leafOf(chart, target)),
    actionsPart(edgeOf(chart, transition)),
  ];
}

export function eventParts({ type, ...payload }: GameEvent): Part[] {
  return [toned('event', type), muted(` ${dataText(payload)}`)];
}

export function changeLine(change: Change): Line {
  const { entity, component: name, kind } = change;
  return linked(
    name ? { about: 'component', name, entity } : { about: 'entity', id: entity },
    sign(kind, SIGNS[kind]),
    `${subjectOf(change)} `,
    muted(changeWords(change)),
  );
}

export const sumLine = (text: string): Line => line(sign('guard', '='), text);
