import type { Shown } from '../../game/shown';
import type { DraftView, MusterView } from '../../game/views';
import { type Text, span } from '../widgets/text';
import { carried } from './names';
import { diceList, indefinite, listOf, numberWord } from './phrases';

function musterIntro({ ruleset, class: heroClass }: Shown<MusterView>): string {
  if (heroClass === null)
    return 'A class has a rule of its own, and its own techniques to learn on the way.';
  const wizards = numberWord(ruleset.descent.builds?.wizards ?? 0);
  return `You start with ${wizards}. One wizard's mark and another's element make a reaction.`;
}

function draftIntro(view: Shown<DraftView>): string {
  const { ruleset, kind, hero } = view;
  if (kind === 'level')
    return 'The party has earned one. There will be too few for everyone to reach the top.';
  if (kind === 'spell') return "It replaces that wizard's spell of the same level.";
  const names = carried(view).map((key) => ruleset.move(key).name);
  const room = (ruleset.descent.builds?.mostTechniques ?? 0) - names.length;
  const left =
    room > 0 ? `has room for ${numberWord(room)} more` : 'must give one up for a new one';
  return `${hero.name} knows ${listOf(names)}, and ${left}.`;
}

/** The words above the menu of a scene that is a choice. Other scenes have none. */
export function sceneIntro(view: Shown): Text[] {
  const { heroes, landmarks } = view.ruleset;
  switch (view.scene) {
    case 'muster':
      return [musterIntro(view)];
    case 'draft':
      return [draftIntro(view)];
    case 'hero-choice':
      return [
        `Each hero rolled ${diceList(heroes.dice)}. The highest die is strength, for attacks. The other two are agility, for blocks.${heroes.evening ? ' Health evens them out, so none is the best.' : ''}`,
      ];
    case 'tale':
      return [view.ruleset.tale(view.tale).text];
    case 'relic-choice':
      return ['A relic works by itself for the rest of the run. The others are lost.'];
    case 'shop':
      return [
        span(landmarks.merchant.flavour, 'dim'),
        ['You have ', span(`${view.gold} gold`, 'gold'), '.'],
      ];
    case 'camp':
      return [
        span(landmarks.campfire.flavour, 'dim'),
        'Choose one thing, or leave it burning for later.',
      ];
    case 'challenge': {
      const { rival, hero, stake, prize } = view;
      const gold = span(`${stake} gold`, 'gold');
      const item = span(indefinite(view.ruleset.item(prize).name), 'item');
      return [
        [
          span(rival.name, 'accent'),
          ` (strength ${rival.strength}, agility ${rival.agility}) challenges `,
          span(hero.name, 'hero'),
          ` (strength ${hero.strength}, agility ${hero.agility}) to a Duel.`,
        ],
        stake > 0
          ? ['Win, and you gain ', gold, ' and ', item, '. Lose, and you pay ', gold, '.']
          : ['Win, and you gain ', item, '. You have no gold to lose.'],
        span(
          `Both start at ${heroes.health} health. No wound carries over, and it cannot end the run.`,
          'dim',
        ),
      ];
    }
    default:
      return [];
  }
}
