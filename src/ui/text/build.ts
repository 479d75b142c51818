import { spellsKnown } from '../../game/books';
import type { Shown } from '../../game/shown';
import type { PartyView, WizardView } from '../../game/views';
import { bold, span, type Text } from '../widgets/text';
import { count } from './phrases';
import { itemRule, rungRule } from './rules';
import { termsFor } from './rules/terms';
import {
  heroLines,
  levelLine,
  relicLines,
  renownLines,
  spellLines,
  techniqueLines,
} from './sheets';

/** A part of the build sheet, which is best kept in one column. */
export interface Part {
  title: Text;
  lines: Text[];
}

function heroPart(view: Shown<PartyView>): Part {
  const { hero, renown } = view;
  return {
    title: [bold(hero.name, 'hero'), `, level ${hero.level}`],
    lines: [...(renown ? renownLines(view) : [levelLine(hero)]), ...heroLines(view)],
  };
}

function wizardPart(view: Shown<PartyView>, wizard: WizardView): Part {
  const { id, level, hp, maxHp } = wizard;
  const health = hp > 0 ? `HP ${hp}/${maxHp}` : span('fallen', 'danger');
  return {
    title: [bold(view.ruleset.wizards.names[id], id), `, level ${level}, `, health],
    lines: [...(view.renown ? [] : [levelLine(wizard)]), ...spellLines(view, wizard)],
  };
}

function itemLines({ ruleset, items, depth, gold, revives }: Shown<PartyView>): Text[] {
  return [
    `${gold} gold and ${count(revives, 'revive')}.`,
    ...Object.entries(items).map(([id, held]) => [
      span(ruleset.item(id).name, 'item'),
      held > 1 ? span(` (${held})`, 'dim') : '',
      `: ${itemRule(ruleset, id, depth)}`,
    ]),
  ];
}

/** What the statuses and marks that the build names mean. */
function termLines({ ruleset, hero, wizards, relics, items, depth }: Shown<PartyView>): Text[] {
  const entries = [
    ...(hero.class ? [ruleset.heroClass(hero.class)] : []),
    ...(hero.techniques ?? []).map(ruleset.move),
    ...wizards.flatMap((wizard) => spellsKnown(ruleset, wizard)),
    ...relics.map(ruleset.relic),
    ...Object.keys(items).map(ruleset.item),
  ];
  return termsFor(ruleset, entries, depth)
    .sort()
    .map((term) => span(term, 'dim'));
}

/** The present build. A part with nothing in it is left out. */
export function buildParts(view: Shown<PartyView>): Part[] {
  const part = (title: string, lines: Text[]): Part => ({ title: bold(title, 'heading'), lines });
  return [
    heroPart(view),
    part('Techniques', techniqueLines(view)),
    ...view.wizards.map((wizard) => wizardPart(view, wizard)),
    part('Relics', relicLines(view)),
    part('Items', itemLines(view)),
    part(
      'Difficulty',
      view.ruleset.ladder
        .slice(0, view.difficulty ?? 0)
        .map(({ name }, index) => `${name}: ${rungRule(view.ruleset, index + 1, view.depth)}`),
    ),
    part('Terms', termLines(view)),
  ].filter(({ lines }) => lines.length > 0);
}

/** The same as paragraphs, for plain text. */
export const buildLines = (view: Shown<PartyView>): Text[] =>
  buildParts(view).flatMap(({ title, lines }) => [
    [title, ':'],
    ...lines.map((line) => ['  ', line]),
  ]);
