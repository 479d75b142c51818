import { loadSettings } from '../storage/settings/file';
import type { Preferences } from '../storage/settings/types';
import type { Launch, Start } from '../ui/launch';
import { keyRules } from '../ui/terminal/keys/rules';
import { hireAnalyst } from './analysts';
import type { Context } from './context';
import type { PlayFlags } from './options';

/** Only the flags that were given, so that the settings file decides the rest. */
function preferencesOf({ plain, ascii, theme, animation }: PlayFlags): Partial<Preferences> {
  return {
    ...(plain && { plain }),
    ...(ascii && { ascii }),
    ...(theme && { theme }),
    ...(!animation && { animation }),
  };
}

function hasScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

/** Runs the full screen or the plain text, until the player quits. */
export async function openFrontEnd(
  context: Context,
  flags: PlayFlags,
  findStart: () => Start | Promise<Start>,
): Promise<void> {
  const { home, store, version } = context;
  const settings = await loadSettings(home.settingsFile, {
    defaults: process.env.NO_COLOR ? { theme: 'mono' } : {},
    flags: preferencesOf(flags),
    keyRules,
  });
  const inspectorUrl = await context.inspect(flags.inspect);
  const launch: Launch = {
    start: await findStart(),
    store,
    settings,
    version,
    // Answers that come down a pipe were written for the classic rules.
    rules: flags.ruleset ?? (process.stdin.isTTY ? 'standard' : 'classic'),
    inspectorUrl,
    hireAnalyst,
    onReplayStep: context.inspector?.showReplay,
  };
  if (hasScreen() && !settings.current.plain) await (await import('../ui/app')).runScreen(launch);
  else await (await import('../ui/plain')).runPlain(launch);
}
