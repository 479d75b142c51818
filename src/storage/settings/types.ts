export const THEME_NAMES = ['dark', 'light', 'colorblind', 'mono'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const SWITCHES = ['ascii', 'animation', 'mouse', 'hints', 'plain'] as const;

export const SETTING_NAMES = ['theme', ...SWITCHES, 'keys'] as const;

/** The keys of each command that the player has rebound. The rest keep their defaults. */
export type KeyOverrides = Readonly<Record<string, readonly string[]>>;

export interface Preferences extends Record<(typeof SWITCHES)[number], boolean> {
  theme: ThemeName;
}

export interface Settings extends Preferences {
  keys: KeyOverrides;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'dark',
  ascii: false,
  animation: true,
  mouse: true,
  hints: true,
  plain: false,
  keys: {},
};

/** What the screen knows about keys, so that a mistake in the file can be given its line. */
export interface KeyRules {
  commands: readonly string[];
  /** The commands that must keep a key. */
  essential: readonly string[];
  /** The usual spelling of a key, or `null` when there is no such key. */
  parseKey(text: string): string | null;
  /** Keys with a name, such as `enter`, for suggesting one that was misspelt. */
  keyNames: readonly string[];
  /** A key that two commands would share on one screen. */
  findClash(keys: KeyOverrides): { key: string; commands: [string, string] } | null;
}

/** A change holds at once. If it cannot be written, the promise rejects with a `Failure`. */
export interface SettingsFile {
  readonly file: string;
  /** The defaults, then the file, then the flags, then the changes made since. */
  readonly current: Settings;
  change<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): Promise<void>;
  /** `null` goes back to the command's default keys. */
  bind(command: string, keys: readonly string[] | null): Promise<void>;
}
