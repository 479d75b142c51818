import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { flagsFor, PLAY_FLAGS, SIMULATION_FLAGS } from '../../src/cli/v8-tuning';

const ALL = { ...PLAY_FLAGS, ...SIMULATION_FLAGS };

function complaintsAbout(flags: string[]) {
  const script = `for (const flag of ${JSON.stringify(flags)}) v8.setFlagsFromString(flag)`;
  return spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' }).stderr;
}

it('gives this Node no flag that it would complain of on the screen', () => {
  expect(complaintsAbout(['--no-such-flag'])).toContain('unrecognized flag');
  expect(complaintsAbout(flagsFor(ALL))).toBe('');
});

it('holds a flag back from a Node that has dropped it, and all from one not yet tried', () => {
  expect(flagsFor(ALL, '20.17.0')).toEqual(Object.keys(ALL));
  expect(flagsFor(ALL, '22.1.0').join()).not.toContain('--interrupt-budget');
  expect(flagsFor(ALL, '100.0.0')).toEqual([]);
});
