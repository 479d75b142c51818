import { matchWord } from '../../storage/spelling';
import { statesIn } from '../chart';
import { parseQuery, queryText } from '../query';
import type { Subject } from '../subject';
import { componentNamed, nameAmong, partNames } from '../vocabulary';
import { breakpointLines, switchLine } from './breakpoints';
import { instantLines } from './instant';
import { type Line, line, type Topic, toned } from './line';
import { stateLines } from './state';
import { choiceLines, turnLines } from './turn';
import { componentLines, entityLines, queryLines } from './world';

/** The answer to a question, for the instant that the cursor is at. */
export function explain(subject: Subject, topic: Topic): Line[] {
  const { chart, cursor } = subject;
  switch (topic.about) {
    case 'turn':
      return turnLines(chart, cursor.turn);
    case 'instant':
      return instantLines(chart, cursor);
    case 'choices':
      return choiceLines(cursor.turn);
    case 'breakpoints':
      return breakpointLines(subject);
    case 'state':
      return [
        line(toned('heading', topic.id)),
        ...stateLines(subject, topic.id),
        switchLine(subject, `state ${topic.id}`, 'it is entered'),
      ];
    case 'entity':
      return entityLines(subject, topic.id);
    case 'component': {
      const { name, entity } = topic;
      return [
        ...componentLines(subject, name, entity),
        switchLine(subject, `change ${entity ? `${entity}.` : ''}${name}`, 'it changes'),
      ];
    }
    case 'query':
      return queryLines(subject, topic.text);
    case 'sandbox':
      return topic.lines;
  }
}

/** What was asked for by typing an id, `id.Component`, a component, a state or a query. */
export function topicFor({ chart, catalogue, cursor }: Subject, text: string): Topic {
  const typed = text.trim();
  const ids = cursor.instant.entities.map(({ id }) => id);
  const states = statesIn(chart.machines);
  const stateNamed = (fits: (name: string) => unknown): string | undefined =>
    states.findLast(({ id, name }) => fits(id) || fits(name))?.id;
  // `battle` is an entity, `Battle` a component, and `fighting` a state, so case decides if it can.
  for (const fits of [
    (name: string) => name === typed,
    (name: string) => matchWord(typed, [name]),
  ]) {
    const [id, name, state] = [ids.find(fits), partNames(catalogue).find(fits), stateNamed(fits)];
    if (id) return { about: 'entity', id };
    if (name) return { about: 'component', name };
    if (state) return { about: 'state', id: state };
  }
  const [begun, another] = ids.filter((id) => typed && id.startsWith(typed));
  if (begun && !another) return { about: 'entity', id: begun };
  const [, owner, part] = /^(.+)\.(\w+)$/.exec(typed) ?? [];
  if (!owner || !part) return { about: 'query', text: queryText(parseQuery(catalogue, typed)) };
  const entity = nameAmong(owner, ids, 'entity', 'The list of entities has their ids.');
  return { about: 'component', name: componentNamed(catalogue, part), entity };
}
