import { BATTLE_RULES } from '../../../content/battle-rules';
import { CAMPAIGN_BATTLES, CAMPAIGN_MONSTERS } from '../../../content/campaign';
import { TRACKS } from '../../../content/growth';
import {
  HERO_DICE,
  HERO_HEALTH,
  HERO_STAMINA,
  REST_DICE,
  STAMINA_COST,
  STOCK_HERO,
} from '../../../content/heroes';
import { monsterKind } from '../../../content/monsters';
import { SPECIAL_LEVEL, SPELLS } from '../../../content/spells';
import { ELEMENTS, SPELL_LEVELS } from '../../../core/elements';
import { span } from '../../widgets/text';
import { joined, listOf, range } from '../phrases';
import { type Topic, defined, topic } from './topic';

const diceList = (dice: readonly number[]): string => listOf(dice.map((sides) => `a d${sides}`));

export const duelTopic = (): Topic =>
  topic(
    'duel',
    'The Duel',
    `Two heroes start with ${HERO_HEALTH} health and ${HERO_STAMINA} stamina. Each round both choose in secret, and both moves happen at once.`,
    [
      defined(
        'Attack',
        `strength + d20, for ${STAMINA_COST.attack} stamina. The damage is that, less the other's block.`,
      ),
      defined(
        'Defend',
        `blocks agility + d20, for ${STAMINA_COST.defend} stamina, even if nobody attacks. A block that equals or beats the attack is a dodge.`,
      ),
      defined(
        'Rest',
        `happens in place of a move that you cannot pay for. Roll ${diceList(REST_DICE)}: the highest adds to health, and the other two to stamina.`,
      ),
    ],
    [
      defined(
        'Knockout',
        `ends when a round leaves a hero at 0 health or less, or after ${BATTLE_RULES.knockout.roundLimit} rounds.`,
      ),
      defined('Classic', `ends after ${BATTLE_RULES.classic.roundLimit} rounds.`),
      'The higher health wins, and equal health is a draw. Health and stamina have no cap.',
    ],
    `To make a hero, roll ${diceList(HERO_DICE)}: the highest is strength, and the other two add up to agility. Or give both numbers, or take the stock hero (${STOCK_HERO.strength} and ${STOCK_HERO.agility}).`,
  );

export const campaignTopic = (): Topic =>
  topic(
    'campaign',
    'The Campaign',
    `Win ${CAMPAIGN_BATTLES.length - 1} battles, and then beat the boss. You start with the fire wizard, and the other three join in the next three battles.`,
    'Deploy one wizard. Each turn you take one action, and then every monster attacks that wizard.',
    [
      defined(
        'Cast',
        'one spell at one monster. Double damage if it is vulnerable, and half if it resists, whether or not you know.',
      ),
      defined('Swap', "another wizard takes the field, and this turn's attacks."),
      defined(
        'Check',
        'learn the vulnerability, or the resistance, of all monsters of that level.',
      ),
      defined(
        'Special skill',
        `from level ${SPECIAL_LEVEL}, once a battle: one monster becomes vulnerable to the caster's element. Not the boss.`,
      ),
      defined('Skip', 'do nothing.'),
      defined('Forfeit', 'end the run as a loss.'),
    ],
    'When a wizard falls, revive them (once a battle) or deploy another. Neither takes a turn. If you can do neither, the run is lost. Whoever ends a battle on the field keeps their wounds, and all others heal.',
    'Only the wizard who lands a kill gains from it. All four fight the boss together, one acting each turn, so train the party evenly.',
    [
      ...Object.entries(CAMPAIGN_MONSTERS).map(([level, { kind, hp, slash, experience }]) =>
        defined(
          monsterKind(kind).name,
          `level ${level}, ${hp} HP, slashes for ${range(slash)}${experience ? `, worth ${experience < 1 ? 'half a' : 'a whole'} level` : ''}.`,
        ),
      ),
      defined(
        'Wizard HP by level',
        `${TRACKS['campaign-wizard'].map(({ maxHp }) => maxHp).join(', ')}.`,
      ),
    ],
  );

export const spellsTopic = (): Topic =>
  topic(
    'spells',
    'Spells',
    'Each wizard has three spells of their own element. Slots refill for every battle, and spells ignore armour.',
    ...SPELL_LEVELS.map((level) => {
      const { damage, needsLevel, casts, names } = SPELLS[level];
      return [
        defined(
          `Level ${level}`,
          `${range(damage)} damage, from wizard level ${needsLevel}, ${casts === null ? 'at will' : `${casts} casts a battle`}.`,
        ),
        [
          joined(
            ELEMENTS.map((name) => span(`${names[name]} (${name})`, name)),
            ', ',
          ),
          '.',
        ],
      ];
    }),
  );
