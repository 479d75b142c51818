import type { QueryTerm } from 'bitecs';
import { COMPONENT_NAMES } from '../../components';
import { RELATIONS } from '../../components/relations';
import type { World } from '../../components/world';
import { keysOf } from '../../core/lists';

// bitECS has no way to ask what a term is made of, but keeps that under these registered symbols.
const OPERATOR = Symbol.for('bitecs-opType');
const OPERANDS = Symbol.for('bitecs-opTerms');
const RELATION = Symbol.for('bitecs-relation');
const TARGET = Symbol.for('bitecs-pairTarget');

/** A bitECS query as one would type it into the inspector. */
export function termsText(world: World, terms: readonly QueryTerm[]): string {
  const textOf = (term: QueryTerm): string => {
    if (term[OPERATOR] === 'Not')
      return term[OPERANDS].map((it: QueryTerm) => `!${textOf(it)}`).join(' ');
    if (term[OPERATOR]) return term[OPERANDS].map(textOf).join(term[OPERATOR] === 'Or' ? '|' : ' ');
    const relation = keysOf(RELATIONS).find((name) => RELATIONS[name] === term[RELATION]);
    if (relation) return `${relation}(${world.components.Identity[term[TARGET]]?.id ?? '*'})`;
    return COMPONENT_NAMES.find((name) => world.components[name] === term) ?? '?';
  };
  return terms.map(textOf).join(' ');
}
