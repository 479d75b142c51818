import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { Feed } from '../../src/inspector/feed';
import type { RunMessage } from '../../src/inspector/messages';
import { KEPT_TURNS, RecentTurns } from '../../src/inspector/timeline';
import { PATIENCE } from '../support/browser';
import { PROGRAM, openCommand } from '../support/command';
import { listenTo, openServer, sessionOf } from '../support/inspector';
import { playOn, recordRun } from '../support/runs';
import { openReplay } from '../support/storage';

const statusOf = (url: string, options = {}) =>
  new Promise((done, fail) =>
    request(url, options, (response) => done(response.destroy().statusCode))
      .on('error', fail)
      .end(),
  );

it('catches a late page up, and then keeps it abreast', async () => {
  const [server, session] = [await openServer(), sessionOf('campaign')];
  server.watch(session);
  playOn(session, 2);
  const page = await listenTo(server.url);
  await expect.poll(page.steps, PATIENCE).toEqual([0, 1, 2]);
  playOn(session, 1);
  await expect.poll(page.steps, PATIENCE).toEqual([0, 1, 2, 3]);
  expect(page.messages[0]).toMatchObject({ type: 'run', mode: 'campaign', seed: 'oak' });
});

it('takes an early page from one run to the next', async () => {
  const server = await openServer();
  const page = await listenTo(server.url);
  for (const mode of ['duel', 'descent'] as const) {
    server.watch(sessionOf(mode));
    await expect.poll(() => page.messages.at(-2), PATIENCE).toMatchObject({ mode });
  }
});

it('follows a replay forwards, and starts again when it jumps back', async () => {
  const [server, replay] = [await openServer(), openReplay(recordRun('campaign', 4).file)];
  const page = await listenTo(server.url);
  for (const [step, steps] of [
    [1, '01'],
    [2, '012'],
    [0, '0120'],
  ] as const) {
    server.showReplay(replay, step);
    await expect.poll(() => page.steps().join(''), PATIENCE).toBe(steps);
  }
  expect(page.messages.filter(({ type }) => type === 'run')).toHaveLength(2);
});

it('queues nothing for a page that has stopped reading, and gives it the latest when it does', async () => {
  const turnAt = (step: number) => ({ step, instants: [], coarse: false });
  const [feed, timeline] = [new Feed(), new RecentTurns(turnAt(0))];
  const written: string[] = [];
  let read: (() => void) | undefined;
  let stuck = true;
  const page = new Writable({
    highWaterMark: 200,
    write(chunk, _, done) {
      written.push(`${chunk}`);
      if (stuck) read = done;
      else done();
    },
  });
  feed.show({ type: 'run' } as RunMessage, timeline);
  feed.join(page);
  for (let step = 1; step <= 2000; step++) {
    timeline.add(turnAt(step));
    feed.wake();
    await new Promise(setImmediate);
  }
  expect(page.writableLength).toBeLessThan(400);
  stuck = false;
  read?.();
  await expect.poll(() => written.at(-1), PATIENCE).toContain('"step":2000');
  expect(written.length).toBeLessThan(KEPT_TURNS + 10);
});

it('plays on when a page has gone', async () => {
  const [server, session] = [await openServer(), sessionOf('campaign')];
  server.watch(session);
  (await listenTo(server.url)).response.destroy();
  playOn(session, 3);
  await expect.poll((await listenTo(server.url)).steps, PATIENCE).toEqual([0, 1, 2, 3]);
});

describe('requests', () => {
  it.each(['', 'events'])('for /%s are refused from other origins and host names', async (path) => {
    const { url } = await openServer();
    const { port, origin } = new URL(url);
    const status = (headers: object) => statusOf(url + path, { headers });
    expect(await status({ origin })).toBe(200);
    expect(await status({ host: `localhost:${port}` })).toBe(200);
    for (const other of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
      expect(await status({ origin: other })).toBe(403);
    }
    for (const host of [`other.test:${port}`, `127.0.0.1.other.test:${port}`, '127.0.0.1']) {
      expect(await status({ host })).toBe(403);
    }
  });

  it('can change nothing, and get no file but the page’s', async () => {
    const { url } = await openServer();
    for (const method of ['POST', 'PUT', 'DELETE'])
      expect(await statusOf(url, { method })).toBe(405);
    expect(await statusOf(url, { path: '/../bundle.js' })).toBe(404);
  });

  it('are answered with a policy that keeps the page to its own server', async () => {
    const { headers } = await fetch((await openServer()).url);
    expect(headers.get('content-security-policy')).toMatch(
      /default-src 'none'; script-src 'self';/,
    );
  });

  it('are told to build a page that is missing', async () => {
    const response = await fetch((await openServer({ folder: 'nowhere' })).url);
    expect(await response.text()).toContain('npm run build');
  });
});

describe('--inspect', () => {
  it('gives its address on standard error, serves the game, and ends with it', async () => {
    const game = openCommand().start(['headless', 'campaign', '--inspect']);
    const { actions } = await game.read();
    await vi.waitFor(() => expect(game.stderr()).toMatch(/http:\/\/127\.0\.0\.1:\d+\//), PATIENCE);
    const url = /http\S+/.exec(game.stderr())?.[0] ?? '';
    const page = await listenTo(url);
    await game.send(actions[0]);
    await expect.poll(page.steps, PATIENCE).toEqual([0, 1]);
    expect(await (await fetch(url)).text()).toContain('BattleCode inspector');
    game.child.stdin.end();
    expect((await game.ended()).status).toBe(0);
  });

  it('follows a replay', async () => {
    const game = openCommand().start(['replay', recordRun('campaign', 4).file, '--inspect']);
    let said = '';
    game.child.stdout.on('data', (data) => (said += data));
    await expect.poll(() => said, PATIENCE).toContain('Step 0 of');
    const page = await listenTo(/http\S+/.exec(said)?.[0] ?? '');
    game.child.stdin.write('step 3\n');
    await expect.poll(() => page.steps().at(-1), PATIENCE).toBe(3);
  });

  it('is the only thing that loads a web server', () => {
    const { folder, settings } = openCommand();
    const spy = join(folder, 'spy.cjs');
    writeFileSync(spy, "process.on('exit', () => console.error(process.moduleLoadList.join()));");
    const loadsHttp = (...flags: string[]) =>
      spawnSync(
        process.execPath,
        ['-r', spy, PROGRAM, 'headless', 'duel', ...flags],
        settings,
      ).stderr.includes('_http_server');
    expect([loadsHttp(), loadsHttp('--inspect')]).toEqual([false, true]);
  });

  it('says that a port is in use, and what to do', async () => {
    const { port } = new URL((await openServer()).url);
    const { status, stdout, stderr } = openCommand().run(['headless', 'duel', '--inspect', port]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`port ${port}: it is in use. Name another`);
  });
});
