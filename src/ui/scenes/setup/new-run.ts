import type { Setup } from '../../../core/modes';
import { DEFAULT_NAMES } from '../../../game/defaults';
import { nameProblem } from '../../../storage/names';
import { cleanSeed, makeSeed } from '../../../storage/seeds';
import type { App } from '../app-context';
import { descentSetup, modsToOffer, planDescent, withMods, type ModeOptions } from '../../launch';
import { dailyLine } from '../../text/history';
import { BOARD_NAMES } from '../../text/names';
import { askDifficulty } from './difficulty';
import { askForDuel } from './duel-setup';
import { askMods } from './mods';
import { type Field, askText } from './questions';

const ABOUT_SEEDS = ' The seed decides the dungeon: share it, and a friend walks the same floors.';

function askNameAndSeed(
  { ui, store }: App,
  options: ModeOptions,
  done: (name: string, seed: string) => void,
): void {
  const name: Field = {
    label: 'Name',
    fallback: store.profile.lastName ?? DEFAULT_NAMES.hero,
    problem: nameProblem,
  };
  const seed: Field = { label: 'Seed', fallback: makeSeed() };
  const seeded = options.seed !== undefined;
  const page = {
    place: [
      BOARD_NAMES[options.mods ? 'modded-descent' : 'descent'],
      ...(options.seed ? [`seed ${options.seed}`] : []),
    ],
    title: 'Who goes down?',
    intro: [
      options.daily && options.class ? `${dailyLine(options)}\n` : '',
      `Name your hero, or press Enter to keep this name.${seeded ? '' : ABOUT_SEEDS}`,
    ],
  };
  askText(ui, page, seeded ? [name] : [name, seed], ([chosen = '', typed = '']) => {
    store.profile.rememberName(chosen);
    done(chosen, options.seed ?? (cleanSeed(typed) || makeSeed()));
  });
}

async function askForDescent(
  app: App,
  given: ModeOptions,
  start: (setup: Setup) => void,
): Promise<void> {
  const { ruleset, options, highest } = await planDescent(app.store, given, app.rules);
  const named = (name: string, seed: string): void => {
    const begin = (difficulty = options.difficulty): void =>
      start(descentSetup({ ...options, difficulty }, seed, name, app.rules));
    if (highest > 0) askDifficulty(app.ui, ruleset, highest, begin);
    else begin();
  };
  if (options.name === undefined) askNameAndSeed(app, options, named);
  else named(options.name, options.seed ?? makeSeed());
}

async function askForMods(
  app: App,
  options: ModeOptions,
  start: (setup: Setup) => void,
): Promise<void> {
  const installed = await modsToOffer(app.store, options, app.rules);
  if (installed.length === 0) return askForDescent(app, options, start);
  askMods(app.ui, installed, (paths) =>
    app.attempt(async () => askForDescent(app, await withMods(app.store, options, paths), start)),
  );
}

/** Asks for what the options leave out, and starts the run. */
export async function askAndStart(app: App, options: ModeOptions): Promise<void> {
  const start = (setup: Setup): void => app.play(app.store.startRun(setup));
  const { mode, seed = makeSeed() } = options;
  if (mode === 'campaign') start({ mode, seed });
  else if (mode === 'descent') await askForMods(app, options, start);
  else askForDuel(app.ui, { ...options, seed, ruleset: await app.store.ruleset('classic') }, start);
}
