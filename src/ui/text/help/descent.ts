import { hasBoss, type Ruleset } from '../../../content/ruleset';
import { ELEMENTS } from '../../../core/elements';
import { TERRAIN } from '../../../core/terrain';
import { span } from '../../widgets/text';
import { capital, count, listOf, numberWord, uncapital } from '../phrases';
import { holdingRule } from '../quirks';
import { groundRule, reactionRule, techniqueAbout, trapRule } from '../rules';
import { extrasOf, moveSum } from '../rules/abilities';
import { effectsText } from '../rules/effects';
import { markRule, statusRule, statusText } from '../rules/statuses';
import { swapRule } from '../rules/swap';
import { PARTY_VOICE } from '../rules/wording';
import { landmarkRules, landmarksIn } from '../things';
import { reactionGrowth } from './glossary';
import { defined, topic, type Topic } from './topic';
import { watchParagraphs } from './watch';

const floorsWhere = ({ floors }: Ruleset, test: (depth: number) => unknown): string[] =>
  floors.flatMap((_, index) => (test(index + 1) ? [`${index + 1}`] : []));

const onFloor = (depth: number): string =>
  `Amounts grow as you go down. These are for floor ${depth}.`;

export function descentTopic(ruleset: Ruleset): Topic {
  const { floors, descent } = ruleset;
  const { builds } = descent;
  const first = builds
    ? `${numberWord(builds.wizards)} wizards of your choice`
    : `the ${descent.firstWizard} wizard`;
  const stairs = descent.watch?.stairsPercent;
  const held = floorsWhere(ruleset, (depth) => ruleset.floor(depth).captive);
  const captives = held.length > 0 ? `on floors ${listOf(held)}` : 'on some of the ways down';
  return topic(
    'descent',
    'The Descent',
    `A hero and the wizards go down ${floors.length} floors. The run ends when the hero falls, and is won when the last boss does.`,
    `You start with ${first}. The others are captives ${captives}. Bosses wait on floors ${listOf(floorsWhere(ruleset, (depth) => hasBoss(ruleset, depth)))}. Every wizard you have takes the field for the last one, and the fallen get up with ${descent.lastStandPercent}% of their HP. Stairs go only down.`,
    ...(descent.watch
      ? [
          `Each act has several regions, and a run sees one. At the stairs you choose a way, and each says what lies below it. An act's boss is known from its start, and its fall gives a real rest: it ${effectsText(descent.watch.respite, { ruleset, depth: 1, voice: PARTY_VOICE })}.`,
        ]
      : []),
    `Wounds and stamina carry over, and waiting heals nothing. A victory restores ${descent.victoryStamina} stamina, and ${builds ? 'its experience earns levels, which you give out' : 'the whole party shares its experience'}. ${stairs ? `A fallen wizard stays down until a revive, a campfire or the stairs, which bring everyone up to ${stairs}% of their health.` : 'A fallen wizard stays down until a revive or a campfire.'} You start with ${count(descent.startingRevives, 'revive')}.`,
    'Monsters belong to families, whose vulnerabilities are dealt anew each run. One check tells what a family fears and what it resists. What it fears does double damage only once that is known, but a resistance always halves it.',
    'Items are used once. Relics work by themselves for the rest of the run. Both say exactly what they do.',
  );
}

