import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openCommand } from '../support/command';

function simulate(...args: string[]) {
  const { seconds, ...results } = openCommand()
    .run(['simulate', ...args, '--json'])
    .replies()[0];
  expect(seconds).toBeGreaterThan(0);
  return results;
}

describe('battlecode simulate', () => {
  it('prints the same results on any number of threads, and others for another seed', () => {
    const args = ['descent', '--bot', 'naive', '--runs', '7'];
    const alone = simulate(...args, '--threads', '1');
    expect(alone).toMatchObject({ runs: 7, wins: expect.any(Number), interrupted: false });
    expect(JSON.stringify(simulate(...args, '--threads', '3'))).toBe(JSON.stringify(alone));
    expect(simulate(...args, '--seed', 'other').decisions).not.toBe(alone.decisions);
  });

  it('plays the first hero of a Duel, against naive unless told otherwise', () => {
    const args = [
      'duel',
      '--bot',
      'naive',
      '--runs',
      '20',
      '--format',
      'classic',
      '--hero',
      'Ada:99:0',
    ];
    expect(simulate(...args)).toMatchObject({ wins: 20, losses: 0, draws: 0, decisions: 40 });
    expect(simulate(...args)).toEqual(simulate(...args, '--opponent', 'naive'));
  });

  it('bars the bot from what --without names', () => {
    const args = ['descent', '--bot', 'random', '--runs', '3'];
    expect(simulate(...args).balance.defendShare).toBeGreaterThan(0);
    expect(simulate(...args, '--without', 'defend').balance.defendShare).toBe(0);
  });

  it('gives a habit only to the standard expert, and reports the targets', () => {
    const args = ['descent', '--runs', '1', '--habit', 'take-none', '--bot', 'expert'];
    expect(simulate(...args, '--class', 'knight')).toMatchObject({
      habit: 'take-none',
      targets: { pastFloor2: { interval: [expect.any(Number), expect.any(Number)] } },
    });
    expect(openCommand().run(['simulate', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--habit needs'),
    });
  });

  it('plays the classic rules unless it is told otherwise, and then says so', () => {
    const run = (...flags: string[]) =>
      openCommand().run(['simulate', 'descent', '--bot', 'random', '--runs', '1', ...flags]);
    expect(run()).toMatchObject({
      stdout: expect.stringContaining('classic rules'),
      stderr: expect.stringContaining('--ruleset standard'),
    });
    expect(run('--ruleset', 'classic').stderr).not.toContain('--ruleset');
    expect(run('--class', 'gambler').stdout).toMatch(/standard rules[^]*Gambler .* of 1\n/);
  });

  it('saves each run in a file that can be verified, and only in an empty folder', () => {
    const { run, folder } = openCommand();
    const args = ['simulate', 'descent', '--ruleset', 'standard', '--bot', 'naive', '--runs', '2'];
    const [{ classes }] = run([...args, '--json', '--save', 'kept']).replies();
    expect(Object.keys(classes)).toEqual(['gambler', 'knight']);
    const files = readdirSync(join(folder, 'kept'));
    expect(files).toEqual(['descent-1.jsonl', 'descent-2.jsonl']);
    expect(run(['replay', join('kept', files[1]), '--verify']).stdout).toContain('is verified');
    expect(run([...args, '--save', 'kept'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('kept is not empty'),
    });
  });

  it('reports on standard output, and shows progress on standard error', () => {
    const { stdout, stderr } = openCommand().run([
      'simulate',
      'campaign',
      '--bot',
      'random',
      '--runs',
      '4',
    ]);
    expect(stdout).toMatch(/Win rate .* interval[^]*Deaths by battle[^]*Deaths by monster/);
    expect(stderr).toContain(`[${'#'.repeat(30)}] 4/4 runs`);
    expect(stdout + stderr).not.toContain('\x1b');
  });

  it('prints what it has on Ctrl-C', async () => {
    const game = openCommand().start([
      'simulate',
      'duel',
      '--bot',
      'naive',
      '--runs',
      '100000000',
      '--json',
    ]);
    await expect.poll(game.stderr, { timeout: 120_000 }).toContain('runs');
    game.child.kill('SIGINT');
    const { runs, wins, losses, draws, interrupted } = await game.read();
    expect(runs).toBeGreaterThan(0);
    expect([wins + losses + draws, interrupted]).toEqual([runs, true]);
    expect((await game.ended()).status).toBe(130);
  });

  it.each([
    [['duel', '--opponent', 'human'], /no human/],
    [['campaign', '--format', 'classic'], /--format is for duel/],
    [['descent', '--class', 'knight', '--ruleset', 'classic'], /--class is for the standard/],
    [['descent', '--wizards', 'fire,fire'], /two different elements/],
    [['campaign', '--ruleset', 'standard'], /--ruleset is for descent/],
    [['campaign', '--threads', '0'], /whole number/],
    [['campaign', '--without', 'dice'], /defend, swap, check, item/],
  ])('refuses %j', (args, message) => {
    const result = openCommand().run(['simulate', ...args, '--bot', 'naive', '--runs', '1']);
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});
