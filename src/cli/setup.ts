import { CLASSES } from '../content/standard/classes';
import type { HeroSetup, Setup } from '../core/modes';
import { DEFAULT_NAMES } from '../game/defaults';
import { makeSeed } from '../storage/seeds';
import { descentSetup, withDaily, type ModeOptions } from '../ui/launch';

/** For the commands that ask nothing: heroes are rolled, and names are the defaults. A program gets the classic rules unless it asks. */
export function completeSetup(options: ModeOptions): Setup {
  const { mode, seed = makeSeed() } = options;
  if (mode === 'campaign') return { mode, seed };
  if (mode === 'descent') {
    const name = options.name ?? DEFAULT_NAMES.hero;
    return descentSetup(withDaily(options, Object.keys(CLASSES)), seed, name, 'classic');
  }
  const rolled = (name: string): HeroSetup => ({ name, stats: null });
  const [a = rolled(DEFAULT_NAMES.a), b = rolled(DEFAULT_NAMES.b)] = options.heroes ?? [];
  const { format = 'knockout', opponent = 'human' } = options;
  return { mode, seed, format, heroes: [a, b], opponent };
}
