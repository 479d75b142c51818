import { type Spell, levelOf } from '../../content/schema/entries';
import type { ActionOf } from '../../core/actions';
import type { Shown } from '../../game/shown';
import type { BattleView, MonsterView, WizardView } from '../../game/views';
import { depthOf, familyName, living, spellSpan, unitSpan } from '../text/names';
import { castsText, oddsText, reactionsOnEntry, riskFor } from '../text/odds';
import { listOf } from '../text/phrases';
import { reactionRule } from '../text/rules';
import { damageOf, extrasOf, leavesMark } from '../text/rules/abilities';
import { hindrance, markRule } from '../text/rules/statuses';
import { span } from '../widgets/text';
import type { Offer } from './entry';

/** The wizard who acts, and the monster that is aimed at. */
interface Casting {
  view: Shown<BattleView>;
  wizard: WizardView;
  target: MonsterView;
}

const SPELL_COMMANDS = ['spell-1', 'spell-2', 'spell-3'] as const;

function spellAbout({ view, target }: Casting, spell: Spell, marks: boolean): string {
  const { ruleset } = view;
  const { element, cost } = spell;
  const supply = cost ? 'from a slot that refills each battle' : 'as often as you like';
  const rule = `Level ${levelOf(spell)} spell: ${damageOf(spell, ` ${element} damage`)}, ${supply}.${extrasOf(ruleset, spell, depthOf(view))}`;
  const reaction = ruleset.reactionBetween(target.mark, element);
  if (reaction) return `${rule} Sets off ${ruleset.reaction(reaction).name}.`;
  if (!marks || !ruleset.battles[view.rules].marks) return rule;
  return `${rule} Leaves it ${ruleset.marks[element].name}. ${markRule(ruleset, element)}`;
}

function spellOffer(casting: Casting, spell: Spell, index: number): Offer {
  const { view, wizard, target } = casting;
  const { name, needsLevel, cost } = spell;
  const place = (index + 1) as ActionOf<'cast'>['spell'];
  const known = wizard.level >= needsLevel;
  const spent = cost && wizard.slots[cost.slot] === 0;
  const obstacle = spent ? 'no slot left' : hindrance(view.ruleset, [wizard], 'slots');
  return {
    name,
    label: [spellSpan(spell), known && cost ? castsText(view.ruleset, wizard, cost.slot) : ''],
    command: SPELL_COMMANDS[index],
    isSpell: true,
    about: spellAbout(casting, spell, leavesMark(spell)),
    action: { type: 'cast', wizard: wizard.id, spell: place, target: target.id },
    refusal: known ? obstacle : `needs level ${needsLevel}`,
    // A relic can make a spell leave a mark, and the odds know of it.
    ifLegal: (action) => ({
      detail: oddsText(view, action),
      about: spellAbout(casting, spell, view.odds.preview(action)?.marks || leavesMark(spell)),
    }),
  };
}

/** A wizard who might take the field. */
export function fieldOffer(
  view: Shown<BattleView>,
  wizard: WizardView,
  type: 'deploy' | 'swap',
): Offer {
  const { ruleset } = view;
  const { id, level, hp, maxHp, slots } = wizard;
  const reactions = type === 'swap' ? reactionsOnEntry(view, wizard) : [];
  const names = reactions.map((reaction) => ruleset.reaction(reaction).name);
  const favoured = living(view.monsters).some(({ vulnerability }) => vulnerability === id);
  const boon = names[0] ? span(`${names[0]} `, 'magic') : span(favoured ? 'x2 ' : '', 'good');
  const spells = ruleset
    .spellsOf(id)
    .filter(({ needsLevel, cost }) => level >= needsLevel && (!cost || slots[cost.slot] > 0));
  const about = [
    ...reactions.map(
      (it, n) => `Sets off ${names[n]}. ${reactionRule(ruleset, it, depthOf(view))}`,
    ),
    ...(favoured ? [`A monster here is weak to ${id}.`] : []),
    `Can cast ${listOf(spells.map(({ name }) => name))}.`,
  ];
  return {
    name: id,
    label: [unitSpan(view, id), ` L${level} ${hp}/${maxHp}`],
    action: { type, wizard: id },
    refusal: hp <= 0 ? 'has fallen' : 'not now',
    ifLegal: (action) => ({ detail: [boon, riskFor(view, id, action)], about: about.join(' ') }),
  };
}

function swapOffer({ view, wizard }: Casting): Offer {
  const bench = view.wizards.filter(({ id }) => id !== wizard.id);
  const reacts = bench.some((other) => reactionsOnEntry(view, other).length > 0);
  const nobody = bench.length > 0 ? 'the others have fallen' : 'no other wizard';
  return {
    label: 'Swap',
    command: 'swap',
    about: view.ruleset.battles[view.rules].marks
      ? 'Another wizard takes the field, and sets off a reaction on every monster that bears another mark.'
      : "Another wizard takes the field, and this turn's attacks.",
    detail: reacts ? span('sets off a reaction', 'magic') : undefined,
    choices: bench.map((other) => fieldOffer(view, other, 'swap')),
    refusal: living(bench).length > 0 ? hindrance(view.ruleset, [wizard], 'leaving') : nobody,
  };
}

function checkOffers({ view, wizard, target }: Casting): Offer[] {
  const aim = { wizard: wizard.id, target: target.id };
  const family = familyName(target.family);
  const full: Offer = {
    label: 'Check',
    detail: `learn about ${family}`,
    about: `Learn what all ${family} are weak to, and resist, for the rest of the run. A weakness doubles damage only once it is known.`,
    command: 'check-vulnerability',
    action: { type: 'check', ...aim },
    refusal: 'already known',
  };
  if (view.ruleset.battles[view.rules].fullChecks) return [full];
  return (['vulnerability', 'resistance'] as const).map((fact) => ({
    label: `Check ${fact}`,
    about: `Learn which element does ${fact === 'vulnerability' ? 'double' : 'half'} damage to all ${family}, for the rest of the run.`,
    command: `check-${fact}`,
    action: { type: `check-${fact}`, ...aim },
    refusal: full.refusal,
  }));
}

function specialOffer({ view, wizard, target }: Casting): Offer {
  const { specialLevel } = view.ruleset.wizards;
  const useless = target.boss ? 'not on a boss' : 'no use on it';
  const obstacle = view.specialAvailable ? useless : 'already used';
  return {
    label: 'Special skill',
    detail: `exposes it to ${wizard.id}`,
    about: `The target becomes vulnerable to ${wizard.id} until the battle ends. Once a battle, for the whole party.`,
    command: 'special',
    action: { type: 'special', wizard: wizard.id, target: target.id },
    refusal: wizard.level < specialLevel ? `needs level ${specialLevel}` : obstacle,
  };
}

export function wizardOffers(casting: Casting): Offer[] {
  const { ruleset, rules } = casting.view;
  return [
    ...ruleset.spellsOf(casting.wizard.id).map((spell, index) => spellOffer(casting, spell, index)),
    ...(ruleset.battles[rules].wizards === 'one' ? [swapOffer(casting)] : []),
    ...checkOffers(casting),
    specialOffer(casting),
  ];
}
