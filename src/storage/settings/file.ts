import { existsSync } from 'node:fs';
import {
  DEFAULT_SETTINGS,
  type KeyRules,
  type Preferences,
  type Settings,
  type SettingsFile,
} from './types';

interface LoadOptions {
  /** What the environment asks for. The file beats them. */
  defaults?: Partial<Preferences>;
  /** They beat the file, and are never written to it. */
  flags?: Partial<Preferences>;
  /** Without them, any command and key is taken as it is written. */
  keyRules?: KeyRules;
}

/** Most players have no settings file, so its parser and editor load only when they are needed. */
export async function loadSettings(
  file: string,
  { defaults, flags, keyRules }: LoadOptions = {},
): Promise<SettingsFile> {
  const stored = existsSync(file) ? (await import('./read')).readSettings(file, keyRules) : {};
  let current: Settings = { ...DEFAULT_SETTINGS, ...defaults, ...stored, ...flags };

  async function write(path: string[], value: unknown): Promise<void> {
    (await import('./edit')).writeSetting(file, path, value);
  }

  return {
    file,
    get current() {
      return current;
    },
    change(name, value) {
      current = { ...current, [name]: value };
      return write([name], value);
    },
    bind(command, keys) {
      const others = Object.entries(current.keys).filter(([name]) => name !== command);
      current = {
        ...current,
        keys: Object.fromEntries(keys ? [...others, [command, keys]] : others),
      };
      return write(['keys', command], keys ?? undefined);
    },
  };
}
