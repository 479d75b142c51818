import type { Settings } from '../../../storage/settings/types';
import type { App } from '../app-context';
import { colourDepth, speaksUtf8 } from '../../terminal/capabilities';
import type { Looks } from '../../widgets';

/** What the player asked for, as far as this terminal can give it. */
export function looksOf(settings: Settings, env = process.env): Looks {
  return { ...settings, ascii: settings.ascii || !speaksUtf8(env), depth: colourDepth(env) };
}

/** A change of settings holds at once, whether or not it can be `written`. */
export function applySettings(app: App, written: Promise<unknown>): void {
  app.ui.setLooks(looksOf(app.settings.current));
  app.attempt(() => written);
}
