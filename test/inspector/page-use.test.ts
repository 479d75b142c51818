import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { statesIn } from '../../src/inspector/chart';
import { chartOf } from '../../src/inspector/definitions';
import { KEPT_TURNS } from '../../src/inspector/timeline';
import type { Session } from '../../src/storage/types';
import { PATIENCE, useBrowser } from '../support/browser';
import { cast, SKIP, stage } from '../support/campaign';
import { afterOneBlow, openServer, sessionFrom, sessionOf } from '../support/inspector';
import { describeWith } from '../support/programs';
import { playOn, recordRun } from '../support/runs';
import { openReplay } from '../support/storage';

const drawn = (page: Page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

const focusOf = (page: Page) => page.evaluate('document.activeElement.id');

const placeOf = async (page: Page) => (
  await drawn(page),
  page.getAttribute('.hop[aria-current]', 'id')
);

const arrival = (page: Page, session: Session) =>
  page.waitForSelector(`#hop-${session.frame().step}-0`, { state: 'attached' });

describeWith('chromium', 'using the inspector’s page', () => {
  const openPage = useBrowser();

  async function open(session = afterOneBlow().session, options = {}) {
    const server = await openServer();
    server.watch(session);
    const opened = await openPage(server.url, { reducedMotion: 'reduce', ...options });
    await arrival(opened.page, session);
    return { ...opened, server, session };
  }

  describe('by keyboard', () => {
    it('reaches every state, and keeps the focus in each panel through a new turn', async () => {
      const { page, session } = await open();
      const wanted = statesIn(chartOf('campaign').machines[1].children).map(
        ({ id }) => `state-${id}`,
      );
      const reached = [];
      await page.focus('#diagram');
      while (reached.length < wanted.length) {
        await page.keyboard.press(reached.length === 0 ? 'Home' : 'ArrowRight');
        await drawn(page);
        reached.push(await page.getAttribute('#diagram', 'aria-activedescendant'));
      }
      expect(reached.sort()).toEqual(wanted.sort());
      expect(await page.textContent('#status')).toBe('Live');

      for (const id of ['diagram', 'timeline', 'entities', 'answer']) {
        await page.focus(`#${id}`);
        session.submit(
          session.frame().actions.find(({ type }) => type === 'skip' || type === 'revive'),
        );
        await arrival(page, session);
        expect(await focusOf(page)).toBe(id);
      }
    });

    it('steps with the arrows and capitals too, but not from the chart, a box or behind a dialog', async () => {
      const { page } = await open();
      await page.keyboard.press('P');
      await page.waitForSelector('#status.paused');
      await page.keyboard.press('ArrowLeft');
      expect(await placeOf(page)).toBe('hop-2-3');
      for (const enter of [
        () => page.focus('#diagram'),
        () => page.focus('#find'),
        () => page.click('#stately'),
      ]) {
        await enter();
        await page.keyboard.press('ArrowLeft');
        expect(await placeOf(page)).toBe('hop-2-3');
      }
      for (const key of ['Escape', 'W']) await page.keyboard.press(key);
      await page.focus('#answer');
      for (const key of ['PageDown', 'Home', ...Array(3).fill('ArrowDown'), 'Enter']) {
        await page.keyboard.press(key);
        await drawn(page);
      }
      expect(await page.textContent('#answer')).toContain('The query Battle finds');
    });
  });

  it.each([
    [1366, 768],
    [400, 800],
  ])(
    'at %ix%i has labels of 12 px, the lit state and the controls in view, and no sideways scroll',
    async (width, height) => {
      const session = sessionOf('campaign', 'x'.repeat(300));
      const { page, lit } = await open(session, { viewport: { width, height } });
      const smallestText = () =>
        page.$$eval('#diagram text, main .row, main h2, .legend', (all) =>
          Math.min(
            ...all.map(
              (it) => parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1),
            ),
          ),
        );
      const showsLit = async () => {
        const [frame, state] = [
          await page.locator('#diagram').boundingBox(),
          await page.locator('.state.is-active').boundingBox(),
        ];
        const [x, y] = [state.x - frame.x, state.y - frame.y];
        return (
          x >= 0 && y >= 0 && x + state.width <= frame.width && y + state.height <= frame.height
        );
      };
      await expect.poll(showsLit, PATIENCE).toBe(true);
      expect(await smallestText()).toBeGreaterThanOrEqual(12);

      const { x, y } = await page.locator('#diagram').boundingBox();
      await page.mouse.move(x + 5, y + 280);
      await page.mouse.down();
      await page.mouse.move(x + 5, 5);
      await page.mouse.up();
      expect(await showsLit()).toBe(false);
      session.submit({ type: 'deploy', wizard: 'fire' });
      await lit('battle.round.wizardChoosing');
      await expect.poll(showsLit, PATIENCE).toBe(true);
      await page.click('#zoom');
      expect(await smallestText()).toBe(12);
      expect(await page.$eval('#diagram text', (it) => it.getScreenCTM().a)).toBeCloseTo(1.25);

      await page.locator('#answer').scrollIntoViewIfNeeded();
      for (const id of ['#back', '#pause', '#step', '#stately']) {
        const box = await page.locator(id).boundingBox();
        expect(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, id).toBe(
          true,
        );
      }
      for (const tag of ['html', 'main'])
        expect(await page.$eval(tag, (it) => it.scrollWidth - it.clientWidth), tag).toBe(0);
    },
  );

  it('says what has become of the run, and keeps a paused one when another begins', async () => {
    const { page, server, session } = await open();
    session.close();
    await page.waitForSelector('#status.left');
    await page.click('#back');
    const next = sessionOf('campaign', 'elm');
    server.watch(next);
    await page.waitForSelector('text=The game has moved on');
    expect([await page.textContent('#run'), await placeOf(page)]).toEqual([
      'campaign · seed oak',
      'hop-2-3',
    ]);
    await page.click('#latest');
    await page.waitForSelector('text=seed elm');
    for (const action of [{ type: 'deploy', wizard: 'fire' }, { type: 'forfeit' }])
      next.submit(action);
    await page.waitForSelector('#status.ended');
    server.showReplay(openReplay(recordRun('duel', 2).file), 1);
    await page.waitForSelector('#status.replay');
    server.close();
    await page.waitForSelector('#status.disconnected');
    (await openServer({}, Number(new URL(server.url).port))).watch(sessionOf('duel', 'ash'));
    await page.waitForSelector('text=seed ash');
    expect(await page.textContent('#status')).toBe('Live');
  });

  it('with a full timeline is a few Tabs wide, keeps its scroll, and says when a paused step is gone', async () => {
    const session = sessionOf('descent');
    const idle = ({ actions }) => actions.find(({ type }) => type === 'wait') ?? actions[0];
    const { page } = await open(session);
    playOn(session, KEPT_TURNS - 2, idle);
    await arrival(page, session);
    let tabs = 0;
    for (; tabs < 16 && (await focusOf(page)) !== 'entities'; tabs++)
      await page.keyboard.press('Tab');
    expect(tabs).toBeLessThan(16);

    const scroll = () => page.$eval('#timeline', (it) => it.scrollTop);
    expect(await scroll()).toBeGreaterThan(1000);
    await page.$eval('#timeline', (it) => it.scrollTo(0, 0));
    playOn(session, 1, idle);
    await arrival(page, session);
    expect(await scroll()).toBe(0);

    await page.click('#hop-0-0');
    playOn(session, 1, idle);
    await page.waitForSelector('text=Step 0 is no longer kept');
  });

  it('takes a click although a turn comes between the press and the release', async () => {
    const { page, session } = await open(undefined, { viewport: { width: 1366, height: 600 } });
    await page.hover('#hop-2-3 > .row');
    await page.mouse.down();
    const heard =
      page.evaluate(`new Promise((done) => (new EventSource('events').onmessage = ({ data }) =>
      JSON.parse(data).turn?.step === 3 && done()))`);
    session.submit(SKIP);
    await heard;
    await drawn(page);
    await page.mouse.up();
    await arrival(page, session);
    expect(await placeOf(page)).toBe('hop-2-3');
  });

  it('shows a monster whose id is used again as removed, and another as added', async () => {
    const session = sessionFrom(stage({ battle: 1 }).setHp('m1', 1).game);
    session.submit(cast('fire'));
    const { page } = await open(session);
    const told = await page.textContent('#timeline');
    expect(told).toMatch(/m1\.Health current 1 → 0.*m1 is removed.*m1 is added/);
    expect(told).not.toContain('current 0 →');
  });

  it('explains a final state, a machine that is not running, else, and the count of changes', async () => {
    const session = sessionOf('descent');
    playOn(session, 1);
    const { page } = await open(session);
    const state = (text: string) => page.locator('#state', { hasText: text }).textContent();
    expect(await state('ABANDON')).toContain('descent.floor.exploring');
    await page.click('#whole');
    await page.click('[data-state="descent.lost"]');
    expect(await state('It is final')).not.toContain('ABANDON');
    await page.click('.tab:has-text("not running")');
    expect(await state('It is not running now')).toContain('starts when descent.floor.fighting');
    expect(await page.textContent('.legend')).toContain('[else] is taken when none holds');
    expect(await page.locator('.count').first().textContent()).toMatch(/^\d+ changes?$/);
  });
});
