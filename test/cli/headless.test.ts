import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { MODES } from '../../src/core/modes';
import { linesOf, openCommand } from '../support/command';
import { describeWith } from '../support/programs';
import { anyAction, playOn, setupOf } from '../support/runs';
import { journeyThrough } from '../support/situations';
import { startUnsaved } from '../support/storage';

const ATTACK = { type: 'attack' };
const DUEL = ['headless', 'duel', '--seed', 'oak'];

describe('headless', () => {
  it.each(MODES)('plays a %s to its end, and stores nothing', async (mode) => {
    const game = openCommand();
    const bot = game.start(['headless', mode, '--seed', ' OAK ']);
    let frame = await bot.read();
    expect(frame).toMatchObject({ protocol: 1, mode, seed: 'oak', step: 0, outcome: null });
    for (let step = 1; !frame.outcome; step++) {
      const weary = mode === 'descent' && step > 200;
      frame = await bot.send(weary ? { type: 'abandon' } : anyAction(frame));
      expect(frame.step).toBe(step);
    }
    expect(frame).toMatchObject({ seat: null, actions: [] });
    expect(await bot.send(ATTACK)).toMatchObject({ error: { code: 'illegal-action' } });
    bot.child.stdin.end();
    expect(await bot.ended()).toEqual({ status: 0, stderr: '' });
    expect(readdirSync(game.folder)).toEqual([]);
  });

  it('takes the options of a Duel, and rolls the hero who was left out', () => {
    const args = [...DUEL, '--format', 'Classic', '--hero', ' Zoë {x} :9:7', '--opponent', 'naive'];
    const [first, second] = openCommand().run(args, linesOf(ATTACK)).replies();
    expect(first.view.format).toBe('classic');
    expect(first.view.heroes[0]).toMatchObject({ name: 'Zoë {x}', strength: 9, agility: 7 });
    expect(first.view.heroes[1].dice).toHaveLength(3);
    expect(second).toMatchObject({ seat: 'a', view: { round: 2 } });
  });

  it.each([
    [[], { scene: 'hero-choice' }, undefined],
    [['--ruleset', 'standard'], { scene: 'muster', chosen: [] }, null],
    [['--class', 'Gambler'], { scene: 'muster', chosen: [] }, 'gambler'],
    [['--wizards', 'ice,radiant'], { scene: 'muster', chosen: ['ice', 'radiant'] }, null],
    [['--class', 'knight', '--wizards', 'ice,fire'], { scene: 'hero-choice' }, 'knight'],
  ])('starts a Descent with %j at %j', (flags, shown, heroClass) => {
    const [{ view }] = openCommand()
      .run(['headless', 'descent', ...flags])
      .replies();
    expect([view, view.class]).toMatchObject([shown, heroClass]);
  });

  it('saves a standard run, resumes it under the same rules, and verifies it', () => {
    const { run } = openCommand();
    const frames = playOn(startUnsaved(setupOf('standard')), 25);
    const actions = frames.slice(0, -1).map(anyAction);
    const options = ['--ruleset', 'standard', '--seed', 'oak', '--name', 'Zoë 龍', '--save', 'run'];
    const first = run(['headless', 'descent', ...options], linesOf(...actions.slice(0, 2)));
    const second = run(['headless', '--resume', 'run'], linesOf(...actions.slice(2)));
    expect([...first.replies(), ...second.replies().slice(1)]).toEqual(frames);
    expect(run(['replay', 'run', '--verify']).stdout).toContain('steps 0 to 25 match');
  });

  it('plays a difficulty through the scenes of the world, resumed in each, and verifies it', () => {
    const { run } = openCommand();
    const { seed, frames, actions, pauses } = journeyThrough(
      ({ view }) => view.scene === 'stairs',
      ({ view }) => view.scene === 'tale',
      ({ view }) => view.coming !== undefined && view.round > 1,
    );
    let args = ['descent', '--seed', seed, '--difficulty', '1', '--name', 'Ada', '--save', 'run'];
    let played = 0;
    for (const pause of [...pauses, actions.length]) {
      const { replies } = run(['headless', ...args], linesOf(...actions.slice(played, pause)));
      expect(replies()).toEqual(frames.slice(played, pause + 1));
      [args, played] = [['--resume', 'run'], pause];
    }
    expect(run(['replay', 'run', '--verify']).stdout).toContain(`steps 0 to ${played} match`);
  });

  it("plays today's seed with --daily", () => {
    const today = () => `daily-${new Date().toISOString().slice(0, 10)}`;
    const before = today();
    const [{ seed }] = openCommand().run(['headless', 'descent', '--daily']).replies();
    expect([before, today()]).toContain(seed);
  });

  it('ignores CRLF, a byte-order mark, blank lines and a missing last line end', () => {
    const { run } = openCommand();
    const untidy = '\ufeff{"type":"attack"}\r\n\r\n \t\n{ "type": "attack" }';
    expect(run(DUEL, untidy).replies()).toEqual(run(DUEL, linesOf(ATTACK, ATTACK)).replies());
  });

  it('starts again with new-game, as if launched with that seed', () => {
    const { run } = openCommand();
    const again = linesOf(ATTACK, { type: 'new-game', seed: 'ELM' }, ATTACK, ATTACK);
    const fresh = run(['headless', 'duel', '--seed', 'elm'], linesOf(ATTACK, ATTACK)).replies();
    expect(run(DUEL, again).replies().slice(2)).toEqual(fresh);
  });

  it('answers an endless line in bounded memory', async () => {
    const bot = openCommand().start(DUEL, [process.execPath, '--max-old-space-size=48']);
    await bot.read();
    const megabyte = Buffer.alloc(1 << 20, 'x');
    for (let sent = 0; sent < 300; sent++) {
      if (!bot.child.stdin.write(megabyte)) await once(bot.child.stdin, 'drain');
    }
    expect(await bot.send('end')).toMatchObject({ error: { code: 'too-long' } });
    expect(await bot.send(ATTACK)).toMatchObject({ step: 1 });
    const status = `/proc/${bot.child.pid}/status`;
    if (existsSync(status)) {
      expect(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(status, 'utf8'))?.[1])).toBeLessThan(
        200_000,
      );
    }
  });

  it('ends quietly when its reader goes away', async () => {
    const bot = openCommand().start(DUEL);
    await bot.read();
    bot.child.stdout.destroy();
    bot.child.stdin.write(linesOf(ATTACK, ATTACK));
    expect(await bot.ended()).toEqual({ status: 0, stderr: '' });
  });

  it('serves the inspector, with its address on standard error', async () => {
    const bot = openCommand().start([...DUEL, '--inspect']);
    expect(await bot.read()).toMatchObject({ step: 0 });
    const address = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\S+/.exec(bot.stderr())?.[0]);
    expect((await fetch(address)).status).toBe(200);
    bot.child.stdin.end();
    expect((await bot.ended()).status).toBe(0);
  });
});

