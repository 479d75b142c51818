import type { Ruleset } from '../../../content/ruleset';
import type { Builds } from '../../../content/schema/dungeon';
import { ELEMENTS } from '../../../core/elements';
import { GROUNDS } from '../../../core/terrain';
import { capital, diceList, listOf, numberWord, range } from '../phrases';
import { holdingRule } from '../quirks';
import { groundRule, reactionRule } from '../rules';
import { markRule, statusRule } from '../rules/statuses';
import { swapKeepsTurn, swapRule } from '../rules/swap';
import { landmarkRules, landmarksIn } from '../things';
import { watchTerms } from './watch';

export type Term = readonly [term: string, meaning: string];

const byTerm = ([one]: Term, [other]: Term): number =>
  one.toLowerCase() < other.toLowerCase() ? -1 : 1;

/** What the size of a reaction goes by. */
export function reactionGrowth({ reactions, wizards, battles }: Ruleset): string {
  const feared = battles.pack.weakToReactions
    ? ' An element that the monster fears doubles it.'
    : '';
  return Object.values(reactions).some(({ damagePerSpellLevel }) => damagePerSpellLevel)
    ? `It grows with the level of the spell that sets it off, and a swap counts as level ${wizards.swapLevel}.${feared}`
    : 'It grows with the level of the wizard who sets it off.';
}

function buildTerms({ classes }: Ruleset, builds: Builds): Record<string, string> {
  const names = Object.values(classes).map(({ name }) => name.toLowerCase());
  return {
    Build:
      'Your class, techniques, spells and relics together. The build sheet shows it, and has a key of its own.',
    Class: `${capital(listOf(names, 'or'))}. Each gives the hero a rule of its own, and its own techniques.`,
    Counter:
      'A relic that fires only every so many times shows how far it has got. The count carries over between battles.',
    Draft: `After some victories: take one of ${numberWord(builds.draftSize)} techniques or spells, or ${builds.passGold} gold for none. A spell takes the place of the wizard's spell of that level.`,
    Edge: "An element that the hero's blade carries, until another replaces it or the battle ends. Some rules mark a monster with it.",
    'Extra turn': 'The hero or the wizard acts again before the monsters do.',
    'Improved form':
      'A stronger or cheaper form of a technique or a spell, with + after its name. A draft offers it for one that you have.',
    Pass: 'The hero gives up a turn, for a little stamina and some help to the wizard. In a draft: take gold, and none of the choices.',
    Rarity:
      'Common, uncommon or rare: how often a relic turns up. A boss relic comes only from a boss, and has a price.',
    Taunt: 'Draws the whole of the blow that a monster has shown to the hero.',
    Technique: `A move of the hero's class, paid for in stamina and sometimes in health. A hero carries ${numberWord(builds.mostTechniques)} at most. One that attacks or blocks counts as an attack or a defence.`,
  };
}

const ROAMING_TERMS = {
  Dazed: 'A pack that you have just fled from. It stands still for a few turns.',
  Explore: 'Walks to what is still unseen, and picks things up on the way.',
  Hunting: 'A pack that is chasing you. It gives up after a while out of sight.',
  Wandering: 'A pack that is awake, and gives chase if it notices you.',
};

