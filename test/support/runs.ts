import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Setup } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import type { Frame } from '../../src/game/types';
import { sealLine } from '../../src/storage/journal/checksum';
import { Packer, Unpacker } from '../../src/storage/journal/packing';
import type { Session } from '../../src/storage/types';
import type { Variant } from './rules';
import { scratchFolder } from './scratch';
import { startRun } from './storage';

export function setupOf(mode: Variant, seed = 'oak'): Setup {
  if (mode === 'campaign') return { mode, seed };
  if (mode === 'descent') return { mode, seed, name: 'Zoë 龍' };
  if (mode === 'standard') return { mode: 'descent', seed, name: 'Zoë 龍', ruleset: mode };
  const hero = (name: string) => ({ name, stats: null });
  return { mode, seed, format: 'knockout', heroes: [hero('Ada'), hero('Bo')], opponent: 'human' };
}

/** A random action that does not give up. One step of one seed always gets the same. */
export function anyAction({ seed, step, actions }: Frame) {
  const options = actions.filter(({ type }) => type !== 'forfeit' && type !== 'abandon');
  return Random.stream(seed, `test:${step}`).pick(options);
}

/** Returns each frame that was shown, from the present one on. */
export function playOn(session: Session, steps: number, choose = anyAction) {
  const frames = [session.frame()];
  while (frames.length <= steps && !session.frame().outcome) {
    session.submit(choose(session.frame()));
    frames.push(session.frame());
  }
  return frames;
}

/** A closed file of so many steps, or fewer if the run ends. */
export function recordRun(mode: Variant, steps: number, file = join(scratchFolder(), 'run.jsonl')) {
  const session = startRun(file, setupOf(mode));
  const frames = playOn(session, steps);
  session.close();
  return { file, frames };
}

export const readLines = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n');

export const writeLines = (file: string, lines: string[]) =>
  writeFileSync(file, `${lines.join('\n')}\n`);

/** Changes line `number`, counted from 1, with its state unpacked. The file is then made whole. */
export function forge(file: string, number: number, change: (record: never) => void) {
  let [unpacker, packer] = [new Unpacker(), new Packer()];
  const lines = readLines(file).map((line, index) => {
    const record = { ...JSON.parse(line), sum: undefined };
    if (record.rules) [unpacker, packer] = [new Unpacker(), new Packer()];
    if (record.state) record.state = JSON.parse(unpacker.unpack(record.state));
    if (index === number - 1) change(record as never);
    if (record.state) record.state = packer.pack(JSON.stringify(record.state));
    return sealLine(record).trimEnd();
  });
  writeLines(file, lines);
}
