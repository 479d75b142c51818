/** The dice that a seed gives the hero in a seat, for showing them before the game starts. */
export { rollHero, type RolledHero } from '../systems/heroes';
