import type { Setup } from '../../../core/modes';
import { DEFAULT_NAMES } from '../../../game/defaults';
import { nameProblem } from '../../../storage/names';
import { cleanSeed, makeSeed } from '../../../storage/seeds';
import type { App } from '../app-context';
import { descentSetup, type ModeOptions } from '../../launch';
import { askForDuel } from './duel-setup';
import { type Field, askText } from './questions';

const ABOUT_SEEDS = ' The seed decides the dungeon: share it, and a friend walks the same floors.';

function askForDescent(
  { ui, store, rules }: App,
  options: ModeOptions,
  start: (setup: Setup) => void,
): void {
  const name: Field = {
    label: 'Name',
    fallback: store.profile.lastName ?? DEFAULT_NAMES.hero,
    problem: nameProblem,
  };
  const seed: Field = { label: 'Seed', fallback: makeSeed() };
  const seeded = options.seed !== undefined;
  const page = {
    place: ['Descent', ...(options.seed ? [`seed ${options.seed}`] : [])],
    title: 'Who goes down?',
    intro: `Name your hero, or press Enter to keep this name.${seeded ? '' : ABOUT_SEEDS}`,
  };
  askText(ui, page, seeded ? [name] : [name, seed], ([chosen = '', typed = '']) => {
    store.profile.rememberName(chosen);
    start(descentSetup(options, options.seed ?? (cleanSeed(typed) || makeSeed()), chosen, rules));
  });
}

/** Asks for what the options leave out, and starts the run. */
export async function askAndStart(app: App, options: ModeOptions): Promise<void> {
  const start = (setup: Setup): void => app.play(app.store.startRun(setup));
  const { mode, name, seed = makeSeed() } = options;
  if (mode === 'campaign') start({ mode, seed });
  else if (mode === 'duel') askForDuel(app.ui, { ...options, seed, ruleset: await app.store.ruleset('classic') }, start);
  else if (name !== undefined) start(descentSetup(options, seed, name, app.rules));
  else askForDescent(app, options, start);
}
