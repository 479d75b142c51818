import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the game's files are. None of them exists until there is something to put in it. */
export interface Home {
  settingsFile: string;
  profileFile: string;
  historyFile: string;
  runs: string;
  crashes: string;
}

export function homeAt(data: string, config = data): Home {
  return {
    settingsFile: join(config, 'config.json'),
    profileFile: join(data, 'profile.json'),
    historyFile: join(data, 'history.jsonl'),
    runs: join(data, 'runs'),
    crashes: join(data, 'crashes'),
  };
}

export function findHome(): Home {
  const chosen = process.env.BATTLECODE_HOME;
  if (chosen) return homeAt(resolve(chosen));
  const { data, config } = envPaths('battlecode', { suffix: '' });
  return homeAt(data, config);
}
