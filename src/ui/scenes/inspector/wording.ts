import { type Change, SIGNS, subjectOf } from '../../../inspector/changes';
import {
  type Chart,
  type Edge,
  edgeOf,
  labelOf,
  leafOf,
  machineOf,
  nameOf,
} from '../../../inspector/chart';
import type { Instant } from '../../../inspector/timeline';
import type { Role } from '../../widgets/theme';
import { type Text, span } from '../../widgets/text';

export const CHANGE_ROLES: Record<Change['kind'], Role> = {
  added: 'good',
  removed: 'danger',
  changed: 'warn',
};

export const COARSE_NOTE = 'In the turn as a whole:';

function labelText(label: string): Text {
  const [event = '', condition] = label.split(/ (?=\[)/);
  return [span(event, 'accent'), condition ? span(` ${condition}`, 'info') : ''];
}

const actionsText = (edge?: Edge): Text =>
  edge?.actions.length ? span(` / ${edge.actions.join(', ')}`, 'dim') : '';

/** `MOVED [isDecided] → judging` */
export function edgeText(chart: Chart, edge: Edge): Text {
  return [labelText(labelOf(chart, edge)), ' → ', nameOf(edge.target), actionsText(edge)];
}

/** The event that led to an instant, and the state that it led to. */
export function hopText(chart: Chart, { transition, active }: Instant): Text {
  if (!transition) return [span('waiting in ', 'dim'), nameOf(active.at(-1) ?? '')];
  const { target } = transition;
  const inChild = machineOf(target) !== chart.machines[0]?.id;
  return [
    labelText(labelOf(chart, transition)),
    ' → ',
    inChild ? '' : span(`${machineOf(target)}.`, 'dim'),
    nameOf(leafOf(chart, target)),
    actionsText(edgeOf(chart, transition)),
  ];
}

export function changeText(change: Change): Text {
  const { kind, detail } = change;
  return [span(SIGNS[kind], CHANGE_ROLES[kind]), ` ${subjectOf(change)} `, span(detail, 'dim')];
}
