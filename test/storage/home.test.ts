import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeCrashReport } from '../../src/storage/crash-report';
import { findHome, homeAt, type Home } from '../../src/storage/home';
import { Profile } from '../../src/storage/profile';
import { loadSettings } from '../../src/storage/settings/file';
import { openStore } from '../support/storage';
import { setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';

afterEach(() => void vi.unstubAllEnvs());

function homeWithXdg(folder: string) {
  vi.stubEnv('BATTLECODE_HOME', '');
  vi.stubEnv('XDG_DATA_HOME', folder).stubEnv('XDG_CONFIG_HOME', folder);
  return findHome();
}

describe('the XDG variables', () => {
  it('are followed when they are absolute', () => {
    const folder = scratchFolder();
    expect(homeWithXdg(folder)).toEqual(homeAt(join(folder, 'battlecode')));
  });

  it('are ignored when they are relative', () => {
    expect(homeWithXdg(relative('.', scratchFolder()))).toEqual(
      homeAt(join(homedir(), '.local/share/battlecode'), join(homedir(), '.config/battlecode')),
    );
  });

  it('still lead to what was stored under a relative one', () => {
    const folder = scratchFolder();
    const old = homeAt(join(folder, 'battlecode'));
    mkdirSync(old.runs, { recursive: true });
    writeFileSync(old.settingsFile, '{}');
    expect(homeWithXdg(relative('.', folder))).toEqual(old);
  });
});

it.each<[string, (home: Home) => unknown]>([
  ['a setting', async (home) => (await loadSettings(home.settingsFile)).change('ascii', true)],
  ['the profile', (home) => new Profile(home.profileFile).forgetHints()],
  ['a crash', (home) => writeCrashReport(home, { error: 'oak', version: '1', session: null })],
  [
    'a run',
    async (home) => {
      const session = await openStore({ home }).startRun(setupOf('campaign'));
      session.submit(session.frame().actions[0]);
      session.close();
    },
  ],
])('makes a folder for %s that only its owner can open', async (_, write) => {
  const home = homeAt(join(scratchFolder(), 'new'));
  await write(home);
  expect(statSync(dirname(home.runs)).mode & 0o777).toBe(0o700);
});
