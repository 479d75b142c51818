import { HERO_DICE, HERO_HEALTH } from '../../content/heroes';
import { itemOf } from '../../content/items';
import { LANDMARKS } from '../../content/sites';
import type { View } from '../../game/views';
import { type Text, span } from '../widgets/text';
import { indefinite, listOf } from './phrases';

/** The words above the menu of a scene that is a choice. Other scenes have none. */
export function sceneIntro(view: View): Text[] {
  switch (view.scene) {
    case 'hero-choice':
      return [
        `Each hero rolled ${listOf(HERO_DICE.map((sides) => `a d${sides}`))}. The highest die is strength, for attacks. The other two are agility, for blocks.`,
      ];
    case 'relic-choice':
      return ['A relic works by itself for the rest of the run. The others are lost.'];
    case 'shop':
      return [
        span(LANDMARKS.merchant.flavour, 'dim'),
        ['You have ', span(`${view.gold} gold`, 'gold'), '.'],
      ];
    case 'camp':
      return [
        span(LANDMARKS.campfire.flavour, 'dim'),
        'Choose one thing, or leave it burning for later.',
      ];
    case 'challenge': {
      const { rival, hero, stake, prize } = view;
      const gold = span(`${stake} gold`, 'gold');
      const item = span(indefinite(itemOf(prize).name), 'item');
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
          `Both start at ${HERO_HEALTH} health. No wound carries over, and it cannot end the run.`,
          'dim',
        ),
      ];
    }
    default:
      return [];
  }
}
