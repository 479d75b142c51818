import type { Ruleset } from '../../content/ruleset';
import type { Spell } from '../../content/schema/entries';
import type { Die } from '../../core/dice';
import type { Element } from '../../core/elements';
import type { EventOf } from '../../core/events';
import type { HeroStats } from '../../core/modes';
import { spellsOf } from '../../game/books';
import type { Shown } from '../../game/shown';
import type {
  AnyDuelView,
  BattleView,
  DuellistView,
  PartyView,
  WizardView,
} from '../../game/views';
import { span, type Text } from '../widgets/text';
import { describeMonster } from './monsters';
import { depthOf, isElement, spellSpan, type Member } from './names';
import { capital, count } from './phrases';
import { relicRule } from './rules';
import { damageOf, dieOf, extrasOf, leavesMark, type HeroMoveId } from './rules/abilities';
import { statusLines } from './rules/statuses';

/** "d12 7, d10 3, d8 5". */
export const diceText = (dice: readonly Die[]): string =>
  dice.map(({ sides, value }) => `d${sides} ${value}`).join(', ');

function levelLine({ level, progress, needed }: Member): string {
  if (needed === null) return `Level ${level}, the highest.`;
  if (needed > 1) return `Level ${level}, with ${progress} of ${needed} experience for the next.`;
  return progress > 0 ? `Level ${level}, halfway to the next.` : `Level ${level}.`;
}

function moveLines(
  view: Shown<AnyDuelView | PartyView>,
  hero: HeroStats,
  cost: (move: HeroMoveId) => number,
): string[] {
  const { ruleset } = view;
  const line = (id: HeroMoveId, verb: string): string => {
    const move = ruleset.heroes.moves[id];
    const base = hero[move.plus];
    return `${capital(move.plus)} ${base}: ${verb} with ${base} + ${dieOf(ruleset, id)}, for ${cost(id)} stamina.${extrasOf(ruleset, move, depthOf(view))}`;
  };
  return [line('attack', 'attacks'), line('defend', 'blocks')];
}

export function duellistSheet(view: Shown<AnyDuelView>, hero: DuellistView): Text[] {
  return [
    `Health ${hero.health}. Stamina ${hero.stamina}.`,
    ...moveLines(view, hero, (move) => view.ruleset.heroes.moves[move].cost.stamina),
    ...(hero.dice.length > 0 ? [span(`Rolled ${diceText(hero.dice)}.`, 'dim')] : []),
  ];
}

export function relicLines({ ruleset, relics, depth }: Shown<PartyView>): Text[] {
  return relics.map((id) => [
    span(ruleset.relic(id).name, 'magic'),
    `: ${relicRule(ruleset, id, depth)}`,
  ]);
}

function heroSheet(view: Shown<PartyView>): Text[] {
  const { hero, relics } = view;
  return [
    levelLine(hero),
    `Health ${hero.hp}/${hero.maxHp}. Stamina ${hero.stamina}/${hero.maxStamina}.`,
    ...moveLines(view, hero, (move) => view.odds.cost(move).stamina),
    ...statusLines(view.ruleset, hero, view.depth),
    ...(relics.length > 0 ? ['', span('Relics', 'heading'), ...relicLines(view)] : []),
  ];
}

function spellLine(view: Shown<BattleView | PartyView>, wizard: WizardView, spell: Spell): Text {
  const { ruleset, odds } = view;
  const { name, needsLevel, cost } = spell;
  const extras = extrasOf(ruleset, spell, depthOf(view));
  const damage = damageOf(spell);
  if (wizard.level < needsLevel)
    return span(`${name}: ${damage}, from level ${needsLevel}.${extras}`, 'dim');
  const casts = !cost
    ? 'at will'
    : 'monsters' in view
      ? `${count(wizard.slots[cost.slot], 'cast')} left`
      : `${count(odds.slots(wizard.id)[cost.slot], 'cast')} a battle`;
  const marks = view.mode === 'descent' && leavesMark(spell);
  const mark = marks ? ` Leaves it ${ruleset.marks[wizard.id].name}.` : '';
  return [spellSpan(spell), `: ${damage}, ${casts}.${mark}${extras}`];
}

/** The spells that a wizard learns on reaching a level. */
export const spellsGained = (ruleset: Ruleset, wizard: Element, level: number): Spell[] =>
  spellsOf(ruleset, { id: wizard }).filter(({ needsLevel }) => needsLevel === level);

function wizardSheet(view: Shown<BattleView | PartyView>, wizard: WizardView): Text[] {
  const { ruleset } = view;
  const { specialLevel } = ruleset.wizards;
  const special = `makes one monster vulnerable to ${wizard.id}`;
  return [
    levelLine(wizard),
    wizard.hp > 0
      ? `HP ${wizard.hp}/${wizard.maxHp}.`
      : span(`Fallen (0/${wizard.maxHp}).`, 'danger'),
    ...statusLines(ruleset, wizard, depthOf(view)),
    span('Spell book', 'heading'),
    ...spellsOf(ruleset, wizard).map((spell) => spellLine(view, wizard, spell)),
    wizard.level >= specialLevel
      ? `Special skill: ${special}, once a battle for the party.`
      : span(`Special skill: ${special}, from level ${specialLevel}.`, 'dim'),
  ];
}

/** All there is to know about a monster, a wizard or the hero. */
export function sheetOf(view: Shown<BattleView | PartyView>, id: string): Text[] {
  const monster = 'monsters' in view && view.monsters.find((it) => it.id === id);
  if (monster) return describeMonster(view, monster);
  const wizard = view.wizards.find((it) => it.id === id);
  if (wizard) return wizardSheet(view, wizard);
  return view.mode === 'descent' ? heroSheet(view) : [];
}

/** What a new level brings. */
export function levelUpLines(
  { unit, level, maxHp }: EventOf<'level-up'>,
  { ruleset, mode }: Shown,
): Text[] {
  if (!isElement(unit)) {
    const { strength, agility } =
      (mode === 'descent' && ruleset.tracks['descent-hero'][level - 1]) || {};
    return [
      `Maximum health ${maxHp}.`,
      ...(strength ? [`Strength +${strength}.`] : []),
      ...(agility ? [`Agility +${agility}.`] : []),
    ];
  }
  return [
    `Maximum HP ${maxHp}.`,
    ...spellsGained(ruleset, unit, level).map((spell) => [
      'Learns ',
      spellSpan(spell),
      ` (${damageOf(spell)}).`,
    ]),
    ...(level === ruleset.wizards.specialLevel ? ['Learns the special skill.'] : []),
  ];
}
