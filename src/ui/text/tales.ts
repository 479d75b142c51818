import type { Consequence, TaleOption } from '../../content/schema/world';
import { eventsOf } from '../../core/events';
import { at } from '../../core/lists';
import type { Shown, ShownFrame } from '../../game/shown';
import type { TaleView } from '../../game/views';
import { joined, span, type Text } from '../widgets/text';
import type { Card } from './cards';
import { isElement } from './names';
import { capital, indefinite, listOf, percent, sentence } from './phrases';
import { termsFor } from './rules/terms';
import { itemOnOffer } from './wares';
import { openingText } from './watch';

/* Tales, which players know as events. */

type Scene = Shown<TaleView>;

function resultText(view: Scene, { effects, relic, draft, sequel }: Consequence): string {
  const parts = [
    openingText(view, effects),
    relic && 'offers a choice of relics',
    draft && (draft === 'level' ? 'earns a level' : `offers a draft of ${draft}s`),
    sequel && 'more will come of it',
  ];
  return parts.filter(Boolean).join('; ') || 'nothing more';
}

/** What an option needs, each with whether the party has it. Gold and an item are given up. */
function needsOf(view: Scene, { needs = {}, test }: TaleOption): [string, boolean][] {
  const { ruleset, hero, wizards, relics, items, gold } = view;
  const wizard = needs.wizard ?? (test && isElement(test.of) ? test.of : undefined);
  const all: ([string, boolean] | '' | 0 | undefined)[] = [
    needs.class && [
      indefinite(ruleset.heroClass(needs.class).name.toLowerCase()),
      hero.class === needs.class,
    ],
    wizard && [`a living ${wizard} wizard`, wizards.some(({ id, hp }) => id === wizard && hp > 0)],
    needs.relic && [`the ${ruleset.relic(needs.relic).name}`, relics.includes(needs.relic)],
    needs.item && [indefinite(ruleset.item(needs.item).name), Boolean(items[needs.item])],
    needs.gold && [`${needs.gold} gold`, gold >= needs.gold],
  ];
  return all.flatMap((need) => (need ? [need] : []));
}

/** Why an option is closed, or nothing if it is open. */
export function refusalOf(view: Scene, option: TaleOption): string {
  const lacking = needsOf(view, option).flatMap(([name, isMet]) => (isMet ? [] : name));
  return lacking.length > 0 ? `needs ${listOf(lacking)}` : '';
}

function priceText({ ruleset }: Scene, { needs = {} }: TaleOption): string {
  const price = [
    needs.gold && `${needs.gold} gold`,
    needs.item && indefinite(ruleset.item(needs.item).name),
  ];
  const paid = price.flatMap((it) => it || []);
  return paid.length > 0 ? `Costs ${listOf(paid)}.` : '';
}

/** What lets this party take an option that others could not. */
function privilegeText({ ruleset }: Scene, { needs = {} }: TaleOption): string {
  if (needs.class) return ruleset.heroClass(needs.class).name.toLowerCase();
  return needs.wizard
    ? `${needs.wizard} wizard`
    : needs.relic
      ? ruleset.relic(needs.relic).name
      : '';
}

function ruleText(view: Scene, option: TaleOption, index: number): Text {
  const { test, outcome } = option;
  const [odds, price] = [view.tests[index], span(priceText(view, option), 'gold')];
  if (!test || !odds) return joined([price, sentence(resultText(view, outcome))]);
  const sum = `${capital(test.of)}: d20 + ${odds.bonus} must reach ${test.against}.`;
  return [
    joined([price, sum]),
    span(`\n${percent(odds.chance)}: `, 'good'),
    `${resultText(view, outcome)}.`,
    span(`\n${percent(1 - odds.chance)}: `, 'danger'),
    `${resultText(view, test.failure)}.`,
  ];
}

/** A card for each option. One that is closed says only why. */
export function taleCards(view: Scene): Card[] {
  const { ruleset, depth } = view;
  return ruleset.tale(view.tale).options.map((option, index): Card => {
    const refusal = refusalOf(view, option);
    if (refusal) return { name: option.label, rule: span(sentence(refusal), 'dim') };
    const { outcome, test } = option;
    const items = [...new Set(outcome.effects.flatMap((it) => (it.do === 'item' ? it.item : [])))];
    const rules = test ? [outcome, test.failure] : [outcome];
    const privilege = privilegeText(view, option);
    return {
      name: option.label,
      detail: privilege && span(`(${privilege})`, 'dim'),
      rule: ruleText(view, option, index),
      terms: [
        ...items.map((id) => `${ruleset.item(id).name}: ${itemOnOffer(view, id)}`),
        ...termsFor(ruleset, rules, depth),
      ].join(' '),
    };
  });
}

/** The roll and the words of what came of an answer. A step that gave none has none. */
export function outcomeLines(view: Scene, { events }: ShownFrame): Text[] {
  return eventsOf(events, 'answered').flatMap(({ option, rolled = 0, passed }): Text[] => {
    const { test, outcome } = at(view.ruleset.tale(view.tale).options, option);
    if (!test) return [outcome.text];
    const bonus = view.tests[option]?.bonus ?? 0;
    const roll = `${capital(test.of)}: ${rolled} + ${bonus} = ${rolled + bonus} against ${test.against}. `;
    return passed
      ? [[roll, span('Success.', 'good')], outcome.text]
      : [[roll, span('Failure.', 'danger')], test.failure.text];
  });
}
