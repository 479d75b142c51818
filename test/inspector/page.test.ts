import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createMachine } from 'xstate';
import { PATIENCE, useBrowser } from '../support/browser';
import { openCommand } from '../support/command';
import { openServer, sessionOf } from '../support/inspector';
import { describeWith } from '../support/programs';
import { setupOf } from '../support/runs';

const DEPLOY = { type: 'deploy', wizard: 'fire' };

/** Stands in for the hosted site, with the receiver that @statelyai/inspect has for that end. */
async function openStandIn() {
  const contents = `import { createBrowserReceiver } from '@statelyai/inspect';
    window.received = [];
    createBrowserReceiver().subscribe((message) => window.received.push(message));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
  });
  const server = createServer(({ url }, response) =>
    url === '/site.js'
      ? response.end(outputFiles[0].text)
      : response.setHeader('Content-Type', 'text/html').end('<script src="/site.js"></script>'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

describeWith('chromium', 'the inspector’s page', () => {
  const openPage = useBrowser();

  it('moves the lit state as the built game is played, and catches up when reloaded', async () => {
    const game = openCommand().start(['headless', 'campaign', '--seed', 'oak', '--inspect']);
    await vi.waitFor(() => expect(game.stderr()).toContain('http'), PATIENCE);
    const url = /http\S+/.exec(game.stderr())?.[0] ?? '';
    const { page, lit, requests } = await openPage(url);
    await lit('battle.deploying');
    await game.send(DEPLOY);
    await lit('battle.round.wizardChoosing');
    expect(await page.textContent('.label.is-last')).toBe('READY[else]');

    await page.reload();
    await lit('battle.round.wizardChoosing');
    expect(await page.textContent('#timeline')).toContain('DEPLOY → starting');
    expect(requests.filter((it) => !it.startsWith(url) || it.includes('stately'))).toEqual([]);
    game.child.stdin.end();
    await page.waitForSelector('#status.disconnected');
  });

  it('pauses, steps and goes back, with the entities as they were', async () => {
    const [server, session] = [await openServer(), sessionOf('campaign')];
    server.watch(session);
    session.submit(DEPLOY);
    const { page, lit } = await openPage(server.url);
    await lit('battle.round.wizardChoosing');
    await page.click('#pause');
    session.submit({ type: 'skip' });
    await lit('battle.round.resolving');
    const unhurt = await page.textContent('#entities');
    await page.click('#step');
    await lit('battle.round.monsterMoving');
    expect(await page.textContent('#timeline')).toMatch(/fire\.Health current \d+ → \d+/);
    expect(await page.textContent('#entities')).not.toBe(unhurt);
    await page.keyboard.press('ArrowLeft');
    await lit('battle.round.resolving');
    expect(await page.textContent('#entities')).toBe(unhurt);
    await page.click('.tab:has-text("campaign")');
    await lit('campaign.fighting');
    await page.click('#pause');
    await lit('battle.round.wizardChoosing');
  });

  it('keeps a hero’s name as text', async () => {
    const name = '<img src=x><b>Ada';
    const heroes = [name, 'Bo'].map((it) => ({ name: it, stats: null }));
    const server = await openServer();
    server.watch(sessionOf({ ...setupOf('duel'), heroes }));
    const { page, lit } = await openPage(server.url);
    await lit('battle.round.duellistChoosing');
    expect(await page.textContent('#entities')).toContain(name);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('asks first, and then hands the same stream to a stand-in for the Stately Inspector', async () => {
    const statelyUrl = await openStandIn();
    const [server, session] = [await openServer({ statelyUrl }), sessionOf('campaign')];
    server.watch(session);
    session.submit(DEPLOY);
    const { page, lit, requests } = await openPage(server.url);
    await lit('battle.round.wizardChoosing');
    await page.click('#stately');
    expect(await page.innerText('dialog')).toContain('This loads an outside site');
    await page.click('text=Cancel');
    expect(requests.filter((it) => it.startsWith(statelyUrl))).toEqual([]);

    await page.click('#stately');
    const [site] = await Promise.all([page.waitForEvent('popup'), page.click('#agree')]);
    await site.waitForFunction('window.received?.length >= 10');
    session.submit({ type: 'skip' });
    await site.waitForFunction('window.received.length >= 20');
    const [mode, battle, ...rest] = await site.evaluate('window.received');

    expect(mode).toMatchObject({
      type: '@xstate.actor',
      name: 'campaign',
      snapshot: { value: 'fighting' },
    });
    expect(battle).toMatchObject({
      type: '@xstate.actor',
      name: 'battle',
      parentId: mode.sessionId,
    });
    const ofType = (type: string) =>
      rest.filter((it) => it.type === type && it.sessionId === battle.sessionId);
    expect(ofType('@xstate.event').map(({ event }) => event)).toEqual(
      ['BEGIN', 'DEPLOY', 'READY', 'ACT', 'RESOLVED', 'MOVED', 'ENDED', 'READY'].map((type) => ({
        type,
      })),
    );
    const { snapshot } = ofType('@xstate.snapshot').at(-1);
    const machine = createMachine(JSON.parse(battle.definition));
    expect(machine.resolveState(snapshot).matches('round.wizardChoosing')).toBe(true);
    expect(snapshot.context).toEqual(
      Object.fromEntries(session.game.entities().map(({ id, components }) => [id, components])),
    );

    // A second opening and a reload each start afresh: the machines, and then each message once.
    for (const load of [
      () => page.click('#stately').then(() => page.click('#agree')),
      () => site.reload(),
    ]) {
      const before = await site.evaluate('window.received[0].sessionId');
      await Promise.all([site.waitForEvent('load'), load()]);
      await site.waitForFunction('window.received?.length >= 20');
      // Messages arrive in order, so any doubles have come by the time that this one does.
      await page.evaluate(
        "open('', 'xstateinspector').postMessage({ type: 'end', _version: '' }, '*')",
      );
      await site.waitForFunction("window.received.at(-1).type === 'end'");
      const types = await site.evaluate('window.received.map((it) => it.type)');
      expect(types).toEqual([...[mode, battle, ...rest].map((it) => it.type), 'end']);
      // The machines are announced anew, not taken from a store of old messages that may have lost them.
      expect(await site.evaluate('window.received[0].sessionId')).not.toBe(before);
    }
  });
});
