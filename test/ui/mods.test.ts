import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Store } from '../../src/storage/types';
import { openApp } from '../support/app';
import { moddedSetup, NEWT, showcaseOf, writeMod } from '../support/mods';
import { setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { newRun, openPlain } from './plain/talk';
import { openStore } from '../support/storage';
import { homeAt } from '../../src/storage/home';

const DESCENT = newRun({ mode: 'descent' });

/** A home whose `mods` folder has a class, and a mod with a mistake. */
function homeWithMods() {
  const folder = scratchFolder();
  const mods = join(folder, 'mods');
  mkdirSync(join(mods, 'typo'), { recursive: true });
  writeMod(readFileSync('examples/bombardier.json'), 'bombardier.json', mods);
  writeMod({ monstres: {} }, 'mod.json', join(mods, 'typo'));
  writeMod({}, 'mod.schema.json', mods);
  return folder;
}

describe('the new-run screen', () => {
  const open = async () => {
    const screen = await openApp({ folder: homeWithMods(), rules: 'standard', start: DESCENT });
    await screen.waitFor('Which mods?');
    return screen;
  };

  it('starts the usual game on Enter alone', async () => {
    const { press, text } = await open();
    expect((await text()).match(/\[.\] \w+/g)).toEqual(['[ ] Bombardier', '[ ] typo']);
    const muster = await press('enter', 'enter');
    expect(muster).toContain('Knight');
    expect(muster).not.toMatch(/Modded|more ▶/);
  });

  it('switches a mod on, and reaches its class, for which the row has no room', async () => {
    const { press, store } = await open();
    expect(await press('down', 'enter')).toMatch(/Go on with 1 mod[^]*\[x\] Bombardier[^]*powder/);
    expect(await press('up', 'enter', 'enter')).toMatch(/Modded Descent[^]*1 more ▶[^]*Spellblade/);
    const slid = await press('left');
    expect(slid).toMatch(/◀ 1 more[^]*▶ 5 Bombardier/);
    expect(slid).not.toContain('…');
    await press('enter', 'enter', 'enter', 'enter');
    expect((await store.listRuns()).runs).toMatchObject([{ class: 'bombardier' }]);
  });

  it("names a mod's mistake, and stays open", async () => {
    const { press } = await open();
    expect(await press('up', 'enter', 'down', 'enter')).toMatch(/line 2,[^]*"monsters"\?/);
    expect(await press('escape')).toContain('[x] typo');
  });

  it('is asked in plain text at a terminal, and never down a pipe', async () => {
    const answers = ['typo', '', 'typo', 'bombardier', '', 'Ada'];
    const terminal = openPlain({ rules: 'standard', isTTY: true }, homeWithMods());
    const { replies } = await terminal.talk(DESCENT, answers);
    expect(replies[2]).toContain('Did you mean "monsters"?');
    expect(replies[6]).toContain('5. Bombardier');
    const piped = await openPlain({ rules: 'standard' }, homeWithMods()).talk(DESCENT, []);
    expect(piped.last).toContain("What is your hero's name?");
  });
});

describe('a trial', () => {
  const MARKUP = '{red-fg}<b>$&%s';

  async function trialOf(store: Store) {
    const folder = scratchFolder();
    const save = (fields: object) =>
      writeMod({ monsters: { newt: { ...NEWT, ...fields } } }, 'bog.json', folder);
    const file = save({});
    async function reload() {
      const start = showcaseOf(await store.loadMods([file]), { kind: 'monsters', id: 'newt' });
      return { name: 'it', session: await store.startUnsaved(start.snapshot), reload };
    }
    return { start: { at: 'trial', trial: await reload() } as const, save };
  }

  it('loads the file again on a key or from the menu, and outlasts a mistake', async () => {
    const { start, save } = await trialOf(openStore({ home: homeAt(scratchFolder()) }));
    const { press, waitFor } = await openApp({ start });
    expect(await waitFor('reloads the mod')).toContain('Newt');
    save({ name: MARKUP });
    expect(await press('f2')).toContain('Timeline');
    expect(await press('\x12')).toContain(MARKUP);
    save({ hpPercent: 'lots' });
    expect(await press('\x12')).toContain('"lots"');
    expect(await press('escape')).toContain(MARKUP);
    save({ name: 'Eft' });
    expect(await press('escape', 'down')).toMatch(/▶ .*Load the mod again/);
    expect(await press('enter')).toMatch(/Eft[^]*Loaded again/);
  });

  it('does the same in plain text', async () => {
    const { store, talk } = openPlain();
    const { start, save } = await trialOf(store);
    const edits = [{ hpPercent: 'lots' }, { name: MARKUP }];
    const { replies } = await talk(start, () =>
      edits.length > 0 ? save(edits.shift()) && 'reload' : undefined,
    );
    expect(replies[0]).toContain('Newt');
    expect(replies[1]).toContain('Give a number, not "lots"');
    expect(replies[2]).toContain(MARKUP);
  });
});

it('gives modded runs a board in the history, which fits beside the other four', async () => {
  const { store, press, waitFor } = await openApp();
  const ruleset = await store.loadMods(['examples/great-hive.json']);
  for (const setup of [setupOf('descent'), moddedSetup(ruleset)])
    (await store.startRun(setup)).submit({ type: 'abandon' });
  await press('i');
  expect(await waitFor('All runs')).toMatch(/Classic +Modded +Campaign +Duel/);
  const board = await press('right', 'right', 'right');
  expect(board).toMatch(/High scores: Modded Descent[^]*Modded.*Ada/);
  expect(board).not.toContain('…');
  expect(await press('enter')).toContain('Mod: Great Hive.');
});
