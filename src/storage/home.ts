import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the game's files are. None of them exists until there is something to put in it. */
export interface Home {
  settingsFile: string;
  profileFile: string;
  historyFile: string;
  runs: string;
  mods: string;
  crashes: string;
}

export function homeAt(data: string, config = data): Home {
  return {
    settingsFile: join(config, 'config.json'),
    profileFile: join(data, 'profile.json'),
    historyFile: join(data, 'history.jsonl'),
    runs: join(data, 'runs'),
    mods: join(data, 'mods'),
    crashes: join(data, 'crashes'),
  };
}

/**
 * The XDG specification says to ignore a relative path, which env-paths does not. Version 1.0
 * followed one, so a folder that already holds what it `kept` there stays in use.
 */
function xdgFolder(folder: string, kept: string, usual: string): string {
  if (isAbsolute(folder)) return folder;
  return existsSync(join(folder, kept)) ? resolve(folder) : join(homedir(), usual, 'battlecode');
}

export function findHome(): Home {
  const chosen = process.env.BATTLECODE_HOME;
  if (chosen) return homeAt(resolve(chosen));
  const { data, config } = envPaths('battlecode', { suffix: '' });
  return homeAt(
    xdgFolder(data, 'runs', '.local/share'),
    xdgFolder(config, 'config.json', '.config'),
  );
}
