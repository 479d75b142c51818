import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Frame } from '../../src/game/types';
import { homeAt } from '../../src/storage/home';
import { highestOpenRung } from '../../src/storage/ladder';
import { marksOf } from '../../src/storage/mods/marks';
import { recordOf } from '../../src/storage/statistics';
import { summarize } from '../../src/ui/text/summary';
import { moddedSetup, writeMod } from '../support/mods';
import { anyAction, forge, playOn, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay, openStore, verifyRun } from '../support/storage';

const MONK = {
  name: 'Monk',
  classes: { monk: { name: 'Monk', technique: 'palm' } },
  techniques: {
    palm: {
      name: 'Open Palm',
      class: 'monk',
      cost: { stamina: 1 },
      effects: [{ do: 'damage', to: 'monsters', amount: 70 }],
    },
  },
};

const storeIn = (folder: string) =>
  openStore({ home: homeAt(folder), loadSummarize: async () => summarize });

/** One palm ends an early battle, so the monk outlives the test however the floors are tuned. */
const palmFirst = (frame: Frame) =>
  frame.actions.find((it) => it.type === 'technique' && it.technique === 'palm') ??
  anyAction(frame);

/** A closed run of a monk, whose mod has since been deleted. */
async function orphanedRun(steps: number, folder = scratchFolder()) {
  const [store, path] = [storeIn(folder), writeMod(MONK)];
  const session = await store.startRun({
    ...moddedSetup(await store.loadMods([path])),
    class: 'monk',
  });
  const frames = playOn(session, steps, palmFirst);
  session.close();
  rmSync(path);
  return { file: session.file, frames };
}

it('continues, replays and verifies a run with nothing but its file', async () => {
  const { file, frames } = await orphanedRun(30);
  const session = continueRun(file);
  expect(session.frame()).toEqual(frames.at(-1));
  expect(session.game.ruleset.move('palm').name).toBe('Open Palm');
  const last = playOn(session, 10, palmFirst).at(-1);
  session.close();
  expect(openReplay(file).frame(last.step)).toEqual(last);
  expect(verifyRun(file)).toMatchObject({ lastStep: last.step, difference: null });
});

it('starts the same seed again, and a practice run, from the mods in the history', async () => {
  const folder = scratchFolder();
  const { file } = await orphanedRun(6, folder);
  const replay = openReplay(file);
  const again = await storeIn(folder).startRun(replay.entry.setup);
  const practice = await storeIn(folder).startPractice(replay, 5);
  for (const session of [again, practice]) {
    session.close();
    expect(openReplay(session.file).ruleset.heroClass('monk').name).toBe('Monk');
  }
  await expect(storeIn(scratchFolder()).startRun(replay.entry.setup)).rejects.toThrow(
    'no longer in the history',
  );
});

it('tells two versions of one mod apart', async () => {
  const store = storeIn(scratchFolder());
  const renamed = { ...MONK, classes: { monk: { ...MONK.classes.monk, name: 'Friar' } } };
  const first = await store.loadMods([writeMod(MONK)]);
  await store.loadMods([writeMod(renamed)]);
  const { game } = await store.startUnsaved(moddedSetup(first));
  expect(game.ruleset.heroClass('monk').name).toBe('Monk');
});

it('keeps a modded run off the usual scores and the ladder, and names its mod', async () => {
  const store = storeIn(scratchFolder());
  for (const setup of [setupOf('standard'), moddedSetup(await store.loadMods([writeMod(MONK)]))]) {
    const session = await store.startRun(setup);
    playOn(session, 5);
    session.submit({ type: 'abandon' });
  }
  const { runs } = await store.listRuns();
  const [[usual], [modded]] = (['descent', 'modded-descent'] as const).map((board) => {
    expect(recordOf(runs, board).finished).toBe(1);
    return recordOf(runs, board).highScores;
  });
  expect((await store.readSummary(modded)).text).toContain('\nMod: Monk\n');
  expect((await store.readSummary(usual)).text).not.toContain('Mod:');
  expect([usual, modded].map((run) => highestOpenRung([{ ...run, outcome: 'won' }], 20))).toEqual([
    1, 0,
  ]);
});

it.each([
  ['have been taken out', (header) => delete header.mods, 'its mods are not those'],
  ['have been changed', (header) => (header.mods[0].about = 'x'), 'its mods are not those'],
  [
    'pass a limit',
    (header) => {
      header.mods[0].techniques.palm.effects[0].amount = 1e9;
      header.setup.mods = marksOf(header);
    },
    'a mod does not load ("Monk", techniques.palm.effects[0].amount: Give a number from',
  ],
])('refuses a file whose mods %s', async (_, change, reason) => {
  const { file } = await orphanedRun(0);
  forge(file, 1, change);
  expect(() => openReplay(file)).toThrow(`is damaged at line 1: ${reason}`);
});
