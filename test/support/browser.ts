import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram } from './programs';

export const PATIENCE = { timeout: 60_000 };

/** One Chromium for a suite, which can reach nothing but 127.0.0.1. Returns what opens a page. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
    browser = await chromium.launch({ executablePath: findProgram('chromium'), args });
  });
  afterAll(() => browser?.close());

  return async function openPage(url: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 860 },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE.timeout);
    const page = await context.newPage();
    const [errors, requests]: string[][] = [[], []];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => /Content Security/.test(line.text()) && errors.push(line.text()));
    context.on('request', (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    const lit = (id: string) => page.waitForSelector(`.state.is-active[data-state="${id}"]`);
    return { page, requests, lit };
  };
}
