import { BATTLE_RULES, RAGE_PERCENT } from '../../../content/battle-rules';
import { FLOORS, LAST_FLOOR } from '../../../content/floors';
import {
  FLEE_GOLD_PERCENT,
  FLEE_STAMINA,
  LAST_STAND_PERCENT,
  STAMINA_COST,
  STARTING_REVIVES,
  VICTORY_STAMINA,
} from '../../../content/heroes';
import { MARKS, REACTIONS } from '../../../content/reactions';
import { LANDMARKS } from '../../../content/sites';
import { SPECIAL_LEVEL } from '../../../content/spells';
import { STATUSES, WINDED_PERCENT } from '../../../content/statuses';
import { CORRIDOR_REACH, GROUND_BONUS_PERCENT, TERRAIN } from '../../../content/terrain';
import { TRAPS } from '../../../content/traps';
import { STATUS_IDS } from '../../../core/effects';
import { ELEMENTS } from '../../../core/elements';
import { keysOf } from '../../../core/lists';
import { span } from '../../widgets/text';
import { capital, count, listOf } from '../phrases';
import { groundRule, markRule, reactionRule, statusRule, trapRule } from '../rules';
import { LANDMARK_RULES } from '../things';
import { type Topic, defined, topic } from './topic';

const floorsWith = (what: 'captive' | 'boss'): string =>
  listOf(FLOORS.flatMap((floor, index) => (floor[what] ? [`${index + 1}`] : [])));

const onFloor = (depth: number): string =>
  `Amounts grow as you go down. These are for floor ${depth}.`;

export const descentTopic = (): Topic =>
  topic(
    'descent',
    'The Descent',
    `A hero and the wizards go down ${LAST_FLOOR} floors. The run ends when the hero falls, and is won when the last boss does.`,
    `You start with the fire wizard. The others are captives on floors ${floorsWith('captive')}. Bosses wait on floors ${floorsWith('boss')}. Every wizard you freed takes the field for the last one, and the fallen get up with ${LAST_STAND_PERCENT}% of their HP. Stairs go only down.`,
    `Wounds and stamina carry over, and waiting heals nothing. A victory restores ${VICTORY_STAMINA} stamina, and the whole party shares its experience. A fallen wizard stays down until a revive or a campfire. You start with ${count(STARTING_REVIVES, 'revive')}.`,
    'Monsters belong to families, whose weaknesses are dealt anew each run. One check tells both the vulnerability and the resistance. A vulnerability doubles damage only once it is known, but a resistance always halves it.',
    'Items are used once. Relics work by themselves for the rest of the run. Both say exactly what they do.',
  );

export const battlesTopic = (): Topic =>
  topic(
    'battles',
    'Descent battles',
    'Each round the monsters show their intents. The hero moves, then the wizard, and then the monsters do what they showed.',
    [
      defined(
        'Attack',
        `strength + d20, less the target's armour, for ${STAMINA_COST.attack} stamina.`,
      ),
      defined(
        'Defend',
        `takes agility + d20 off one monster's blow, at the hero or the wizard, for ${STAMINA_COST.defend} stamina. In the next round the hero is winded, and blocks ${WINDED_PERCENT}% less.`,
      ),
      defined(
        'Rest',
        "happens in place of a move that the hero cannot pay for. It restores stamina, and heals only this battle's wounds.",
      ),
    ],
    [
      defined('Cast', 'a spell ignores armour. From level 2 it leaves a mark.'),
      defined(
        'Swap',
        'another wizard takes the field, and sets off a reaction on every monster that bears another mark.',
      ),
      defined('Check', "learn a family's vulnerability and resistance."),
      defined(
        'Special skill',
        `from level ${SPECIAL_LEVEL}, once a battle: one monster becomes vulnerable to the caster's element.`,
      ),
    ],
    [
      defined('Items', 'the hero or the wizard can spend a move on one.'),
      defined(
        'Flee',
        `the monsters do what they showed, you lose ${FLEE_GOLD_PERCENT}% of your gold and ${FLEE_STAMINA} stamina, and those that survive heal. There is no fleeing from a boss.`,
      ),
      defined(
        'Rage',
        `after round ${BATTLE_RULES.pack.calmRounds} (later against a boss), blows grow by ${RAGE_PERCENT}% a round. A round in which you do no damage counts twice.`,
      ),
    ],
  );

export const reactionsTopic = (depth: number): Topic =>
  topic(
    'reactions',
    'Marks and reactions',
    "In the Descent, a spell of level 2 or 3 leaves its element's mark on a monster.",
    ELEMENTS.map((name) => [
      span(`${capital(MARKS[name].name)} (${name}): `, name),
      markRule(name),
    ]),
    `A spell of another element uses the mark up in a reaction. So does a wizard of another element who swaps in, on every marked monster at once. ${onFloor(depth)}`,
    Object.entries(REACTIONS).map(([id, { name, elements }]) =>
      defined(`${name} (${elements.join(' + ')})`, reactionRule(id, depth)),
    ),
  );

export const conditionsTopic = (): Topic =>
  topic(
    'conditions',
    'Conditions',
    "The number beside a condition is its strength, or the rounds that it has left. All end with the battle, and a wizard's end on leaving the field.",
    STATUS_IDS.map((id) => defined(capital(STATUSES[id].name), statusRule(id))),
  );

export const mapTopic = (depth: number): Topic =>
  topic(
    'map',
    'The map',
    'You are the @. Explore walks to what is unseen and picks things up. Descend walks to the stairs. Fight walks into the nearest pack, and the list of places takes you back to a campfire or a merchant. A walk stops for danger, and says why. Look describes any cell, and can travel there.',
    `A letter is a pack of monsters: asleep, wandering or hunting. Walk into one to fight, and catch it asleep for a free round. The battle is on the cell that is walked into. Its ground can add ${GROUND_BONUS_PERCENT}% to one element's spells, and in a corridor or doorway only ${CORRIDOR_REACH} monsters can act each round.`,
    Object.entries(TERRAIN).map(([cell, { name, ground }]) => [
      span(`${cell} `, 'key'),
      ground === 'stone' ? name : `${name}${groundRule(ground).replace(/^[^:]*/, '')}`,
    ]),
    [
      [span('! * & ? ', 'key'), 'items to pick up'],
      ...keysOf(LANDMARKS).map((kind) => [
        span(`${LANDMARKS[kind].glyph} `, 'key'),
        defined(LANDMARKS[kind].name, LANDMARK_RULES[kind]),
      ]),
    ],
    `A trap is always visible, springs once and never kills. ${onFloor(depth)}`,
    Object.entries(TRAPS).map(([id, { glyph, name }]) => [
      span(`${glyph} `, 'key'),
      defined(name, trapRule(id, depth)),
    ]),
  );
