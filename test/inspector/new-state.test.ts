import { expect, it, vi } from 'vitest';
import { mermaidCharts } from '../../src/inspector/mermaid';
import { openApp } from '../support/app';
import { useBrowser } from '../support/browser';
import { openServer, sessionOf } from '../support/inspector';
import { describeWith } from '../support/programs';

// The real battle machine, with one more state between deploying and the first round.
vi.mock('../../src/machines/battle', async (original) => {
  const { createMachine } = await import('xstate');
  const { battleMachine } = await original<typeof import('../../src/machines/battle')>();
  const { config, implementations } = battleMachine;
  const states = {
    ...config.states,
    deploying: { on: { DEPLOY: { target: 'saluting', actions: 'changeField' } } },
    saluting: { description: 'Both sides bow.', always: 'round' },
  };
  return { battleMachine: createMachine({ ...config, states }, implementations) };
});

it('shows a new state in the terminal, and the `always` edge out of it', async () => {
  const app = await openApp({
    start: { at: 'new-run', options: { mode: 'campaign', seed: 'oak' } },
  });
  const screen = await app.press('f2', 'p', 'enter', 'enter');
  expect(screen).toContain('● saluting');
  expect(screen).toContain('Both sides bow.');
  expect(await app.press('n')).toContain('▶ always → starting');
});

it('puts a new state in the architecture page', () => {
  expect(mermaidCharts()).toContain('battle_saluting --> battle_round: always');
});

describeWith('chromium', 'the page', () => {
  const openPage = useBrowser();

  it('shows a new state, and the `always` edge out of it', async () => {
    const [server, session] = [await openServer(), sessionOf('campaign')];
    server.watch(session);
    const { page, lit } = await openPage(server.url);
    await page.click('#pause');
    session.submit({ type: 'deploy', wizard: 'fire' });
    await lit('battle.saluting');
    expect(await page.textContent('#state')).toContain('Both sides bow.');
    expect(await page.locator('.label.is-open').allTextContents()).toEqual(['always']);
  });
});
