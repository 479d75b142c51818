import type { Ruleset } from '../../../content/ruleset';
import { ELEMENTS } from '../../../core/elements';
import { keysOf } from '../../../core/lists';
import { GROUNDS } from '../../../core/terrain';
import { capital, listOf } from '../phrases';
import { groundRule, itemAbout, reactionRule, relicAbout } from '../rules';
import { markRule, statusRule } from '../rules/statuses';
import { landmarkRules } from '../things';

export type Term = readonly [term: string, meaning: string];

function screenTerms(ruleset: Ruleset): Term[] {
  const { descent, heroes, families, battles } = ruleset;
  const grounds = GROUNDS.filter((ground) => ruleset.grounds[ground].favours).map((ground) =>
    groundRule(ruleset, ground),
  );
  return Object.entries({
    '×2, ÷2': 'On a narrow card: the element that a monster is weak to, and the one it resists.',
    Agility: 'Added to a d20 when a hero defends.',
    Armour: 'Shown as "arm": taken off the hero\'s attacks. Spells ignore it.',
    Asleep: 'A pack that has not noticed you. Walk into it for a free round.',
    Attack: "A hero's strike, for strength + d20.",
    Avg: 'The average damage, over every roll of the dice.',
    Bench: 'The wizards who are not on the field. They keep their HP and slots.',
    Bestiary: 'The monsters that this run has met, and what it has learned about them.',
    Block: 'Agility + d20, taken off an attack or a blow.',
    Blow: "A monster's attack.",
    Bodyguard: 'A monster that the hero cannot attack past. Spells can.',
    Boost: 'An intent: the monster strengthens itself or its allies.',
    Boss: 'A great monster. In the Descent its pattern changes as it is hurt, and you cannot flee.',
    Check: "Spend a wizard's move to learn a weakness, for the rest of the run.",
    Corridor: `In a battle in a corridor or doorway, only ${descent.corridorReach} monsters can act each round.`,
    Curse:
      'An intent: the monster lays a harmful condition on the party. Defending does not stop it.',
    Death: 'A Descent ends for good when its hero falls. Nothing carries over but what you know.',
    Dice: 'A d20 is a die with twenty sides. A d12, d10, d8 and d6 have that many.',
    Dazed: 'A pack that you have just fled from. It stands still for a few turns.',
    Defend: 'A hero blocks instead of attacking.',
    Deploy:
      'Put a wizard on the field, at the start of a battle or after a fall. It takes no turn.',
    Dodge: 'A block that equals or beats the attack. No damage is done.',
    Element: `${capital(listOf(ELEMENTS, 'or'))}. Each wizard has one.`,
    Elite: `A vault's guard, with ${descent.elite.hpPercent}% of the usual HP and ${descent.elite.blowPercent}% of the usual blow.`,
    Equipment:
      'There is none to wield or wear: relics take its place. You can carry any number of items, each is known on sight, and none can be dropped or sold.',
    Experience:
      'Leads to the next level. The killer gets it in the Campaign, and everyone in the Descent.',
    Explore: 'Walks to what is still unseen, and picks things up on the way.',
    Exposed: 'Made vulnerable to an element by the special skill, until the battle ends.',
    Faces:
      'The damage that is coming at that hero or wizard this round. After an arrow: what it would be after the highlighted action.',
    Falls: "The exact chance that the monsters' turn takes that hero or wizard to 0 HP.",
    Family: `Monsters that share a vulnerability and a resistance: ${listOf(families)}. In the Campaign, each level is one.`,
    Field: 'Where the battle is. Only those on the field act, or can be struck.',
    Fight: 'Walks into the nearest pack, and so begins a battle.',
    Flee: 'Leave a Descent battle, for some gold and stamina. The monsters still make their moves.',
    Ground: `Aids one element's spells in a battle on it. ${capital(grounds.join('; '))}.`,
    Guard: "An intent: the monster takes a d20 off the hero's attack this round.",
    Guarding: 'A pack that never sleeps, and never leaves its post.',
    Healing:
      'In the Descent: a campfire, some items and relics, or a rest in the battle that did the wound. Waiting heals nothing. In the Campaign, whoever ends a battle off the field heals fully.',
    'HP, or health': 'Hit points. At 0 a monster is slain, and a hero or wizard falls.',
    Hunger: 'There is none, and no clock. Take as many turns on a floor as you like.',
    Hunting: 'A pack that is chasing you. It gives up after a while out of sight.',
    Intent: 'What a monster has shown that it will do this round, with its exact damage.',
    Item: 'Something that is used once. In battle, that takes a move.',
    Kills: 'The exact chance that this action slays its target.',
    KO: 'In a Duel, the exact chance of a knockout this round.',
    Level: 'Shown as L1, L2 and so on. Each brings more HP, and some a new spell.',
    Mark: "An element's trace on a monster, until a reaction uses it up.",
    Pack: 'The monsters of one battle, shown on the map as one letter.',
    Phase: "A monster's new pattern of moves, once its HP drops far enough.",
    'Question mark (?)':
      'After "weak" or "resists", a fact that you have not checked. After odds, a warning that such a fact could change them.',
    Rage: `In a long battle monsters are enraged: their blows grow by ${battles.pack.ragePercent}% a round.`,
    Reaction: 'Damage, and often more, when one element meets the mark of another.',
    Relic: 'Changes the rules in your favour for the rest of the run.',
    Resistance: 'Shown as "resists": the element that does half damage.',
    Rest: 'Happens in place of a move that a hero cannot pay for. It restores health and stamina. On the map, waiting heals nothing: only a campfire lets the party rest.',
    Revive:
      'Brings a fallen wizard back. One a battle in the Campaign, and a scarce stock in the Descent.',
    Roguelike: 'A game of turns, with a new dungeon each time and one life to see it with.',
    Score: 'Points for how far a run got, with many more for a win. The end screen adds them up.',
    Seed: 'The text that decides a run. The same seed and the same choices give the same game.',
    Slot: 'One cast of a level 2 or 3 spell, shown as ● or, once spent, ○. Slots refill each battle.',
    'Special skill': "Makes one monster vulnerable to the caster's element. Once a battle.",
    Stagger: 'Some monsters lose their move if they are hurt enough in one round.',
    Stairs: 'The > on the map. They lead to the next floor, and there is no way back.',
    Stamina: `A hero spends ${heroes.moves.attack.cost.stamina} to attack and ${heroes.moves.defend.cost.stamina} to defend. Short of it, they rest instead, which brings some back.`,
    Streak: 'Wins in a row in one mode. A loss ends it.',
    Strength: 'Added to a d20 when a hero attacks.',
    Summary: 'A finished run as plain text, to share. The end screen and History open it.',
    Summon: 'An intent: another monster joins the battle.',
    Swap: "Spend the wizard's move to bring another on.",
    Unchecked: 'In plain text, odds that a weakness you have not learned could change.',
    Vulnerability: 'Shown as "weak" and an element: the element that does double damage.',
    Wandering: 'A pack that is awake, and gives chase if it notices you.',
    'Wind-up': 'An intent: the monster does nothing now, and something big soon.',
    x2: "Beside a wizard: a monster here is known to be vulnerable to that wizard's element.",
  });
}

