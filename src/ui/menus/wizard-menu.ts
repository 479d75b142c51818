import { type Spell, levelOf } from '../../content/schema/entries';
import type { Action, ActionOf } from '../../core/actions';
import type { Shown } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { BattleView, MonsterView, WizardView } from '../../game/views';
import { damageOf, extrasOf, leavesMark } from '../text/rules/abilities';
import { hindrance, markRule } from '../text/rules/statuses';
import { type Text, span } from '../widgets/text';
import { depthOf, familyName, spellSpan, unitSpan } from '../text/names';
import { oddsText, riskFor } from '../text/odds';
import { listOf } from '../text/phrases';
import { reactionRule } from '../text/rules';
import { type Entry, offer, submenu } from './entry';

/** Who acts, and at whom. */
export interface Turn {
  frame: Frame;
  view: Shown<BattleView>;
  wizard: WizardView;
  target: MonsterView;
}

const SPELL_COMMANDS = ['spell-1', 'spell-2', 'spell-3'] as const;

/** `cast` is the action, if it is legal. */
function spellAbout({ view, target }: Turn, spell: Spell, cast: Action | undefined): string {
  const { ruleset } = view;
  const { element, cost } = spell;
  const reaction = ruleset.reactionBetween(target.mark, element);
  const marks =
    ruleset.battles[view.rules].marks &&
    (leavesMark(spell) || (cast && view.odds.preview(cast)?.marks));
  const sequel = reaction
    ? ` Sets off ${ruleset.reaction(reaction).name}.`
    : marks
      ? ` Leaves it ${ruleset.marks[element].name}. ${markRule(ruleset, element)}`
      : '';
  return `Level ${levelOf(spell)} spell: ${damageOf(spell, ` ${element} damage`)}, ${cost ? 'from a slot that refills each battle' : 'as often as you like'}.${extrasOf(ruleset, spell, depthOf(view))}${sequel}`;
}

function spellEntry(turn: Turn, spell: Spell, index: number): Entry {
  const { frame, view, wizard, target } = turn;
  const { name, needsLevel, cost } = spell;
  const place = (index + 1) as ActionOf<'cast'>['spell'];
  const action: Action = { type: 'cast', wizard: wizard.id, spell: place, target: target.id };
  const known = wizard.level >= needsLevel;
  const left = cost ? wizard.slots[cost.slot] : 0;
  const spent = cost ? Math.max(0, view.ruleset.wizards.slots[cost.slot].casts - left) : 0;
  const pips = known && cost ? ` ${'●'.repeat(left)}${'○'.repeat(spent)}` : '';
  const reason = !known
    ? `needs level ${needsLevel}`
    : left === 0
      ? 'no slot left'
      : hindrance(view.ruleset, [wizard], 'slots');
  const label = [spellSpan(spell), span(pips, 'magic')];
  const entry = offer(
    frame,
    { name, label, command: SPELL_COMMANDS[index], isSpell: true, action },
    reason,
  );
  return {
    ...entry,
    about: spellAbout(turn, spell, entry.action),
    detail: entry.action && oddsText(view, action),
  };
}

/** The reactions that a wizard would set off by taking the field. */
function reactionsOnEntry(view: Shown<BattleView>, wizard: WizardView): string[] {
  if (!view.ruleset.battles[view.rules].marks) return [];
  const ids = view.monsters.flatMap(({ hp, mark }) =>
    hp > 0 ? (view.ruleset.reactionBetween(mark, wizard.id) ?? []) : [],
  );
  return [...new Set(ids)];
}

