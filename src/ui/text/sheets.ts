import { TRACKS } from '../../content/growth';
import { STAMINA_COST } from '../../content/heroes';
import { MARKS } from '../../content/reactions';
import { perkOf, relicOf } from '../../content/relics';
import { SPECIAL_LEVEL, SPELLS } from '../../content/spells';
import type { Die } from '../../core/dice';
import { SPELL_LEVELS, type SpellLevel } from '../../core/elements';
import type { EventOf } from '../../core/events';
import type { BattleView, DuellistView, PartyView, View, WizardView } from '../../game/views';
import { staminaCost } from '../../systems/formulas';
import { type Text, span } from '../widgets/text';
import { conditionLines } from './conditions';
import { isElement, spellName } from './names';
import { count, range } from './phrases';
import { relicRule } from './rules';

/** "d12 7, d10 3, d8 5". */
export const diceText = (dice: readonly Die[]): string =>
  dice.map(({ sides, value }) => `d${sides} ${value}`).join(', ');

function growth({
  level,
  progress,
  needed,
}: Pick<WizardView, 'level' | 'progress' | 'needed'>): string {
  if (needed === null) return `Level ${level}, the highest.`;
  if (needed > 1) return `Level ${level}, with ${progress} of ${needed} experience for the next.`;
  return progress > 0 ? `Level ${level}, halfway to the next.` : `Level ${level}.`;
}

export function duellistSheet({ health, stamina, strength, agility, dice }: DuellistView): Text[] {
  return [
    `Health ${health}. Stamina ${stamina}.`,
    `Strength ${strength}: attacks with ${strength} + d20, for ${STAMINA_COST.attack} stamina.`,
    `Agility ${agility}: blocks with ${agility} + d20, for ${STAMINA_COST.defend} stamina.`,
    ...(dice.length > 0 ? [span(`Rolled ${diceText(dice)}.`, 'dim')] : []),
  ];
}

export function relicLines({ relics, depth }: PartyView): Text[] {
  return relics.map((id) => [span(relicOf(id).name, 'magic'), `: ${relicRule(id, depth)}`]);
}

export function heroSheet(view: PartyView): Text[] {
  const { hero, relics } = view;
  return [
    growth(hero),
    `Health ${hero.hp}/${hero.maxHp}. Stamina ${hero.stamina}/${hero.maxStamina}.`,
    `Strength ${hero.strength}: attacks with ${hero.strength} + d20, for ${staminaCost('attack', relics)} stamina.`,
    `Agility ${hero.agility}: blocks with ${hero.agility} + d20, for ${staminaCost('defend', relics)} stamina.`,
    ...conditionLines(hero.statuses),
    ...(relics.length > 0 ? ['', span('Relics', 'heading'), ...relicLines(view)] : []),
  ];
}

function spellLine(view: BattleView | PartyView, wizard: WizardView, level: SpellLevel): Text {
  const { damage, needsLevel, casts } = SPELLS[level];
  const name = spellName(wizard.id, level);
  if (wizard.level < needsLevel)
    return span(`${name}: ${range(damage)}, from level ${needsLevel}.`, 'dim');
  if (level === 1 || casts === null) return [span(name, wizard.id), `: ${range(damage)}, at will.`];
  const full = Math.max(0, casts + perkOf('relics' in view ? view.relics : [], 'extraSlots'));
  const left =
    'monsters' in view
      ? `${count(wizard.slots[level], 'cast')} left`
      : `${count(full, 'cast')} a battle`;
  const mark = view.mode === 'descent' ? ` Leaves it ${MARKS[wizard.id].name}.` : '';
  return [span(name, wizard.id), `: ${range(damage)}, ${left}.${mark}`];
}

export function wizardSheet(view: BattleView | PartyView, wizard: WizardView): Text[] {
  const special = `makes one monster vulnerable to ${wizard.id}`;
  return [
    growth(wizard),
    wizard.hp > 0
      ? `HP ${wizard.hp}/${wizard.maxHp}.`
      : span(`Fallen (0/${wizard.maxHp}).`, 'danger'),
    ...conditionLines(wizard.statuses),
    span('Spell book', 'heading'),
    ...SPELL_LEVELS.map((level) => spellLine(view, wizard, level)),
    wizard.level >= SPECIAL_LEVEL
      ? `Special skill: ${special}, once a battle for the party.`
      : span(`Special skill: ${special}, from level ${SPECIAL_LEVEL}.`, 'dim'),
  ];
}

/** What a new level brings. */
export function levelUpLines(
  { unit, level, maxHp, spell }: EventOf<'level-up'>,
  view: View,
): Text[] {
  if (!isElement(unit)) {
    const { strength, agility } =
      (view.mode === 'descent' && TRACKS['descent-hero'][level - 1]) || {};
    return [
      `Maximum health ${maxHp}.`,
      ...(strength ? [`Strength +${strength}.`] : []),
      ...(agility ? [`Agility +${agility}.`] : []),
    ];
  }
  return [
    `Maximum HP ${maxHp}.`,
    ...(spell
      ? [['Learns ', span(spellName(unit, spell), unit), ` (${range(SPELLS[spell].damage)}).`]]
      : []),
    ...(level === SPECIAL_LEVEL ? ['Learns the special skill.'] : []),
  ];
}
