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
  View,
  WizardView,
} from '../../game/views';
import { joined, span, type Text } from '../widgets/text';
import { describeMonster } from './monsters';
import { depthOf, isElement, spellSpan, type Member } from './names';
import { capital, count, indefinite } from './phrases';
import { classRule, costText, relicRule, spellRule, techniqueRule } from './rules';
import { damageOf, dieOf, extrasOf, type HeroMoveId } from './rules/abilities';
import { statusLines } from './rules/statuses';

/** "d12 7, d10 3, d8 5". */
export const diceText = (dice: readonly Die[]): string =>
  dice.map(({ sides, value }) => `d${sides} ${value}`).join(', ');

export function levelLine({ level, progress, needed }: Member): string {
  if (needed === null) return `Level ${level}, the highest.`;
  if (needed > 1) return `Level ${level}, with ${progress} of ${needed} experience for the next.`;
  return progress > 0 ? `Level ${level}, halfway to the next.` : `Level ${level}.`;
}

/** How far the party is from the next level that it can give out, where it gives them out. */
export function renownLines({ renown }: PartyView): string[] {
  if (!renown) return [];
  if (renown.needed === null) return ['Every level has been given out.'];
  return [`Next level to give out: ${renown.progress} of ${renown.needed} experience.`];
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

/** "Riposte (4 stamina): Blocks the target's blow and gains 7 riposte." */
const entryLine = (name: Text, notes: string, rule: string): Text => [
  name,
  notes && span(` (${notes})`, 'dim'),
  `: ${rule}`,
];

export function relicLines({ ruleset, relics, counters, depth }: Shown<PartyView>): Text[] {
  return relics.map((id) => {
    const { name, rarity, triggers = [] } = ruleset.relic(id);
    const every = triggers.find((trigger) => trigger.every)?.every;
    const notes = [rarity, every && `at ${counters?.[id] ?? 0} of ${every}`].filter(Boolean);
    return entryLine(span(name, 'magic'), notes.join(', '), relicRule(ruleset, id, depth));
  });
}

/** The hero's numbers, plain moves and class. */
export function heroLines(view: Shown<PartyView>): Text[] {
  const { ruleset, hero, depth } = view;
  const ofClass = (id: string): Text =>
    entryLine(span(ruleset.heroClass(id).name, 'hero'), '', classRule(ruleset, id, depth));
  return [
    `Health ${hero.hp}/${hero.maxHp}. Stamina ${hero.stamina}/${hero.maxStamina}.`,
    ...moveLines(view, hero, (move) => view.odds.cost(move).stamina),
    ...(hero.class ? [ofClass(hero.class)] : []),
    ...(hero.edge
      ? [['The blade has ', span(`${indefinite(hero.edge)} edge`, hero.edge), '.']]
      : []),
  ];
}

export function techniqueLines({ ruleset, hero, odds, depth }: Shown<PartyView>): Text[] {
  return (hero.techniques ?? []).map((key) =>
    entryLine(
      span(ruleset.move(key).name, 'hero'),
      costText(odds.cost(key)),
      techniqueRule(ruleset, key, depth),
    ),
  );
}

const headed = (title: string, lines: Text[]): Text[] =>
  lines.length > 0 ? ['', span(title, 'heading'), ...lines] : [];

function heroSheet(view: Shown<PartyView>): Text[] {
  return [
    joined([levelLine(view.hero), ...renownLines(view)]),
    ...heroLines(view),
    ...statusLines(view.ruleset, view.hero, view.depth),
    ...headed('Techniques', techniqueLines(view)),
    ...headed('Relics', relicLines(view)),
  ];
}

function spellLine(view: Shown<BattleView | PartyView>, wizard: WizardView, key: string): Text {
  const { ruleset, odds } = view;
  const spell = ruleset.spell(key);
  const { name, needsLevel, cost } = spell;
  const rule = spellRule(ruleset, key, depthOf(view), view.mode === 'descent');
  if (wizard.level < needsLevel) return span(`${name} (from level ${needsLevel}): ${rule}`, 'dim');
  const casts = !cost
    ? 'at will'
    : 'monsters' in view
      ? `${count(wizard.slots[cost.slot], 'cast')} left`
      : `${count(odds.slots(wizard.id)[cost.slot], 'cast')} a battle`;
  return entryLine(spellSpan(spell), casts, rule);
}

/** What a wizard of a level adds to the roll of every spell. */
const powerAt = ({ ruleset, mode }: Shown<View | PartyView>, level: number): number =>
  (mode === 'descent' && ruleset.tracks['descent-wizard'][level - 1]?.power) || 0;

export function spellLines(view: Shown<BattleView | PartyView>, wizard: WizardView): Text[] {
  const keys = wizard.spells ?? view.ruleset.firstSpells(wizard.id);
  const power = powerAt(view, wizard.level);
  return [
    ...keys.map((key) => spellLine(view, wizard, key)),
    ...(power ? [`At this level, every spell does ${power} more damage.`] : []),
  ];
}

/** The spells that a wizard learns on reaching a level. */
export const spellsGained = (ruleset: Ruleset, wizard: Element, level: number): Spell[] =>
  spellsOf(ruleset, { id: wizard }).filter(({ needsLevel }) => needsLevel === level);

function wizardSheet(view: Shown<BattleView | PartyView>, wizard: WizardView): Text[] {
  const { ruleset } = view;
  const { specialLevel } = ruleset.wizards;
  const special = `makes one monster fear ${wizard.id}`;
  return [
    levelLine(wizard),
    wizard.hp > 0
      ? `HP ${wizard.hp}/${wizard.maxHp}.`
      : span(`Fallen (0/${wizard.maxHp}).`, 'danger'),
    ...statusLines(ruleset, wizard, depthOf(view)),
    span('Spell book', 'heading'),
    ...spellLines(view, wizard),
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
export function levelUpLines({ unit, level, maxHp }: EventOf<'level-up'>, view: Shown): Text[] {
  const { ruleset, mode } = view;
  if (!isElement(unit)) {
    const { strength, agility } =
      (mode === 'descent' && ruleset.tracks['descent-hero'][level - 1]) || {};
    return [
      `Maximum health ${maxHp}.`,
      ...(strength ? [`Strength +${strength}.`] : []),
      ...(agility ? [`Agility +${agility}.`] : []),
    ];
  }
  const power = powerAt(view, level) - powerAt(view, level - 1);
  return [
    `Maximum HP ${maxHp}.`,
    ...(power > 0 ? [`Spell damage +${power}.`] : []),
    ...spellsGained(ruleset, unit, level).map((spell) => [
      'Learns ',
      spellSpan(spell),
      ` (${damageOf(spell)}).`,
    ]),
    ...(level === ruleset.wizards.specialLevel ? ['Learns the special skill.'] : []),
  ];
}
