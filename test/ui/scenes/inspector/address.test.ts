import { expect, it } from 'vitest';
import { openApp } from '../../../support/app';
import { openStore } from '../../../support/storage';
import { homeAt } from '../../../../src/storage/home';
import { scratchFolder } from '../../../support/scratch';

const inspectorUrl = 'http://127.0.0.1:4321/';

it.each(['descent', 'duel', 'campaign'])('is on the first screen of a new %s', async (mode) => {
  const screen = await openApp({ inspectorUrl, start: { at: 'new-run', options: { mode } } });
  expect((await screen.lines())[0]).toBe(` The inspector is at ${inspectorUrl}`);
  await screen.press('down');
  expect((await screen.lines())[0]).not.toContain(inspectorUrl);
});

it('is on the first screen of a replay', async () => {
  const store = openStore({ home: homeAt(scratchFolder()) });
  (await store.startRun({ mode: 'campaign', seed: 'oak' })).close();
  const replay = await store.openReplay((await store.listRuns()).runs[0].id);
  const screen = await openApp({ inspectorUrl, start: { at: 'replay', replay } });
  expect(await screen.text()).toContain(inspectorUrl);
});
