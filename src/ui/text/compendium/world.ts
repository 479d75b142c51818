import { ELEMENTS } from '../../../core/elements';
import { clamp } from '../../../core/lists';
import type { PartyView } from '../../../game/views';
import { screenTerms } from '../help/glossary';
import type { Topic } from '../help/topic';
import { bestiaryEntry, knowledgeOf, knowledgeSentence } from '../monsters';
import { capital, listOf } from '../phrases';
import { reactionRule, trapRule } from '../rules';
import { markRule, statusRule } from '../rules/statuses';
import { termsFor } from '../rules/terms';
import { aside, page, section, type Page, type Reader } from './entry';
import { habitatOf, regionSections } from './regions';

/* The entries that every run meets, whatever its build. */

/** A reader with what their run has learned of the monsters. */
type Player = Reader & Pick<PartyView, 'bestiary'>;

function statusPages({ ruleset, depth }: Reader): Page[] {
  const statuses = Object.entries(ruleset.statuses).filter(([id]) => !ruleset.traits.includes(id));
  return statuses
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, 'en'))
    .map(([id, { name, harmful }]) => {
      const rule = statusRule(ruleset, id, depth);
      return page(
        'status',
        id,
        capital(name),
        rule,
        [aside(`A ${harmful ? 'harmful' : 'helpful'} status.`)],
        [rule],
      );
    });
}

function markPages({ ruleset }: Reader): Page[] {
  return ELEMENTS.map((element) => {
    const rule = markRule(ruleset, element);
    const reactions = ELEMENTS.flatMap((other) => {
      const id = ruleset.reactionBetween(element, other);
      return id ? `${ruleset.reaction(id).name} with ${other}` : [];
    });
    return page(
      'mark',
      element,
      capital(ruleset.marks[element].name),
      `The mark of ${element}. ${rule}`,
      [aside(`The mark of ${element}.`)],
      [rule],
      [`Another element uses it up in a reaction: ${listOf(reactions, 'or')}.`],
    );
  });
}

function reactionPages({ ruleset, depth }: Reader): Page[] {
  return Object.entries(ruleset.reactions).map(([id, { name, elements, effects }]) => {
    const rule = reactionRule(ruleset, id, depth);
    return page(
      'reaction',
      id,
      name,
      `${capital(listOf(elements))}. ${rule}`,
      [aside(`The reaction of ${listOf(elements)}, in either order.`)],
      [rule],
      termsFor(ruleset, [{ effects }], depth).map(aside),
    );
  });
}

/** A kind's numbers are those of the floor nearest to the present one on which it is found. */
function monsterPages(reader: Player): Page[] {
  const { ruleset } = reader;
  const kinds = Object.entries(ruleset.monsters).filter(([, it]) =>
    ruleset.families.includes(it.family),
  );
  return kinds
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, 'en'))
    .map(([id, kind]) => {
      const { where, floors } = habitatOf(ruleset, id);
      const depth = clamp(reader.depth, floors.min, floors.max);
      const view = { ...reader, depth };
      const known = knowledgeSentence(knowledgeOf(view, kind.family));
      return page(
        'monster',
        id,
        kind.name,
        [`${capital(kind.family)}. `, known],
        [aside(`${where}. Its numbers are for floor ${depth}.`)],
        bestiaryEntry(view, id),
      );
    });
}

function trapPages({ ruleset, depth }: Reader): Page[] {
  return Object.entries(ruleset.traps).map(([id, { name, flavour }]) => {
    const rule = trapRule(ruleset, id, depth);
    return page('trap', id, name, rule, [aside('A trap.')], [rule], [aside(flavour)]);
  });
}

export function worldSections(reader: Player): Topic[] {
  const terms = screenTerms(reader.ruleset).map(([term, meaning]) =>
    page('term', term, term, meaning, [meaning]),
  );
  return [
    ...section(
      'Statuses',
      "The number beside a status is its points: its strength, or the rounds that it has left. All end with the battle, and a wizard's end on leaving the field.",
      statusPages(reader),
    ),
    ...section('Marks', 'A monster bears one mark at a time.', markPages(reader)),
    ...section(
      'Reactions',
      `One element meets the mark of another. Amounts are for floor ${reader.depth}.`,
      reactionPages(reader),
    ),
    ...section(
      'Monsters',
      'Each run deals anew what the families fear and resist, and a check tells it.',
      monsterPages(reader),
    ),
    ...regionSections(reader),
    ...section(
      'Traps',
      `A trap is always visible, springs once and never kills. Amounts are for floor ${reader.depth}.`,
      trapPages(reader),
    ),
    ...section('Terms', 'The words of the screen.', terms),
  ];
}
