import { SHIPPED } from '../../src/content/shipped';
import type { Setup } from '../../src/core/modes';
import type { Snapshot } from '../../src/game/snapshot';
import * as continued from '../../src/storage/continued-run';
import * as fresh from '../../src/storage/new-run';
import type { RecorderOptions } from '../../src/storage/recorder';
import * as replay from '../../src/storage/replay';
import * as store from '../../src/storage/store';
import * as verify from '../../src/storage/verify';

/* The doors of storage, with the shipped rulesets filled in. */

export const startRun = (file: string, setup: Setup, options?: RecorderOptions) =>
  fresh.startRun(file, setup, SHIPPED, options);
export const startUnsaved = (from: Setup | Snapshot) => fresh.startUnsaved(from, SHIPPED);
export const continueRun = (file: string, options?: RecorderOptions) =>
  continued.continueRun(file, SHIPPED, options);
export const openReplay = (file: string, classic = SHIPPED.classic) =>
  replay.openReplay(file, { ...SHIPPED, classic });
export const verifyRun = (file: string) => verify.verifyRun(file, SHIPPED);
export const openStore = (
  options: Omit<store.StoreOptions, 'rulesets'>,
  classic = SHIPPED.classic,
) => store.openStore({ ...options, rulesets: async () => ({ ...SHIPPED, classic }) });