/** Every word that the screen uses, in alphabetical order. */
export function glossary(ruleset: Ruleset, depth: number): Term[] {
  const terms: Term[] = [
    ...screenTerms(ruleset),
    ...Object.entries(ruleset.statuses).map(([id, { name }]): Term => [
      capital(name),
      `A condition. ${statusRule(ruleset, id, depth)}`,
    ]),
    ...ELEMENTS.map((name): Term => [
      capital(ruleset.marks[name].name),
      `The mark of ${name}. ${markRule(ruleset, name)}`,
    ]),
    ...Object.entries(ruleset.reactions).map(([id, { name, elements }]): Term => [
      name,
      `The reaction of ${listOf(elements)}. ${reactionRule(ruleset, id, depth)}`,
    ]),
    ...keysOf(ruleset.landmarks).map((kind): Term => [
      ruleset.landmarks[kind].name,
      landmarkRules(ruleset)[kind],
    ]),
  ];
  return terms.sort(([one], [other]) => (one.toLowerCase() < other.toLowerCase() ? -1 : 1));
}

/** Items, relics and monsters. A search finds them, but the glossary leaves them to be discovered. */
export function discoveries(ruleset: Ruleset, depth: number): Term[] {
  return [
    ...Object.entries(ruleset.items).map(([id, { name }]): Term => [
      name,
      `An item. On floor ${depth}: ${itemAbout(ruleset, id, depth)}`,
    ]),
    ...Object.entries(ruleset.relics).map(([id, { name }]): Term => [
      name,
      `A relic. On floor ${depth}: ${relicAbout(ruleset, id, depth)}`,
    ]),
    ...Object.values(ruleset.monsters).map(({ name, family }): Term => [
      name,
      `A monster. Its family is ${family}. The bestiary tells its moves, once you have met it.`,
    ]),
  ];
}
