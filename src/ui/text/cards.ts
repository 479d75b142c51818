import { idIn } from '../../content/forms';
import type { Ruleset } from '../../content/ruleset';
import { levelOf } from '../../content/schema/entries';
import { at } from '../../core/lists';
import type { Shown } from '../../game/shown';
import type { DraftView, PartyView, RelicChoiceView } from '../../game/views';
import { bold, span, type Text } from '../widgets/text';
import { levelGains } from './levels';
import { carried, partyOf, spellSpan, unitName, unitSpan } from './names';
import { count, listOf } from './phrases';
import * as rules from './rules';

/** One of a few things on offer, worded so that they can be compared. */
export interface Card {
  name: Text;
  /** Its cost or its kind, beside the name. */
  detail?: Text;
  rule: Text;
  /** What would be given up for it: in a few words, and with its own rule. */
  loss?: { brief: Text; whole: Text };
  /** What the terms in the rule mean. */
  terms?: string;
  flavour?: string;
}

type Party = Shown<PartyView>;

const termsAfter = (rule: string, about: string): string => about.slice(rule.length).trim();

/** An improved rule, with the words that are new picked out. */
function improvement(before: string, after: string): Pick<Card, 'rule' | 'loss'> {
  const old = before.split(' ');
  const words = after.split(/( )/).map((it) => (old.includes(it) ? it : bold(it, 'good')));
  const whole = span(`Improves on: ${before}`, 'dim');
  return { rule: words, loss: { brief: span('An improvement.', 'dim'), whole } };
}

/** Where relics have rarities. */
export function rarityOf({ descent, relic }: Ruleset, id: string): string | undefined {
  return descent.builds && (relic(id).rarity ?? 'common');
}

export function relicCard({ ruleset, depth }: Party, id: string): Card {
  const { name, flavour } = ruleset.relic(id);
  const [rule, rarity] = [rules.relicRule(ruleset, id, depth), rarityOf(ruleset, id)];
  return {
    name: span(name, 'magic'),
    detail: rarity === 'boss' ? span('boss relic, with a price', 'warn') : rarity,
    rule,
    terms: termsAfter(rule, rules.relicAbout(ruleset, id, depth)),
    flavour,
  };
}

export function techniqueCard({ ruleset, depth, odds }: Party, key: string): Card {
  const rule = rules.techniqueRule(ruleset, key, depth);
  return {
    name: span(ruleset.move(key).name, 'hero'),
    detail: span(rules.costText(odds.cost(key)), 'stamina'),
    rule,
    terms: termsAfter(rule, rules.techniqueAbout(ruleset, key, depth)),
  };
}

function draftedTechnique(view: Party, key: string): Card {
  const card = techniqueCard(view, key);
  if (!carried(view).includes(idIn(key))) return card;
  const costOf = (form: string): string => rules.costText(view.odds.cost(form));
  const ruleOf = (form: string): string => rules.techniqueRule(view.ruleset, form, view.depth);
  const old = idIn(key);
  const cheaper = costOf(key) === costOf(old) ? '' : `Down from ${costOf(old)}. `;
  return { ...card, ...improvement(ruleOf(old), cheaper + ruleOf(key)) };
}

/** A spell takes the place of its wizard's spell of the same level. */
function draftedSpell(view: Party, key: string): Card {
  const { ruleset, depth, odds, wizards } = view;
  const spell = ruleset.spell(key);
  const { element, cost } = spell;
  const wizard = wizards.find(({ id }) => id === element);
  const book = wizard?.spells ?? ruleset.firstSpells(element);
  const oldKey = at(book, levelOf(spell) - 1);
  const rule = rules.spellRule(ruleset, key, depth);
  const oldRule = rules.spellRule(ruleset, oldKey, depth);
  const casts = cost ? count(odds.slots(element)[cost.slot], 'cast') : 'at will';
  const replaces = `Replaces ${ruleset.spell(oldKey).name}`;
  const loss = {
    brief: span(`${replaces}.`, 'dim'),
    whole: span(`${replaces}: ${oldRule}`, 'dim'),
  };
  return {
    name: spellSpan(spell),
    detail: [
      unitName(view, element),
      wizard?.hp === 0 ? span(' (has fallen)', 'warn') : '',
      `, level ${levelOf(spell)}, ${casts}`,
    ],
    ...(oldKey === idIn(key) ? improvement(oldRule, rule) : { rule, loss }),
    terms: termsAfter(rule, rules.spellAbout(ruleset, key, depth)),
  };
}

function levelCard(view: Party, id: string): Card {
  const { ruleset, depth } = view;
  const member = partyOf(view).find((it) => it.id === id) ?? view.hero;
  const { level, hp } = member;
  const book = member.id === 'hero' ? [] : (member.spells ?? []);
  const learned = book.filter((key) => ruleset.spell(key).needsLevel === level + 1);
  const skill = member.id !== 'hero' && level + 1 === ruleset.wizards.specialLevel;
  const gains = [...levelGains(ruleset, member), ...(skill ? ['the special skill'] : [])];
  return {
    name: unitSpan(view, id),
    detail: `level ${level} to ${level + 1}${hp > 0 ? '' : ', stays fallen'}`,
    rule: `Gains ${listOf(gains)}.`,
    terms: [
      ...learned.map(
        (key) => `${ruleset.spell(key).name}: ${rules.spellRule(ruleset, key, depth)}`,
      ),
      ...(skill ? ["Special skill: makes a monster fear this wizard's element."] : []),
    ].join(' '),
  };
}

const DRAFTED = { technique: draftedTechnique, spell: draftedSpell, level: levelCard };

export const cardsOf = (view: Shown<DraftView | RelicChoiceView>): Card[] =>
  view.scene === 'draft'
    ? view.choices.map((choice) => DRAFTED[view.kind](view, choice))
    : view.offer.map((id) => relicCard(view, id));
