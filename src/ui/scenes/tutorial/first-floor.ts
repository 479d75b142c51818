import type { Ruleset } from '../../../content/ruleset';
import type { Action } from '../../../core/actions';
import type { Setup } from '../../../core/modes';
import { startGame } from '../../../game/game';
import type { Frame } from '../../../game/types';
import type { HeroChoiceView } from '../../../game/views';
import type { Pack } from '../../text/things';
import { TUTORIAL_SETUP } from '../../text/tutorial';
import { packsInSight } from '../map/stops';

/** The search starts at a seed that has been gentle, so that it is usually over at once. */
const FIRST_SEED = 45;
const SEEDS_TRIED = 500;
/** A newcomer should meet the first pack after pressing Explore no more often than this. */
const EXPLORES = 2;
/** One monster would fall to the hero's first blow, and the wizard would have nothing to show. */
const FIRST_PACK = 2;
const LEAST = { strength: 3, health: 30 };

/** Asleep, and with no trait to explain on top of the first lessons. */
const isEasyToRead = (ruleset: Ruleset, { state, monsters }: Pack): boolean =>
  state === 'asleep' &&
  monsters.length === FIRST_PACK &&
  monsters.map(ruleset.monster).every((it) => !(it.modifiers ?? it.bodyguard ?? it.staggerPercent));

/** A newcomer is told that any hero will do, so none may be frail or feeble. */
const isSturdy = ({ strength, health = Infinity }: HeroChoiceView['candidates'][number]): boolean =>
  strength >= LEAST.strength && health >= LEAST.health;

/** Whether the heroes are sturdy, the floor starts quietly, and exploring soon leads to one small pack, asleep. */
export function opensGently(ruleset: Ruleset, setup: Setup): boolean {
  const game = startGame(setup, ruleset);
  const { view } = game.frame();
  if (view.scene !== 'hero-choice' || !view.candidates.every(isSturdy)) return false;
  const after = (action: Action): Frame => {
    game.submit(action);
    return game.frame();
  };
  if (packsInSight(after({ type: 'pick-hero', hero: 0 })).length > 0) return false;
  for (let explored = 0; explored < EXPLORES; explored++) {
    const frame = after({ type: 'explore' });
    const [pack, another] = packsInSight(frame).map((thing) => thing.pack);
    if (pack) return !another && isEasyToRead(ruleset, pack);
  }
  return false;
}

/** Floors change with the content, so the tutorial looks for a gentle one and relies on no seed. */
export function tutorialSetup(ruleset: Ruleset): Setup {
  const setups = Array.from({ length: SEEDS_TRIED }, (_, index) => ({
    ...TUTORIAL_SETUP,
    seed: `${TUTORIAL_SETUP.seed}-${FIRST_SEED + index}`,
  }));
  return setups.find((setup) => opensGently(ruleset, setup)) ?? TUTORIAL_SETUP;
}
