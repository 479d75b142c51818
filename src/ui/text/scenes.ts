import type { Shown } from '../../game/shown';
import { type Text, span } from '../widgets/text';
import { diceList, indefinite } from './phrases';

/** The words above the menu of a scene that is a choice. Other scenes have none. */
export function sceneIntro(view: Shown): Text[] {
  const { heroes, landmarks } = view.ruleset;
  switch (view.scene) {
    case 'hero-choice':
      return [
        `Each hero rolled ${diceList(heroes.dice)}. The highest die is strength, for attacks. The other two are agility, for blocks.`,
      ];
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
