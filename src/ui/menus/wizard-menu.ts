import { idIn } from '../../content/forms';
import type { Action } from '../../core/actions';
import { isExpected, spellsKnown } from '../../game/books';
import type { Shown } from '../../game/shown';
import type { BattleView, MonsterView, WizardView } from '../../game/views';
import { depthOf, familyName, living, spellSpan, unitSpan } from '../text/names';
import { castsText, reactionsOnEntry, riskFor } from '../text/odds';
import { outcomeOf } from '../text/outcome';
import { capital, listOf } from '../text/phrases';
import { reactionRule, spellAbout, spellRule } from '../text/rules';
import { findStatus } from '../text/rules/statuses';
import { swapKeepsTurn, swapRule } from '../text/rules/swap';
import { EXPECTED_SIGN, expectedPrice, expectedSpells } from '../text/rumours';
import { joined, span, type Text } from '../widgets/text';
import type { Offer } from './entry';
import { obstacle } from './obstacle';

/** The wizard who acts, and the monster that is aimed at. */
interface Casting {
  view: Shown<BattleView>;
  wizard: WizardView;
  target: MonsterView;
}

const SPELL_COMMANDS = ['spell-1', 'spell-2', 'spell-3'] as const;

function spellOffer({ view, wizard, target }: Casting, key: string, index: number): Offer {
  const { ruleset } = view;
  const spell = ruleset.spell(key);
  const { needsLevel, cost } = spell;
  const known = wizard.level >= needsLevel;
  const spent = cost && wizard.slots[cost.slot] === 0;
  const supply = cost ? 'Its slots refill each battle.' : 'It never runs out.';
  const rule = ruleset.battles[view.rules].marks
    ? spellAbout(ruleset, key, depthOf(view))
    : spellRule(ruleset, key, depthOf(view), false);
  const price = isExpected(wizard, key) ? expectedPrice({ ruleset, depth: depthOf(view) }) : '';
  return {
    name: ruleset.spell(idIn(key)).name,
    label: joined([
      [spellSpan(spell), price && EXPECTED_SIGN],
      known && cost ? castsText(ruleset, wizard, cost.slot) : '',
    ]),
    command: SPELL_COMMANDS[index],
    isSpell: true,
    about: `${price}${rule} ${supply}`,
    action: { type: 'cast', wizard: wizard.id, spell: index + 1, target: target.id },
    refusal: !known
      ? `needs level ${needsLevel}`
      : spent
        ? 'no slot left'
        : obstacle(view, [wizard], 'slots'),
    ifLegal: (action) => ({ detail: joined(outcomeOf(view, action), ', ') }),
  };
}

/** What a reaction would do to the monsters that a swap sets it off on. */
function entranceRule(view: Shown<BattleView>, { id }: WizardView, reaction: string): string {
  const { ruleset } = view;
  const unstoppable = living(view.monsters)
    .filter(({ mark }) => ruleset.reactionBetween(mark, id) === reaction)
    .every(
      (it) =>
        it.boss ||
        ruleset.monster(it.kind).captain ||
        findStatus(ruleset, [it], ({ prevents }) => prevents?.includes('stalling')),
    );
  const rule = reactionRule(ruleset, reaction, depthOf(view), unstoppable);
  return `Sets off ${ruleset.reaction(reaction).name}. ${rule}`;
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
  const favoured = living(view.monsters).some(({ vulnerability }) => vulnerability === id);
  const spells = spellsKnown(ruleset, wizard).filter(({ cost }) => !cost || slots[cost.slot] > 0);
  const free = type === 'swap' && swapKeepsTurn(ruleset) && spells.find(({ cost }) => !cost);
  const expected = expectedSpells(ruleset, wizard);
  const about = [
    ...(expected.length > 0 ? [`Expected: ${listOf(expected)}.`] : []),
    ...reactions.map((it) => entranceRule(view, wizard, it)),
    ...(favoured ? [`A monster here fears ${id}.`] : []),
    `Can cast ${listOf(spells.map(({ name }) => name))}${free && spells.length > 1 ? `, but this round only ${free.name}` : ''}.`,
  ];
  const clauses = (action: Action): Text[] => [
    ...riskFor(view, id, action),
    ...(type === 'swap' ? outcomeOf(view, action) : []),
    favoured ? span('is feared', 'good') : '',
    ruleset.grounds[view.ground].favours === id ? span('on good ground', 'good') : '',
    ...expected.map((name) => span(`${name} expected`, 'warn')),
    span(`level ${level}`, 'dim'),
  ];
  return {
    name: id,
    label: [unitSpan(view, id), ` ${hp}/${maxHp}`],
    action: { type, wizard: id },
    refusal: hp <= 0 ? 'has fallen' : 'not now',
    ifLegal: (action) => ({ detail: joined(clauses(action), ', '), about: about.join(' ') }),
  };
}

function swapOffer({ view, wizard }: Casting): Offer {
  const bench = view.wizards.filter(({ id }) => id !== wizard.id);
  const reacts = bench.some((other) => reactionsOnEntry(view, other).length > 0);
  const gains = [
    ...(reacts ? [span('sets off a reaction', 'magic')] : []),
    ...(swapKeepsTurn(view.ruleset) ? ['keeps the turn'] : []),
  ];
  const nobody = bench.length > 0 ? 'the others have fallen' : 'no other wizard';
  return {
    label: 'Swap',
    command: 'swap',
    about: view.ruleset.battles[view.rules].marks
      ? capital(swapRule(view.ruleset))
      : "Another wizard takes the field, and this turn's attacks.",
    detail: gains.length > 0 ? joined(gains, ', ') : undefined,
    choices: bench.map((other) => fieldOffer(view, other, 'swap')),
    refusal: living(bench).length > 0 ? obstacle(view, [wizard], 'leaving') : nobody,
  };
}

function checkOffers({ view, wizard, target }: Casting): Offer[] {
  const aim = { wizard: wizard.id, target: target.id };
  const family = familyName(target.family);
  const full: Offer = {
    label: 'Check',
    detail: `learn about ${family}`,
    about: `Learn what all ${family} fear and resist, for the rest of the run. What they fear does double damage, but only once it is known.`,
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
  const refusal = view.specialAvailable ? useless : 'already used';
  const fears = target.vulnerability === wizard.id || target.exposedTo.includes(wizard.id);
  const rule = fears ? 'already, so this would do nothing' : 'until the battle ends';
  return {
    label: 'Special skill',
    detail: fears ? span('would do nothing', 'warn') : `makes it fear ${wizard.id}`,
    about: `The target fears ${wizard.id} ${rule}. Once a battle, for the whole party.`,
    command: 'special',
    action: { type: 'special', wizard: wizard.id, target: target.id },
    refusal: wizard.level < specialLevel ? `needs level ${specialLevel}` : refusal,
  };
}

export function wizardOffers(casting: Casting): Offer[] {
  const { ruleset, rules } = casting.view;
  const { id, spells } = casting.wizard;
  return [
    ...(spells ?? ruleset.firstSpells(id)).map((key, index) => spellOffer(casting, key, index)),
    ...(ruleset.battles[rules].wizards === 'one' ? [swapOffer(casting)] : []),
    ...checkOffers(casting),
    specialOffer(casting),
  ];
}
