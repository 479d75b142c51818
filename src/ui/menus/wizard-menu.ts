import { BATTLE_RULES } from '../../content/battle-rules';
import { MARKS, reactionBetween, reactionOf } from '../../content/reactions';
import { SPECIAL_LEVEL, SPELLS } from '../../content/spells';
import type { Action } from '../../core/actions';
import { SPELL_LEVELS, type SpellLevel } from '../../core/elements';
import type { Frame } from '../../game/types';
import type { BattleView, MonsterView, WizardView } from '../../game/views';
import { type Text, span } from '../widgets/text';
import { markRule } from '../text/conditions';
import { type Entry, offer, submenu } from '../text/entry';
import { familyName, spellName, wizardSpan } from '../text/names';
import { oddsText, reactionName, riskFor } from '../text/odds';
import { listOf, range } from '../text/phrases';
import { reactionRule } from '../text/rules';

/** Who acts, and at whom. */
export interface Turn {
  frame: Frame;
  view: BattleView;
  wizard: WizardView;
  target: MonsterView;
}

function spellAbout({ view, wizard }: Turn, level: SpellLevel, action: Action): string {
  const { damage, casts } = SPELLS[level];
  const reaction = reactionName(view, action);
  const marks = level > 1 && BATTLE_RULES[view.rules].marks;
  return [
    `Level ${level} spell: ${range(damage)} ${wizard.id} damage, ${casts === null ? 'as often as you like' : 'from a slot that refills each battle'}.`,
    reaction
      ? `Sets off ${reaction}.`
      : marks
        ? `Leaves it ${MARKS[wizard.id].name}. ${markRule(wizard.id)}`
        : '',
  ]
    .join(' ')
    .trim();
}

function spellEntry(turn: Turn, level: SpellLevel): Entry {
  const { frame, view, wizard, target } = turn;
  const { needsLevel, casts } = SPELLS[level];
  const name = spellName(wizard.id, level);
  const action: Action = { type: 'cast', wizard: wizard.id, spell: level, target: target.id };
  const known = wizard.level >= needsLevel;
  const left = level === 1 ? 0 : wizard.slots[level];
  const pips =
    known && casts !== null ? ` ${'●'.repeat(left)}${'○'.repeat(Math.max(0, casts - left))}` : '';
  const reason = !known ? `needs level ${needsLevel}` : left === 0 ? 'no slot left' : 'silenced';
  const entry = offer(
    frame,
    {
      name,
      label: [span(name, wizard.id), span(pips, 'magic')],
      command: `spell-${level}`,
      action,
    },
    reason,
  );
  return {
    ...entry,
    about: spellAbout(turn, level, action),
    detail: entry.disabled ? undefined : oddsText(view, action),
  };
}

/** The reactions that a wizard would set off by taking the field. */
function reactionsOnEntry(view: BattleView, wizard: WizardView): string[] {
  if (!BATTLE_RULES[view.rules].marks) return [];
  const ids = view.monsters.flatMap(({ hp, mark }) =>
    hp > 0 ? (reactionBetween(mark, wizard.id) ?? []) : [],
  );
  return [...new Set(ids)];
}

/** A wizard who might take the field. */
export function fieldEntry(
  frame: Frame,
  view: BattleView,
  wizard: WizardView,
  type: 'deploy' | 'swap',
): Entry {
  const { id, level, hp, maxHp } = wizard;
  const action: Action = { type, wizard: id };
  const entry = offer(
    frame,
    { name: id, label: [wizardSpan(id), ` L${level} ${hp}/${maxHp}`], action },
    hp <= 0 ? 'has fallen' : 'not now',
  );
  if (entry.disabled) return entry;
  const reactions = type === 'swap' ? reactionsOnEntry(view, wizard) : [];
  const depth = view.mode === 'descent' ? view.depth : 0;
  const favoured = view.monsters.some((monster) => monster.hp > 0 && monster.vulnerability === id);
  const [reaction] = reactions;
  const risk = riskFor(view, id, action);
  const boon: Text = reaction
    ? span(`${reactionOf(reaction).name} `, 'magic')
    : favoured
      ? span('x2 ', 'good')
      : '';
  const spells = SPELL_LEVELS.filter(
    (spell) => level >= SPELLS[spell].needsLevel && (spell === 1 || wizard.slots[spell] > 0),
  );
  const about = [
    ...reactions.map(
      (other) => `Sets off ${reactionOf(other).name}. ${reactionRule(other, depth)}`,
    ),
    ...(favoured ? [`A monster here is weak to ${id}.`] : []),
    `Can cast ${listOf(spells.map((spell) => spellName(id, spell)))}.`,
  ];
  return { ...entry, detail: [boon, risk], about: about.join(' ') };
}

function swapEntry({ frame, view, wizard }: Turn): Entry {
  const bench = view.wizards.filter(({ id }) => id !== wizard.id);
  const choices = bench.map((other) => fieldEntry(frame, view, other, 'swap'));
  const reacts = bench.some((other) => other.hp > 0 && reactionsOnEntry(view, other).length > 0);
  const about = BATTLE_RULES[view.rules].marks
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
    wizard.statuses.snared
      ? 'snared'
      : bench.length > 0
        ? 'the others have fallen'
        : 'no other wizard',
  );
}

function checkEntries({ frame, view, wizard, target }: Turn): Entry[] {
  const aim = { wizard: wizard.id, target: target.id };
  const family = familyName(target.family);
  if (BATTLE_RULES[view.rules].fullChecks) {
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
  const reason =
    wizard.level < SPECIAL_LEVEL
      ? `needs level ${SPECIAL_LEVEL}`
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
    ...SPELL_LEVELS.map((level) => spellEntry(turn, level)),
    ...(BATTLE_RULES[turn.view.rules].wizards === 'one' ? [swapEntry(turn)] : []),
    ...checkEntries(turn),
    specialEntry(turn),
  ];
}
