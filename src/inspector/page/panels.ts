import type { PublicEntity } from '../../game/types';
import { type Change, SIGNS, aliasOf, dataText, subjectOf } from '../changes';
import { type Chart, findState, labelOf, leafOf, lineageOf, nameOf, waysOut } from '../chart';
import type { Cursor } from '../cursor';
import type { Instant, Place, Turn } from '../timeline';
import { html } from './dom';

function route(label: string, target: string): (Node | string)[] {
  const [event = '', guard] = label.split(/ (?=\[)/);
  return [
    html('span', 'event', event),
    guard ? html('span', 'guard', ` ${guard}`) : '',
    ' → ',
    html('b', '', nameOf(target)),
  ];
}

export function statePanel(chart: Chart, id: string): Node[] {
  const state = findState(chart, id);
  const ways = waysOut(chart, lineageOf(id)).map((edge) =>
    html(
      'li',
      '',
      ...route(labelOf(chart, edge), edge.target),
      edge.actions.length > 0 ? html('span', 'muted', ` / ${edge.actions.join(', ')}`) : '',
    ),
  );
  const runs = state?.entry.length ? ` Runs ${state.entry.join(', ')}.` : '';
  return [
    html('h3', '', html('span', 'muted', id.slice(0, -nameOf(id).length)), nameOf(id)),
    html('p', '', state?.description ?? '', html('span', 'muted', runs)),
    html('ul', '', ...ways),
  ];
}

function changeRow(change: Change): Node {
  const sign = html('span', change.kind, SIGNS[change.kind]);
  return html('li', '', sign, ` ${subjectOf(change)} `, html('span', 'muted', change.detail));
}

function turnBlock(chart: Chart, turn: Turn, place: Place, go: (place: Place) => void): Node {
  const { step, instants } = turn;
  const hops = instants.flatMap(({ transition, active, changes }, index) => {
    const hop = html(
      'button',
      'hop',
      ...(transition
        ? route(labelOf(chart, transition), leafOf(chart, transition.target))
        : ['waiting in ', html('b', '', nameOf(active.at(-1) ?? ''))]),
      changes.length > 0 ? html('span', 'count', `${changes.length}`) : '',
    );
    hop.addEventListener('click', () => go({ step, index }));
    if (step === place.step && index === place.index) hop.setAttribute('aria-current', 'step');
    const open = step === place.step && index <= place.index && changes.length > 0;
    return open ? [hop, html('ul', 'changes', ...changes.map(changeRow))] : [hop];
  });
  return html('div', 'turn', html('h4', '', `Step ${step}`), ...hops);
}

export function timelinePanel(chart: Chart, cursor: Cursor, go: (place: Place) => void): Node[] {
  const { timeline, place } = cursor;
  return Array.from({ length: timeline.last - timeline.first + 1 }, (_, index) =>
    turnBlock(chart, timeline.turn(timeline.first + index), place, go),
  );
}

function entityBlock(entity: PublicEntity, changes: Change[], open: Set<string>): Node {
  const { id, eid, components } = entity;
  const own = changes.filter((change) => change.entity === id);
  const kindOf = (name: string): string =>
    own.find(({ component }) => component === name)?.kind ?? '';
  const names = Object.keys(components).filter((name) => name !== 'Identity');
  const summary = html(
    'summary',
    '',
    html('span', 'muted', `#${eid} `),
    html('b', own.length > 0 ? 'changed' : '', id),
    ' ',
    html('bdi', '', aliasOf(entity)),
    html('span', 'muted parts', ` ${names.join(' ')}`),
  );
  const rows = Object.entries(components).flatMap(([name, data]) => [
    html('dt', kindOf(name), name),
    html('dd', kindOf(name), dataText(data)),
  ]);
  const block = html('details', '', summary, html('dl', '', ...rows));
  block.open = open.has(id);
  summary.addEventListener('click', () => open.delete(id) || open.add(id));
  return block;
}

/** `open` holds the ids of the entities that are unfolded, and is kept up to date. */
export function entityPanel({ entities, changes }: Instant, open: Set<string>): Node[] {
  return entities.map((entity) => entityBlock(entity, changes, open));
}
