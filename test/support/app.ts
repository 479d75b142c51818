import { onTestFinished, vi } from 'vitest';
import type { Ruleset } from '../../src/content/ruleset';
import type { RulesetId } from '../../src/core/modes';
import { homeAt } from '../../src/storage/home';
import { loadSettings } from '../../src/storage/settings/file';
import type { Preferences } from '../../src/storage/settings/types';
import { keyRules } from '../../src/ui/terminal/keys/rules';
import type { Start } from '../../src/ui/launch';
import { Navigation } from '../../src/ui/scenes/navigation';
import { summarize } from '../../src/ui/text/summary';
import { scratchFolder } from './scratch';
import { analystsOf } from './analysts';
import { openScreen } from './screen';
import { openStore } from './storage';

interface Options extends Partial<Preferences> {
  start?: Start;
  /** The home of an earlier app, to start again where it left off. */
  folder?: string;
  /** In place of the classic content. */
  ruleset?: Ruleset;
  /** The rules of a new Descent. The default is classic. */
  rules?: RulesetId;
  inspectorUrl?: string;
  columns?: number;
  rows?: number;
}

/** The whole full-screen app on an emulated terminal, with a home folder of its own. */
export async function openApp(options: Options = {}) {
  const {
    start = { at: 'title' },
    folder = scratchFolder(),
    ruleset,
    rules = 'classic',
    inspectorUrl = null,
    columns,
    rows,
    ...preferences
  } = options;
  vi.stubEnv('LC_ALL', 'C.UTF-8').stubEnv('TERM', 'xterm-256color');
  onTestFinished(() => void vi.unstubAllEnvs());

  const home = homeAt(folder);
  const store = openStore({ home, loadSummarize: async () => summarize }, ruleset);
  const flags = { animation: false, hints: false, ...preferences };
  const settings = await loadSettings(home.settingsFile, { flags, keyRules });
  const screen = openScreen({ ...settings.current, columns, rows });
  const quit = vi.fn((bug?: unknown) => {
    if (bug) throw bug;
    screen.terminal.leave();
    screen.ui.stop();
  });
  const launch = {
    start,
    store,
    settings,
    rules,
    version: '1.2.3',
    inspectorUrl,
    hireAnalyst: analystsOf(store),
  };
  const app = new Navigation(screen.ui, launch, quit);
  app.begin();
  await screen.text();
  return { ...screen, app, store, settings, folder, quit };
}