describe('headless --save and --resume', () => {
  it('carry on as if there had been no pause', () => {
    const { run } = openCommand();
    const unbroken = run(DUEL, linesOf(ATTACK, ATTACK, ATTACK, ATTACK)).replies();
    run([...DUEL, '--save', 'run'], linesOf(ATTACK));
    const resume = () => run(['headless', '--resume', 'run'], linesOf(ATTACK)).replies();
    expect([resume(), resume(), resume()]).toEqual([1, 2, 3].map((n) => unbroken.slice(n, n + 2)));
  });

  it('refuse new-game', () => {
    const input = linesOf({ type: 'new-game', seed: 'elm' }, ATTACK);
    expect(
      openCommand()
        .run([...DUEL, '--save', 'run'], input)
        .replies()
        .slice(1),
    ).toMatchObject([{ error: { code: 'illegal-action' } }, { seed: 'oak', step: 1 }]);
  });

  it('never overwrite a file, make a folder or continue a finished run', () => {
    const { run, folder } = openCommand();
    writeFileSync(join(folder, 'mine'), 'precious');
    run(
      ['headless', 'campaign', '--save', 'over'],
      linesOf({ type: 'deploy', wizard: 'fire' }, { type: 'forfeit' }),
    );
    for (const [args, cause] of [
      [[...DUEL, '--save', 'mine'], 'mine exists already'],
      [[...DUEL, '--save', 'no/such'], 'does not exist'],
      [['headless', '--resume', 'over'], 'is finished'],
    ]) {
      expect(run(args)).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(cause),
      });
    }
    expect(readFileSync(join(folder, 'mine'), 'utf8')).toBe('precious');
    expect(readdirSync(folder).sort()).toEqual(['mine', 'over', 'over.summary.txt']);
  });
});

describeWith('prlimit', 'headless on a disk that fills up', () => {
  it('shows no step that it could not store', async () => {
    const game = openCommand();
    game.run([...DUEL, '--save', 'sample'], linesOf(ATTACK, ATTACK));
    const room = statSync(join(game.folder, 'sample')).size + 10;
    const limited = ['prlimit', `--fsize=${room}`, process.execPath];
    const bot = game.start([...DUEL, '--save', 'run'], limited);
    const shown = [await bot.read(), await bot.send(ATTACK), await bot.send(ATTACK)];
    expect(await bot.send(ATTACK)).toBeUndefined();
    expect(await bot.ended()).toEqual({
      status: 1,
      stderr: expect.stringContaining('Cannot write'),
    });
    expect(game.run(['headless', '--resume', 'run']).replies()).toEqual([shown[2]]);
  });
});