export function battlesTopic(ruleset: Ruleset, depth: number): Topic {
  const { heroes, wizards, descent, battles } = ruleset;
  const { attack, defend } = heroes.moves;
  const common = Object.entries(ruleset.techniques).filter(([, it]) => !it.class);
  const tired = heroes.statusAfterBlock;
  return topic(
    'battles',
    'Descent battles',
    `Each round the monsters show their intents${battles.pack.intentsFirst ? ', and you pick the first wizard only after seeing them' : ''}. The hero moves, then the wizard, and then the monsters do what they showed. Explain tells every term and sum on the screen.`,
    {
      [attack.name]: `${moveSum(ruleset, 'attack')}, less the target's armour, for ${attack.cost.stamina} stamina.${extrasOf(ruleset, attack, depth)}`,
      [defend.name]: `takes ${moveSum(ruleset, 'defend')} off one monster's blow, at the hero or the wizard, for ${defend.cost.stamina} stamina.${extrasOf(ruleset, defend, depth)} It leaves the hero ${ruleset.status(tired).name}: ${statusText(ruleset, tired, depth)}.`,
      ...(descent.builds && {
        Techniques: "the moves of the hero's class. Each costs stamina, and some cost health.",
      }),
      ...Object.fromEntries(
        common.map(([id, { name }]) => [name, uncapital(techniqueAbout(ruleset, id, depth))]),
      ),
      'Forced rest':
        "happens in place of an attack or a defence that the hero cannot pay for. It restores stamina, and heals only this battle's wounds.",
    },
    {
      Cast: 'a spell ignores armour. Most from level 2 leave a mark, or set off a reaction.',
      Swap: swapRule(ruleset),
      Check: 'learn what a family fears and resists.',
      'Special skill': `from level ${wizards.specialLevel}, once a battle: makes one monster fear the caster's element.`,
    },
    {
      Items: 'the hero or the wizard can spend a move on one.',
      Flee: `the monsters do what they showed, you lose ${descent.fleeing.goldPercent}% of your gold and ${descent.fleeing.stamina} stamina, and those that survive heal. There is no fleeing from a boss.`,
      Rage: `after round ${battles.pack.calmRounds} (later against a boss), blows grow by ${battles.pack.ragePercent}% a round. A round in which you do no damage counts twice.`,
      ...(battles.lair.bossesHold && { Holds: holdingRule(ruleset) }),
    },
  );
}

export const reactionsTopic = (ruleset: Ruleset, depth: number): Topic =>
  topic(
    'reactions',
    'Marks and reactions',
    "In the Descent, most spells of level 2 or 3 leave their element's mark on a monster.",
    ELEMENTS.map((name) => [
      span(`${capital(ruleset.marks[name].name)} (${name}): `, name),
      markRule(ruleset, name),
    ]),
    `A spell of another element uses the mark up in a reaction. So does a wizard of another element who swaps in, on every marked monster at once. ${reactionGrowth(ruleset)} ${onFloor(depth)}`,
    Object.entries(ruleset.reactions).map(([id, { name, elements }]) =>
      defined(`${name} (${elements.join(' + ')})`, reactionRule(ruleset, id, depth)),
    ),
  );

export const statusesTopic = (ruleset: Ruleset, depth: number): Topic =>
  topic(
    'statuses',
    'Statuses',
    "The number beside a status is its points: its strength, or the rounds that it has left. All end with the battle, and a wizard's end on leaving the field.",
    Object.entries(ruleset.statuses).map(([id, { name }]) =>
      defined(capital(name), statusRule(ruleset, id, depth)),
    ),
  );

export function mapTopic(ruleset: Ruleset, depth: number): Topic {
  const { descent, landmarks, traps } = ruleset;
  return topic(
    'map',
    'The map',
    ...(descent.watch
      ? watchParagraphs(ruleset, descent.watch, depth)
      : [
          'You are the @. Explore walks to what is unseen and picks things up. Descend walks to the stairs. Fight walks into the nearest pack, and the list of places takes you back to a campfire or a merchant. A walk stops for danger, and says why. Look describes any cell, and can travel there.',
          `A letter is a pack of monsters: asleep, wandering or hunting. Walk into one to fight, and catch it asleep for a free round. The battle is on the cell that is walked into. Its ground can add ${descent.groundBonusPercent}% to one element's spells, and in a corridor or doorway only ${descent.corridorReach} monsters can act each round.`,
        ]),
    Object.entries(TERRAIN).map(([cell, { name, ground }]) => [
      span(`${cell} `, 'key'),
      ground === 'stone' ? name : `${name}${groundRule(ruleset, ground).replace(/^[^:]*/, '')}`,
    ]),
    [
      [span('! * & ? ', 'key'), 'items to pick up'],
      ...landmarksIn(ruleset).map((kind) => [
        span(`${landmarks[kind].glyph} `, 'key'),
        defined(landmarks[kind].name, landmarkRules(ruleset)[kind]),
      ]),
    ],
    `A trap is always visible, springs once and never kills. ${onFloor(depth)}`,
    Object.entries(traps).map(([id, { glyph, name }]) => [
      span(`${glyph} `, 'key'),
      defined(name, trapRule(ruleset, id, depth)),
    ]),
  );
}
