import { existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Rulesets } from '../content/ruleset';
import { leaveHelpNote } from './assisted';
import { ifPossible } from './failure';
import { listRuns, noteRun, unfinishedRuns } from './history';
import type { Home } from './home';
import { marksIn } from './mods/marks';
import { ModShelf } from './mods/shelf';
import { Profile } from './profile';
import type { RecorderOptions } from './recorder';
import { continueCommand, findRunFile, newRunFile } from './run-ids';
import type { RunEntry, Session, Store, Summarize } from './types';

export interface StoreOptions {
  home: Home;
  /** Called when a run or a screen first needs the content, which the title screen does not. */
  rulesets: () => Promise<Rulesets>;
  /** Wording lies above storage, so the summary's is handed in. It loads with the first run. */
  loadSummarize?: () => Promise<Summarize>;
  /** Told of each session before its front end is. */
  onSession?: (session: Session) => void;
}

/** The title screen needs neither the engine nor the schema, so each loads on first use. */
export function openStore({ home, rulesets, loadSummarize, onSession }: StoreOptions): Store {
  const shelf = new ModShelf(home, rulesets);

  function noteIfAtHome(entry: RunEntry): void {
    ifPossible(() => {
      if (realpathSync(dirname(entry.file)) === realpathSync(home.runs)) noteRun(home, entry);
    });
  }

  async function recording(): Promise<RecorderOptions> {
    return { summarize: await loadSummarize?.(), onClose: noteIfAtHome };
  }

  function announced(session: Session): Session {
    shelf.keep(session.game.ruleset);
    onSession?.(session);
    return session;
  }

  function markAssisted({ outcome, assisted, file }: RunEntry): void {
    if (outcome === null && !assisted) leaveHelpNote(file);
  }

  return {
    markAssisted,
    profile: new Profile(home.profileFile),
    ruleset: async (id, mods) => (await shelf.rulesetsWith(mods))[id],
    async loadMods(paths) {
      const ruleset = (await import('./mods/load')).loadMods((await rulesets()).standard, paths);
      shelf.keep(ruleset);
      return ruleset;
    },
    installedMods: async () =>
      existsSync(home.mods) ? (await import('./mods/folder')).modsIn(home.mods) : [],
    async startRun(setup, file = newRunFile(home, setup.mode)) {
      const { startRun } = await import('./new-run');
      const rules = await shelf.rulesetsWith(marksIn(setup));
      return announced(startRun(file, setup, rules, await recording()));
    },
    async startPractice(from, step) {
      const { startPractice } = await import('./new-run');
      const file = newRunFile(home, from.entry.mode);
      const session = startPractice(file, from, step, await recording());
      markAssisted(from.entry);
      return announced(session);
    },
    async continueRun(run) {
      const { continueRun } = await import('./continued-run');
      return announced(continueRun(findRunFile(home, run), await rulesets(), await recording()));
    },
    continueCommand: (file) => continueCommand(home, file),
    async startUnsaved(from, events) {
      const { setupIn, startUnsaved } = await import('./new-run');
      const rules = await shelf.rulesetsWith(marksIn(setupIn(from)));
      return announced(startUnsaved(from, rules, events));
    },
    listRuns: () => listRuns(home),
    unfinishedRuns: () => unfinishedRuns(home),
    openReplay: async (run) =>
      (await import('./replay')).openReplay(findRunFile(home, run), await rulesets()),
    readSummary: async (entry) =>
      (await import('./summary')).summaryOf(entry, await rulesets(), await loadSummarize?.()),
  };
}
