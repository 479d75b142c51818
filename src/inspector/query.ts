import type { PublicEntity } from '../game/types';
import { type Catalogue, componentNamed, Mistake, quoted } from './vocabulary';

/** A component, or a relation to one entity or to any. */
interface Part {
  name: string;
  target?: string;
}

/** It holds for an entity that has any of the parts, or if negated for one that has none. */
interface Term {
  negated: boolean;
  parts: Part[];
}

export type Query = Term[];

export const QUERY_HELP =
  'A query such as Health Element !Down finds all that have Health and Element, and lack Down. Monster|Element is either, and Facing(hero) is a relation.';

function partIn(catalogue: Catalogue, text: string): Part {
  const [, typed, target] = /^(\w+)(?:\(([^()]+)\))?$/.exec(text) ?? [];
  if (typed === undefined) {
    const cause = text
      ? `${quoted(text)} is not a component's name`
      : 'A name is missing beside ! or |';
    throw new Mistake(`${cause}. ${QUERY_HELP}`);
  }
  const name = componentNamed(catalogue, typed);
  if (target === undefined || target === '*') return { name };
  if (Object.hasOwn(catalogue.relations, name)) return { name, target };
  throw new Mistake(`${name} is a component, and only a relation takes a target in brackets.`);
}

export function parseQuery(catalogue: Catalogue, text: string): Query {
  // A target may have spaces in it, as a spell's name does.
  const words = text
    .replace(/\s*\|\s*/g, '|')
    .replace(/!\s+/g, '!')
    .match(/(?:\([^()]*\)|[^\s,])+/g);
  if (!words) throw new Mistake(`The query is empty. ${QUERY_HELP}`);
  return words.map((word) => ({
    negated: word.startsWith('!'),
    parts: word
      .replace(/^!/, '')
      .split('|')
      .map((part) => partIn(catalogue, part)),
  }));
}

export function queryText(query: Query): string {
  const partText = ({ name, target }: Part): string => (target ? `${name}(${target})` : name);
  return query
    .map(({ negated, parts }) => `${negated ? '!' : ''}${parts.map(partText).join('|')}`)
    .join(' ');
}

/** The ids that one of an entity's relations leads to. */
export function targetsOf({ components }: PublicEntity, relation: string): string[] {
  const targets = components[relation];
  return Array.isArray(targets) ? targets.map(String) : [];
}

export function runQuery(query: Query, entities: readonly PublicEntity[]): PublicEntity[] {
  const has = (entity: PublicEntity, { name, target }: Part): boolean =>
    target === undefined
      ? name in entity.components
      : targetsOf(entity, name).some((id) => id.toLowerCase() === target.toLowerCase());
  return entities.filter((entity) =>
    query.every(({ negated, parts }) => parts.some((part) => has(entity, part)) !== negated),
  );
}