/** A wizard who might take the field. */
export function fieldEntry(
  frame: Frame,
  view: Shown<BattleView>,
  wizard: WizardView,
  type: 'deploy' | 'swap',
): Entry {
  const { id, level, hp, maxHp } = wizard;
  const action: Action = { type, wizard: id };
  const entry = offer(
    frame,
    { name: id, label: [unitSpan(view, id), ` L${level} ${hp}/${maxHp}`], action },
    hp <= 0 ? 'has fallen' : 'not now',
  );
  if (entry.disabled) return entry;
  const reactions = type === 'swap' ? reactionsOnEntry(view, wizard) : [];
  const favoured = view.monsters.some((monster) => monster.hp > 0 && monster.vulnerability === id);
  const [reaction] = reactions;
  const risk = riskFor(view, id, action);
  const boon: Text = reaction
    ? span(`${view.ruleset.reaction(reaction).name} `, 'magic')
    : favoured
      ? span('x2 ', 'good')
      : '';
  const spells = view.ruleset
    .spellsOf(id)
    .filter(
      ({ needsLevel, cost }) => level >= needsLevel && (!cost || wizard.slots[cost.slot] > 0),
    );
  const about = [
    ...reactions.map(
      (other) =>
        `Sets off ${view.ruleset.reaction(other).name}. ${reactionRule(view.ruleset, other, depthOf(view))}`,
    ),
    ...(favoured ? [`A monster here is weak to ${id}.`] : []),
    `Can cast ${listOf(spells.map(({ name }) => name))}.`,
  ];
  return { ...entry, detail: [boon, risk], about: about.join(' ') };
}

function swapEntry({ frame, view, wizard }: Turn): Entry {
  const bench = view.wizards.filter(({ id }) => id !== wizard.id);
  const choices = bench.map((other) => fieldEntry(frame, view, other, 'swap'));
  const reacts = bench.some((other) => other.hp > 0 && reactionsOnEntry(view, other).length > 0);
  const about = view.ruleset.battles[view.rules].marks
    ? 'Another wizard takes the field, and sets off a reaction on every monster that bears another mark.'
    : "Another wizard takes the field, and this turn's attacks.";
  return submenu(
    {
      name: 'swap',
      label: 'Swap',
      command: 'swap',
      about,
      detail: reacts ? span('sets off a reaction', 'magic') : undefined,
    },
    choices,
    bench.some(({ hp }) => hp > 0)
      ? hindrance(view.ruleset, [wizard], 'leaving')
      : bench.length > 0
        ? 'the others have fallen'
        : 'no other wizard',
  );
}

function checkEntries({ frame, view, wizard, target }: Turn): Entry[] {
  const aim = { wizard: wizard.id, target: target.id };
  const family = familyName(target.family);
  if (view.ruleset.battles[view.rules].fullChecks) {
    const about = `Learn what all ${family} are weak to, and resist, for the rest of the run. A weakness doubles damage only once it is known.`;
    return [
      offer(
        frame,
        {
          name: 'check',
          label: 'Check',
          detail: `learn about ${family}`,
          about,
          command: 'check-vulnerability',
          action: { type: 'check', ...aim },
        },
        'already known',
      ),
    ];
  }
  return (['vulnerability', 'resistance'] as const).map((fact) =>
    offer(
      frame,
      {
        name: `check ${fact}`,
        label: `Check ${fact}`,
        about: `Learn which element does ${fact === 'vulnerability' ? 'double' : 'half'} damage to all ${family}, for the rest of the run.`,
        command: `check-${fact}`,
        action: { type: `check-${fact}`, ...aim },
      },
      'already known',
    ),
  );
}

function specialEntry({ frame, view, wizard, target }: Turn): Entry {
  const { specialLevel } = view.ruleset.wizards;
  const reason =
    wizard.level < specialLevel
      ? `needs level ${specialLevel}`
      : !view.specialAvailable
        ? 'already used'
        : target.boss
          ? 'not on a boss'
          : 'no use on it';
  return offer(
    frame,
    {
      name: 'special skill',
      label: 'Special skill',
      detail: `exposes it to ${wizard.id}`,
      about: `The target becomes vulnerable to ${wizard.id} until the battle ends. Once a battle, for the whole party.`,
      command: 'special',
      action: { type: 'special', wizard: wizard.id, target: target.id },
    },
    reason,
  );
}

export function wizardEntries(turn: Turn): Entry[] {
  return [
    ...turn.view.ruleset
      .spellsOf(turn.wizard.id)
      .map((spell, index) => spellEntry(turn, spell, index)),
    ...(turn.view.ruleset.battles[turn.view.rules].wizards === 'one' ? [swapEntry(turn)] : []),
    ...checkEntries(turn),
    specialEntry(turn),
  ];
}
