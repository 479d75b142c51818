import type { Ruleset } from '../../../content/ruleset';
import { numberWord } from '../phrases';
import { classRule } from '../rules';
import { type Topic, defined, topic } from './topic';

/** How a party is built. There is no such topic where the rules have no builds. */
export function buildsTopics(ruleset: Ruleset, depth: number): Topic[] {
  const { builds } = ruleset.descent;
  if (!builds) return [];
  const { wizards, mostTechniques, draftSize, passGold, levels } = builds;
  return [
    topic(
      'builds',
      'Classes and drafts',
      `A run begins with a class, ${numberWord(wizards)} wizards and a rolled hero. The heroes on offer are of equal worth: one with poorer dice has more health.`,
      Object.entries(ruleset.classes).map(([id, { name }]) =>
        defined(name, classRule(ruleset, id, depth)),
      ),
      `Some victories bring a draft: one of ${numberWord(draftSize)} choices, or ${passGold} gold for none. Nothing is offered that your party cannot use.`,
      {
        Techniques: `the hero starts with one, and carries ${numberWord(mostTechniques)} at most. After that, a new one replaces an old one.`,
        Spells:
          'a wizard has one of each level, 1 to 3. A new one replaces the spell of its level.',
        'Improved forms':
          'a draft also offers a better form of something that you have. It has + after its name.',
        Levels: `experience is pooled, and you give each level that it earns to the hero or to one wizard. A run has ${levels.length} to give, which is too few for everyone.`,
        Relics: 'common, uncommon or rare. A boss relic bends a rule, and has a price.',
      },
      'The build sheet shows what you have, and the compendium all that there is. Each has a key that works anywhere.',
    ),
  ];
}