/** The words of the screen that are no entry's name, in alphabetical order. */
export function screenTerms(ruleset: Ruleset): Term[] {
  const { descent, heroes, families, battles } = ruleset;
  const grounds = GROUNDS.filter((ground) => ruleset.grounds[ground].favours).map((ground) =>
    groundRule(ruleset, ground),
  );
  return Object.entries({
    Agility: 'Added to a d20 when a hero defends.',
    Asleep: 'A pack that has not noticed you. Walk into it for a free round.',
    Attack: "A hero's strike, for strength + d20.",
    'Base blow':
      'A blow before might, rage and all else that changes it. What cuts a blow cuts this, down to 1, and the rest then counts as usual.',
    Bench: 'The wizards who are not on the field. They keep their HP and slots.',
    Bestiary: 'The monsters that this run has met, and what it has learned about them.',
    Block: 'Agility + d20, taken off an attack or a blow.',
    Blow: "A monster's attack.",
    Bodyguard:
      'A monster that the hero cannot attack past. Spells can, and so can a block that strikes back.',
    Boost: 'An intent: the monster strengthens itself or its allies.',
    Boss: 'A great monster. In the Descent its pattern changes as it is hurt, and you cannot flee.',
    Corridor: `In a battle in a corridor or doorway, only ${descent.corridorReach} monsters can act each round.`,
    Death: 'A Descent ends for good when its hero falls. Nothing carries over but what you know.',
    Dice: 'A d20 is a die with twenty sides. A d12, d10, d8 and d6 have that many.',
    Defend: 'A hero blocks instead of attacking.',
    'Direct damage':
      'Damage that is no attack, spell or blow: what a rule calls direct, and that of an item, a relic or a status. Armour, a guard and whatever changes attacks or spells do not count. Ward still soaks it up.',
    Dodge: 'A block that equals or beats the attack. No damage is done.',
    Element: `${capital(listOf(ELEMENTS, 'or'))}. Each wizard has one.`,
    Elite: `A pack's leader at a vault${descent.watch ? ', on the stairs or on the hunt' : ''}, with ${descent.elite.hpPercent}% of the usual HP and ${descent.elite.blowPercent}% of the usual blow.`,
    Equipment:
      'There is none to wield or wear: relics take its place. You can carry any number of items, each is known on sight, and none can be dropped or sold.',
    Field: 'Where the battle is. Only those on the field act, or can be struck.',
    Fight: 'Walks into the nearest pack, and so begins a battle.',
    Flee: 'Leave a Descent battle, for some gold and stamina. The monsters still make their moves.',
    Ground: `Aids one element's spells in a battle on it. ${capital(grounds.join('; '))}.`,
    Guarding: 'A pack that never sleeps, and never leaves its post.',
    Healing:
      'In the Descent: a campfire, some items and relics, or a forced rest in the battle that did the wound. Waiting heals nothing. In the Campaign, whoever ends a battle off the field heals fully.',
    'HP, or health': 'Hit points. At 0 a monster is slain, and a hero or wizard falls.',
    Hunger: 'There is none, and no clock. Take as many turns on a floor as you like.',
    Item: 'Something that is used once. In battle, that takes a move.',
    Kills: 'The exact chance that this action slays its target.',
    KO: 'In a Duel, the exact chance of a knockout this round.',
    Pack: 'The monsters of one battle, shown on the map as one letter.',
    Phase: "A monster's new pattern of moves, once its HP drops far enough.",
    Rage: `In a long battle monsters are enraged: their blows grow by ${battles.pack.ragePercent}% a round.`,
    Revive:
      'Brings a fallen wizard back. One a battle in the Campaign, and a scarce stock in the Descent.',
    Roguelike: 'A game of turns, with a new dungeon each time and one life to see it with.',
    Score: 'Points for how far a run got, with many more for a win. The end screen adds them up.',
    Seed: 'The text that decides a run. The same seed and the same choices give the same game.',
    Stairs: 'The > on the map. They lead to the next floor, and there is no way back.',
    Streak: 'Wins in a row in one mode. A loss ends it.',
    Strength: 'Added to a d20 when a hero attacks.',
    Summary: 'A finished run as plain text, to share. The end screen and History open it.',
    Summon: 'An intent: another monster joins the battle.',
    Swap: swapKeepsTurn(ruleset)
      ? capital(swapRule(ruleset))
      : "Spend the wizard's move to bring another on.",
    Armour: "Taken off each of the hero's attacks. Spells and direct damage ignore it.",
    Check:
      "Spend a wizard's move to learn what a family fears and resists, for the rest of the run.",
    Compendium:
      'Every entry of the game with its rule, to browse or search. It has a key of its own.',
    Curse: 'An intent: the monster lays a harmful status on the party. Defending does not stop it.',
    Deploy: `Put a wizard on the field, ${battles.pack.intentsFirst ? 'once the monsters have shown their first intents,' : 'at the start of a battle'} or after a fall. It takes no turn.`,
    Experience: `Leads to the next level. The killer gets it in the Campaign${descent.builds ? '. In the Descent it is pooled, and you give out each level that it earns' : ', and everyone in the Descent'}.`,
    Exposed: 'Made to fear an element by the special skill, until the battle ends.',
    Falls: 'The exact chance that this round takes that hero or wizard to 0 HP.',
    Family: `Monsters that share a vulnerability and a resistance, such as ${listOf(families.slice(0, 3))}. In the Campaign, each level is one.`,
    'Forced rest': `Happens in place of an attack or a defence that the hero has too little stamina for. It rolls ${diceList(heroes.restDice)}: the highest heals, and the others restore stamina. In the Descent it heals only this battle's wounds.`,
    Guard: `An intent: the monster takes ${range(heroes.guard)} off the hero's attack this round. Spells get through.`,
    'In all': 'The damage that a choice would do to all the monsters together.',
    Intent:
      'What a monster has shown that it will do this round, with its exact damage. It acts after the hero and the wizard.',
    Level: 'Each brings more HP, and some a new spell, stronger spells, or strength and agility.',
    Mark: "An element's trace on a monster, such as burning. It hampers the monster until a reaction uses it up, and a monster bears one at a time: a new mark that sets off no reaction replaces the old.",
    Reaction: `Damage, and often more, when one element meets the mark of another. ${reactionGrowth(ruleset)}`,
    Relic: 'Changes the rules for the rest of the run.',
    Resistance:
      'Shown as "resists ice": the element that does half damage, whether or not you know it.',
    Rest: `${descent.builds ? 'A turn that the hero chooses to spend on getting stamina back. Only a forced rest heals as well.' : 'A hero who cannot pay for a move takes a forced rest, which restores health and stamina.'} On the map, waiting heals nothing: only a campfire lets the party rest.`,
    Slot: 'One cast of a level 2 spell, shown as ● or once spent ○, or of a level 3 spell, shown as ◆ or ◇. Slots refill each battle.',
    'Special skill': "Makes one monster fear the caster's element. Once a battle.",
    Stagger:
      'Some monsters lose their move if they are hurt enough in one round. The card says how much damage that takes.',
    Stamina: `A hero spends ${heroes.moves.attack.cost.stamina} to attack and ${heroes.moves.defend.cost.stamina} to defend${descent.builds ? ', and pays for techniques with it' : ''}. Short of it, an attack or a defence becomes a forced rest, which brings some back.`,
    Status:
      'Something that a hero, a wizard or a monster bears until it fades or the battle ends. Its number is its points: its strength, or the rounds that it has left.',
    Takes:
      'The damage that this round would cost that hero or wizard, were the choice at the cursor your last in it.',
    Unchecked:
      "The family's vulnerability or resistance is not known yet. The odds assume neither, so a spell may not do what they say. A check settles it.",
    Fears:
      "A monster's vulnerability, or weakness: the element that does double damage. In the Descent it does so only once you have checked.",
    'Wind-up':
      'An intent: the monster does nothing now, and a blow of the size shown comes next. The size counts all that it will gain or lose by then, if it is left alone.',
    ...(battles.lair.bossesHold && { Holds: capital(holdingRule(ruleset)) }),
    ...(descent.builds && buildTerms(ruleset, descent.builds)),
    ...(descent.watch ? watchTerms(descent.watch) : ROAMING_TERMS),
  }).sort(byTerm);
}

/** Every word that the screen uses, in alphabetical order. */
export function glossary(ruleset: Ruleset, depth: number): Term[] {
  const terms: Term[] = [
    ...screenTerms(ruleset),
    ...Object.entries(ruleset.statuses).map(([id, { name }]): Term => [
      capital(name),
      `A status. ${statusRule(ruleset, id, depth)}`,
    ]),
    ...ELEMENTS.map((name): Term => [
      capital(ruleset.marks[name].name),
      `The mark of ${name}. ${markRule(ruleset, name)}`,
    ]),
    ...Object.entries(ruleset.reactions).map(([id, { name, elements }]): Term => [
      name,
      `The reaction of ${listOf(elements)}. ${reactionRule(ruleset, id, depth)}`,
    ]),
    ...landmarksIn(ruleset).map((kind): Term => [
      ruleset.landmarks[kind].name,
      landmarkRules(ruleset)[kind],
    ]),
  ];
  return terms.sort(byTerm);
}
