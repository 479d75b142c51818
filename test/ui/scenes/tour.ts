import { copyFileSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { homeAt } from '../../../src/storage/home';
import { openApp } from '../../support/app';
import { scratchFolder } from '../../support/scratch';
import { openReplay } from '../../support/storage';
import { ITEM, RELICS, openFloor } from './map/support';

const RUNS = 'test/fixtures/runs';
const replayOf = (mode: string) => openReplay(`${RUNS}/${mode}-finished-format1-rules1.jsonl`);

/** The title screen, with the released run files in its history. */
async function title(options) {
  const folder = scratchFolder();
  const { runs } = homeAt(folder);
  mkdirSync(runs, { recursive: true });
  for (const [index, name] of readdirSync(RUNS).sort().entries()) {
    copyFileSync(join(RUNS, name), join(runs, name));
    utimesSync(join(runs, name), 1e9 + index, 1e9 + index);
  }
  return openApp({ folder, ...options });
}

const setup = (mode: string) => (options) =>
  openApp({ start: { at: 'new-run', options: { mode, seed: 'oak' } }, ...options });

/** A released run, played again for so many steps. */
const played = (mode: string, steps: number, extra = {}) =>
  async function (options) {
    const app = await openApp({ ...extra, ...options });
    const replay = replayOf(mode);
    const session = await app.store.startUnsaved(replay.entry.setup);
    for (let step = 1; step <= steps; step++) session.submit(replay.action(step));
    app.app.play(session);
    await app.text();
    return app;
  };

const watched = (mode: string) => (options) =>
  openApp({ start: { at: 'replay', replay: replayOf(mode) }, ...options });

const site = (letter: string) => (options) =>
  openFloor(`#####\n#@${letter}.#\n#####`, {
    ...options,
    change: ({ run }) => Object.assign(run.Satchel, { items: { [ITEM]: 2 }, gold: 60 }),
  });

const laden = (options) =>
  openFloor('#######\n#@.!.j#\n#.^.&>#\n#######', {
    ...options,
    change: ({ run }) => Object.assign(run.Satchel, { items: { [ITEM]: 2 }, relics: RELICS }),
  });

/** Each stop of the tour: how to open the app, the keys to press, and whether to see it large too. */
export const TOUR: Record<string, [open: typeof title, keys: string, large?: 'large']> = {
  title: [title, 'down', 'large'],
  help: [title, '?', 'large'],
  'help-search': [title, '? w a r d tab'],
  settings: [title, 's down'],
  rebinding: [title, 's up enter down enter'],
  'new-key': [title, 's up enter down enter enter'],
  history: [title, 'i', 'large'],
  'high-scores': [title, 'i right right'],
  naming: [setup('descent'), 'B o'],
  'duel-opponent': [setup('duel'), 'down'],
  'duel-numbers': [setup('duel'), 'enter enter enter 2 x enter'],
  duellists: [setup('duel'), 'enter enter enter enter 3'],
  'hero-choice': [played('descent', 0), 'right', 'large'],
  'new-floor': [played('descent', 1), '', 'large'],
  map: [played('descent', 164), '', 'large'],
  'map-hint': [played('descent', 2, { hints: true }), ''],
  'map-menu': [played('descent', 164), 'enter'],
  'map-party': [played('descent', 164), 'tab down'],
  'map-sight': [laden, 'tab tab down'],
  'map-log': [played('descent', 164), 'shift-tab'],
  look: [laden, 'x'],
  places: [laden, 'G'],
  items: [laden, 'i'],
  bestiary: [played('descent', 164), 'B down'],
  'pause-menu': [played('descent', 164), 'escape'],
  altar: [played('descent', 17), 'down', 'large'],
  camp: [played('descent', 162), ''],
  'camp-party': [played('descent', 162), 'tab'],
  merchant: [site('m'), 'right', 'large'],
  rival: [site('r'), 'right'],
  'rival-duel': [site('r'), 'right 1 a'],
  battle: [played('descent', 96), '', 'large'],
  'battle-order': [played('descent', 97), 'down'],
  'battle-target': [played('descent', 96), 'right'],
  'battle-items': [played('descent', 96), 'i'],
  'battle-party': [played('descent', 96), 'tab right'],
  'battle-monsters': [played('descent', 96), 'tab tab'],
  'battle-log': [played('descent', 96), 'shift-tab'],
  'battle-fall': [played('descent', 110), ''],
  boss: [played('descent', 168), '', 'large'],
  victory: [played('descent', 3), 'enter', 'large'],
  briefing: [played('campaign', 31), 'down', 'large'],
  campaign: [played('campaign', 57), '', 'large'],
  'campaign-swap': [played('campaign', 57), 's'],
  'campaign-forfeit': [played('campaign', 57), 'F'],
  'campaign-level-up': [played('campaign', 1), 'enter'],
  'campaign-boss': [played('campaign', 77), ''],
  duel: [played('duel', 2), '', 'large'],
  'duel-heroes': [played('duel', 2), 'tab'],
  defeat: [played('descent', 182), '', 'large'],
  triumph: [played('campaign', 87), 'tab'],
  replay: [watched('descent'), 'home space ] ] ] ] space right', 'large'],
  chapters: [watched('descent'), 'home enter'],
  inspector: [played('campaign', 57), 'f2', 'large'],
  'inspector-paused': [played('campaign', 57), 'f2 p enter .'],
  'inspector-scene': [played('campaign', 57), 'f2 p enter . f3'],
  'inspector-why': [played('campaign', 57), 'f2 p enter . n w', 'large'],
  'inspector-questions': [played('campaign', 57), 'f2 a'],
  'inspector-find': [played('campaign', 57), 'f2 f h e l t h enter'],
  'engine-tour': [title, 'e right right', 'large'],
  'inspector-chart': [played('campaign', 57), 'f2 tab down'],
};

export async function visit(name: string, options = {}) {
  const [open, keys] = TOUR[name];
  const app = await open(options);
  // Nothing here is typed ahead, so there is no need to wait out the pause after a new screen.
  app.ui.typeAhead.raise = () => undefined;
  await app.press(...keys.split(' ').filter(Boolean));
  return app;
}
