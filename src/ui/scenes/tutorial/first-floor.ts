import type { Ruleset } from '../../../content/ruleset';
import { at } from '../../../core/lists';
import type { Setup } from '../../../core/modes';
import { startGame } from '../../../game/game';
import { shownFrame } from '../../../game/shown';
import type { HeroChoiceView } from '../../../game/views';
import type { Pack } from '../../text/things';
import { TUTORIAL_SETUP } from '../../text/tutorial';
import { guardsOf, Itinerary, prizesOf } from '../map/prizes';

/** The search starts at a seed that has been gentle, so that it is usually over at once. */
const FIRST_SEED = 45;
const SEEDS_TRIED = 500;
/** The first guard is near enough to show on the map, and to be still asleep. */
const MOST_STEPS = 20;
/** One monster would fall to the hero's first blow, and the wizard would have nothing to show. */
const FIRST_PACK = 2;
const LEAST = { strength: 3, health: 30 };

/** Asleep, and with no trait or ally to explain on top of the first lessons. */
const isEasyToRead = (ruleset: Ruleset, { state, monsters, ally }: Pack): boolean =>
  state === 'asleep' &&
  !ally &&
  monsters.length === FIRST_PACK &&
  monsters.map(ruleset.monster).every((it) => !(it.modifiers ?? it.bodyguard ?? it.staggerPercent));

/** A newcomer is told that any hero will do, so none may be frail or feeble. */
const isSturdy = ({ strength, health = Infinity }: HeroChoiceView['candidates'][number]): boolean =>
  strength >= LEAST.strength && health >= LEAST.health;

/** Whether the heroes are sturdy, and the first prize that is suggested has one small guard, asleep. */
export function opensGently(ruleset: Ruleset, setup: Setup): boolean {
  const game = startGame(setup, ruleset);
  const { view } = game.frame();
  if (view.scene !== 'hero-choice' || !view.candidates.every(isSturdy)) return false;
  game.submit({ type: 'pick-hero', hero: 0 });
  const { view: floor } = shownFrame(game);
  if (floor.scene !== 'map') return false;
  const prizes = prizesOf(floor);
  const { trip } = at(prizes, new Itinerary(floor.depth).suggest(floor, prizes));
  const [guard, another] = guardsOf(floor, trip);
  const isSoon = (trip?.steps ?? Infinity) <= MOST_STEPS;
  return isSoon && !another && guard?.pack !== undefined && isEasyToRead(ruleset, guard.pack);
}

/** Floors change with the content, so the tutorial looks for a gentle one and relies on no seed. */
export function tutorialSetup(ruleset: Ruleset): Setup {
  const setups = Array.from({ length: SEEDS_TRIED }, (_, index) => ({
    ...TUTORIAL_SETUP,
    seed: `${TUTORIAL_SETUP.seed}-${FIRST_SEED + index}`,
  }));
  return setups.find((setup) => opensGently(ruleset, setup)) ?? TUTORIAL_SETUP;
}
