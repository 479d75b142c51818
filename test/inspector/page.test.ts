import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createMachine } from 'xstate';
import { PATIENCE, useBrowser } from '../support/browser';
import { cast } from '../support/campaign';
import { openCommand } from '../support/command';
import { kindNamed } from '../support/content';
import { arena } from '../support/descent';
import { openServer, sessionFrom, sessionOf } from '../support/inspector';
import { describeWith } from '../support/programs';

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
    expect(await page.textContent('#notices')).toContain(`with --inspect ${new URL(url).port}`);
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

  it('answers each question at a click', async () => {
    const [server, session] = [await openServer(), sessionOf('campaign')];
    server.watch(session);
    for (const action of [DEPLOY, cast('fire')]) session.submit(action);
    const { page, lit } = await openPage(server.url, { reducedMotion: 'reduce' });
    const answers = (text: string | RegExp) => page.locator('#answer', { hasText: text }).waitFor();
    const follow = (text: string) =>
      page.locator('#answer .link', { hasText: text }).first().click();
    await answers(/Fire casts Firebolt at Imp.*The Imp slashes Fire for 3.*cast wizard: fire/);
    await follow('Intent by Imp: 3 on a roll of 1-3');
    await answers(/isDecided: no.*moveNextMonster in battle\/monster-turns\.ts/);
    await follow('fire.Health current 10 → 7');
    await answers(/Hit points.*Its last writerhurt/);
    await follow('Stop when it changes');

    await page.fill('#find', 'Helth');
    await page.keyboard.press('Enter');
    await page.waitForSelector('text=Did you mean "Health"?');
    await page.fill('#find', 'Health !Monster');
    await page.keyboard.press('Enter');
    await answers('fire  Health current: 7');
    await page.click('#back');
    await answers('fire  Health current: 10');

    await page.click('#ask-what-if');
    await follow('Skip the turn');
    await answers(/In the sandbox.*m1\.Health current 4 → 6/);

    await page.click('#pause');
    await page.waitForSelector('text=Stopped at the breakpoint "change fire.Health"');
    await page.click('#pause');
    await page.waitForSelector('#status.live');
    session.submit({ type: 'skip' });
    await page.waitForSelector('#hop-3-1[aria-current]');
    await lit('battle.round.monsterMoving');
    expect(await page.textContent('#status')).toBe('Paused');
  });

  it('keeps the names of heroes and of added monsters as text', async () => {
    const name = '<img src=x><u>Ada';
    const table = arena([kindNamed('<img src=y>')]).set('hero', 'Identity', { name });
    const [server, session] = [await openServer(), sessionFrom(table.game)];
    server.watch(session);
    session.submit({ type: 'hero-attack', target: 'm1' });
    const { page } = await openPage(server.url, { reducedMotion: 'reduce' });
    for (const panel of ['#timeline', '#entities', '#answer']) {
      await page.locator(panel, { hasText: /<img src=x><u>Ada.*<img src=y>/ }).waitFor();
    }
    expect(await page.locator('img, u').count()).toBe(0);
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
