import type { Ruleset } from '../../../content/ruleset';
import { levelOf, type Spell } from '../../../content/schema/entries';
import { joined, plainText, span, type Text } from '../../widgets/text';
import { count, diceList, range } from '../phrases';
import { damageOf, extrasOf, moveSum } from '../rules/abilities';
import { defined, topic, type Topic } from './topic';

export function duelTopic(ruleset: Ruleset): Topic {
  const { heroes, battles } = ruleset;
  const { attack, defend } = heroes.moves;
  return topic(
    'duel',
    'The Duel',
    `Two heroes start with ${heroes.health} health and ${heroes.stamina} stamina. Each round both choose in secret, and both moves happen at once.`,
    {
      [attack.name]: `${moveSum(ruleset, 'attack')}, for ${attack.cost.stamina} stamina. The damage is that, less the other's block.`,
      [defend.name]: `blocks ${moveSum(ruleset, 'defend')}, for ${defend.cost.stamina} stamina, even if nobody attacks. A block that equals or beats the attack is a dodge.`,
      Rest: `happens in place of a move that you cannot pay for. Roll ${diceList(heroes.restDice)}: the highest adds to health, and the other two to stamina.`,
    },
    [
      defined(
        'Knockout',
        `ends when a round leaves a hero at 0 health or less, or after ${battles.knockout.roundLimit} rounds.`,
      ),
      defined('Classic', `ends after ${battles.classic.roundLimit} rounds.`),
      'The higher health wins, and equal health is a draw. Health and stamina have no cap.',
    ],
    `To make a hero, roll ${diceList(heroes.dice)}: the highest is strength, and the other two add up to agility. Or give both numbers, or take the stock hero (${heroes.stock.strength} and ${heroes.stock.agility}).`,
  );
}

export function campaignTopic(ruleset: Ruleset): Topic {
  const { campaign, wizards, tracks } = ruleset;
  return topic(
    'campaign',
    'The Campaign',
    `Win ${campaign.battles.length - 1} battles, and then beat the boss. You start with the fire wizard, and the other three join in the next three battles.`,
    'Deploy one wizard. Each turn you take one action, and then every monster attacks that wizard.',
    {
      Cast: 'one spell at one monster. Double damage if it fears that element, and half if it resists, whether or not you know.',
      Swap: "another wizard takes the field, and this turn's attacks.",
      Check: 'learn the vulnerability, or the resistance, of all monsters of that level.',
      'Special skill': `from level ${wizards.specialLevel}, once a battle: makes one monster fear the caster's element. Not the boss.`,
      Skip: 'do nothing.',
      Forfeit: 'end the run as a loss.',
    },
    'When a wizard falls, revive them (once a battle) or deploy another. Neither takes a turn. If you can do neither, the run is lost. Whoever ends a battle on the field keeps their wounds, and all others heal.',
    'Only the wizard who lands a kill gains from it. All four fight the boss together, one acting each turn, so train the party evenly.',
    [
      ...campaign.monsters.map(({ level, kind, hp, slash, experience }) =>
        defined(
          ruleset.monster(kind).name,
          `level ${level}, ${hp} HP, slashes for ${range(slash)}${experience ? `, worth ${experience < 1 ? 'half a' : 'a whole'} level` : ''}.`,
        ),
      ),
      defined(
        'Wizard HP by level',
        `${tracks['campaign-wizard'].map(({ maxHp }) => maxHp).join(', ')}.`,
      ),
    ],
  );
}

/** Spells that differ in nothing but name and element are told together. */
export function spellsTopic(ruleset: Ruleset, depth: number): Topic {
  const ruleOf = (spell: Spell): Text => {
    const { cost, needsLevel } = spell;
    const casts = cost
      ? `${count(ruleset.wizards.slots[cost.slot].casts, 'cast')} a battle`
      : 'at will';
    return defined(
      `Level ${levelOf(spell)}`,
      `${damageOf(spell, ' damage')}, from wizard level ${needsLevel}, ${casts}.${extrasOf(ruleset, spell, depth)}`,
    );
  };
  const groups = new Map<string, { rule: Text; names: Text[] }>();
  const first = Object.values(ruleset.spells).filter(({ drafted }) => !drafted);
  for (const spell of first.toSorted((a, b) => levelOf(a) - levelOf(b))) {
    const rule = ruleOf(spell);
    const group = groups.get(plainText(rule)) ?? { rule, names: [] };
    group.names.push(span(`${spell.name} (${spell.element})`, spell.element));
    groups.set(plainText(rule), group);
  }
  return topic(
    'spells',
    'Spells',
    `Each wizard has spells of their own element. Slots refill for every battle, and spells ignore armour.${ruleset.descent.builds ? ' In the Descent a wizard begins with these, and drafts bring the others, which are in the compendium.' : ''}`,
    ...[...groups.values()].map(({ rule, names }) => [rule, [joined(names, ', '), '.']]),
  );
}
