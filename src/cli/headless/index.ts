import { lstatSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Mode } from '../../core/modes';
import { fileFailure, Failure, ifPossible } from '../../storage/failure';
import type { Session, Store } from '../../storage/types';
import type { Context } from '../context';
import { UsageError } from '../errors';
import { readModeOptions } from '../mode-options';
import { FLAGS_OF_MODE, type ModeFlags, type PlayFlags } from '../options';
import { completeSetup } from '../setup';
import { converse } from './protocol';

export interface HeadlessFlags extends ModeFlags, PlayFlags {
  save?: string;
  resume?: string;
}

function newFile(path: string): string {
  if (path === '') throw new UsageError('--save needs the name of a new file.');
  if (ifPossible(() => lstatSync(path))) {
    throw new Failure(`${path} exists already. Name a new file, or carry on with --resume.`);
  }
  try {
    statSync(dirname(path));
  } catch (error) {
    throw fileFailure('write', path, error);
  }
  return resolve(path);
}

/** Checks the command line, and returns what opens its game. */
async function plan(
  store: Store,
  mode: Mode | undefined,
  flags: HeadlessFlags,
): Promise<() => Promise<Session>> {
  const { save, resume } = flags;
  if (resume !== undefined) {
    const others = [...Object.values(FLAGS_OF_MODE).flat(), 'save' as const];
    const flag = others.find((name) => flags[name] !== undefined);
    const stray = mode ?? (flag && `--${flag}`);
    if (stray) throw new UsageError(`--resume takes all from its file. Leave out ${stray}.`);
    return () => store.continueRun(resume);
  }
  if (!mode) {
    throw new UsageError('headless needs a mode. Give descent, campaign, duel or --resume FILE.');
  }
  const setup = completeSetup(await readModeOptions(store, mode, flags));
  if (save === undefined) return () => store.startUnsaved(setup);
  const file = newFile(save);
  return () => store.startRun(setup, file);
}

export async function headless(
  context: Context,
  mode: Mode | undefined,
  flags: HeadlessFlags,
): Promise<void> {
  const open = await plan(context.store, mode, flags);
  const address = await context.inspect(flags.inspect);
  if (address) process.stderr.write(`Inspector: ${address}\n`);
  const session = await open();
  await converse(context.store, session, { input: process.stdin, output: process.stdout });
}
