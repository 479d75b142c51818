import type { PublicEntity } from '../../game/types';
import { aliasOf, dataText } from '../changes';
import { parseQuery, type Query, QUERY_HELP, queryText, runQuery, targetsOf } from '../query';
import type { Subject } from '../subject';
import { historyLines } from './history';
import { indented, type Line, line, linked, muted, type Part, prose, section, toned } from './line';

const nameParts = (entity: PublicEntity): Part[] => {
  const alias = aliasOf(entity);
  return [muted(`#${entity.eid} `), toned('heading', entity.id), alias && ` ${alias}`];
};

const entityIn = ({ cursor }: Subject, id: string): PublicEntity | undefined =>
  cursor.instant.entities.find((entity) => entity.id === id);

const absent = (id: string): Line => line(`There is no entity ${id} at this instant.`);

const targetLines = (entity: PublicEntity, relation: string): Line[] =>
  targetsOf(entity, relation).map((id) => linked({ about: 'entity', id }, `→ ${id}`));

/** Those that a query finds, each with the data of the components that it asks for. */
function matchLines({ cursor }: Subject, query: Query): Line[] {
  const names = [...new Set(query.flatMap(({ parts }) => parts.map(({ name }) => name)))];
  const lines = runQuery(query, cursor.instant.entities).map((entity) => {
    const values = names.flatMap((name) =>
      name in entity.components ? `${name} ${dataText(entity.components[name])}`.trim() : [],
    );
    return linked(
      { about: 'entity', id: entity.id },
      ...nameParts(entity),
      muted(`  ${values.join('; ')}`),
    );
  });
  return lines.length > 0 ? lines : [line(muted('No entity, at this instant.'))];
}

export function queryLines(subject: Subject, text: string): Line[] {
  const query = parseQuery(subject.catalogue, text);
  const found = matchLines(subject, query);
  return [...section(`The query ${queryText(query)} finds`, found), prose(muted(QUERY_HELP))];
}

export function entityLines(subject: Subject, id: string): Line[] {
  const entity = entityIn(subject, id);
  if (!entity) return [absent(id)];
  const { relations } = subject.catalogue;
  const own = Object.entries(entity.components).flatMap(([name, data]) => {
    const isRelation = name in relations;
    return [
      linked(
        { about: 'component', name, entity: id },
        toned('guard', name),
        isRelation ? '' : ` ${dataText(data)}`,
      ),
      ...(isRelation ? indented(targetLines(entity, name)) : []),
    ];
  });
  const incoming = subject.cursor.instant.entities.flatMap((other) =>
    Object.keys(relations)
      .filter((relation) => targetsOf(other, relation).includes(id))
      .map((relation) =>
        linked(
          { about: 'entity', id: other.id },
          `${other.id} `,
          toned('guard', relation),
          ` → ${id}`,
        ),
      ),
  );
  return [line(...nameParts(entity)), ...indented(own), ...section('Relations to it', incoming)];
}

function valueLines(subject: Subject, id: string, name: string): Line[] {
  const entity = entityIn(subject, id);
  if (!entity) return [absent(id)];
  const owner = { about: 'entity', id } as const;
  if (!(name in entity.components)) return [linked(owner, ...nameParts(entity), ' lacks it.')];
  if (name in subject.catalogue.relations) return targetLines(entity, name);
  const data = dataText(entity.components[name]);
  return [linked(owner, ...nameParts(entity), data ? `  ${data}` : ' has it.')];
}

/** What a component or a relation is, and who has it. For one entity, also its value and its past. */
export function componentLines(subject: Subject, name: string, entity?: string): Line[] {
  const { components, relations } = subject.catalogue;
  const kind = name in relations ? 'relation' : 'component';
  return [
    line(toned('heading', entity ? `${entity}.${name}` : name), muted(`, a ${kind}`)),
    prose(components[name] ?? relations[name] ?? ''),
    ...(entity ? section('At this instant', valueLines(subject, entity, name)) : []),
    ...(entity ? historyLines(subject.cursor, entity, name) : []),
    ...section('Who has it', matchLines(subject, [{ negated: false, parts: [{ name }] }])),
  ];
}
