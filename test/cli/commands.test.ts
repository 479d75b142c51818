import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { openCommand, PROGRAM } from '../support/command';
import { CLASSIC_RULES } from '../support/rules';
import { forge, recordRun } from '../support/runs';

const ONE_LINE = /^battlecode: [^\n]+\n$/;

describe('every command', () => {
  it.each(['headless duel --save run.jsonl', 'simulate duel --bot naive --runs 1 --save a/b'])(
    'says that the current folder has gone, for %s',
    async (line) => {
      const inDeleted = 'mkdir gone && cd gone && rmdir ../gone && exec "$@"';
      const game = openCommand().start(line.split(' '), [
        'sh',
        '-c',
        inDeleted,
        '-',
        process.execPath,
      ]);
      expect(await game.ended()).toEqual({
        status: 1,
        stderr: expect.stringMatching(/^battlecode: The current folder no longer exists.*\n$/),
      });
    },
  );

  it('names a very long path only in part', () => {
    const { stderr } = openCommand().run(['headless', 'duel', '--save', `${'x'.repeat(9000)}/a`]);
    expect(stderr).toMatch(/^battlecode: Cannot write .{1,400} Use a shorter one\.\n$/);
  });

  it('answers --help and --version', () => {
    const { run } = openCommand();
    expect(run(['replay', '--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(run(['--help']).stdout).toMatch(/descent[^]*campaign[^]*duel[^]*continue[^]*headless/);
    expect(run(['simulate', '--help']).stdout).toContain('--threads');
  });

  it('exits 2 for wrong usage and 1 for a failure, with one line', () => {
    const { run, home } = openCommand();
    for (const [args, status] of [
      [['duel', '--format', 'x'], 2],
      [['continue'], 1],
      [['replay', 'nothing'], 1],
    ]) {
      expect(run(args)).toMatchObject({
        status,
        stdout: '',
        stderr: expect.stringMatching(ONE_LINE),
      });
    }
    expect(existsSync(home)).toBe(false);
  });

  it.runIf(existsSync('/dev/full'))('says so when its output cannot be written', () => {
    const { status, stderr } = spawnSync(process.execPath, [PROGRAM, 'headless', 'duel'], {
      ...openCommand().settings,
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    });
    expect(status).toBe(1);
    expect(`${stderr}`).toMatch(/^battlecode: Cannot write to standard output.*\n$/);
  });
});

describe('playing without a terminal', () => {
  it('is plain, is saved, and is listed and continued', () => {
    const { run } = openCommand();
    const played = run(['campaign', '--seed', 'oak'], '1\n');
    expect(played).toMatchObject({ status: 0, stderr: '' });
    expect(played.stdout).not.toContain('\x1b');
    const [entry] = JSON.parse(run(['runs', '--json']).stdout);
    expect(entry).toMatchObject({ mode: 'campaign', seed: 'oak', outcome: null, steps: 1 });
    expect(entry).toMatchObject({ difficulty: 0, classBest: null });
    expect(run(['runs']).stdout).toContain(entry.id);
    expect(run(['continue'], '1\n').status).toBe(0);
    expect(run(['replay', entry.id, '--verify']).stdout).toContain('steps 0 to 2 match');
  });

  it('stops at a mistake in the settings, which other commands do not read', () => {
    const { run, home } = openCommand();
    mkdirSync(home);
    writeFileSync(join(home, 'config.json'), '{\n"thme": "dark"}');
    const stderr = expect.stringMatching(/config\.json, line 2: .*"theme"/);
    expect(run(['campaign'])).toMatchObject({ status: 1, stderr });
    expect(run(['runs', '--json'])).toMatchObject({ status: 0, stdout: '[]\n' });
  });
});

describe('replay --verify', () => {
  it('names the first step that differs, and another version of the rules', () => {
    const { run } = openCommand();
    const { file } = recordRun('campaign', 6);
    forge(file, 1, (header) => (header.rules = CLASSIC_RULES.version + 1));
    const rules = `rules version ${CLASSIC_RULES.version + 1}`;
    const verify = () => run(['replay', file, '--verify']);
    expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining(rules) });
    for (const line of [7, 5]) forge(file, line, (step) => step.events.push({ type: 'skipped' }));
    expect(verify()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`step 3: .*${rules}`),
    });
  });
});

it('keeps the run after a crash, and leaves a report with the seed and step', async () => {
  const game = openCommand();
  const bug = join(game.folder, 'bug.cjs');
  writeFileSync(bug, "process.on('SIGUSR2', () => { throw new TypeError('A planted bug'); });");
  const args = ['headless', 'duel', '--seed', 'oak', '--save', 'run'];
  const bot = game.start(args, [process.execPath, '--require', bug]);
  await bot.read();
  const shown = await bot.send({ type: 'attack' });
  bot.child.kill('SIGUSR2');

  const { status, stderr } = await bot.ended();
  const [name] = readdirSync(join(game.home, 'crashes'));
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^battlecode: .*A planted bug\n.*${name}\n$`));
  expect(stderr).toContain(`"battlecode continue ${realpathSync(join(game.folder, 'run'))}"`);
  const report = readFileSync(join(game.home, 'crashes', name), 'utf8');
  expect(report).toMatch(/Seed: oak\nStep: 1\n[^]*TypeError: A planted bug\n +at /);
  expect(game.run(['headless', '--resume', 'run']).replies()).toEqual([shown]);
});
