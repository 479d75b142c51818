import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findRunFile } from '../../../src/storage/run-ids';
import { scratchFolder } from '../../support/scratch';
import { openPlain } from './talk';

/** Starts a run in a file and quits. Returns the arguments of the suggested command, as a shell reads them. */
async function quitFrom(plain: ReturnType<typeof openPlain>, file: string) {
  const session = await plain.store.startRun({ mode: 'campaign', seed: 'oak' }, file);
  const { last } = await plain.talk({ at: 'run', session }, ['quit']);
  const typed = /battlecode continue (.*)/.exec(last)?.[1];
  return execFileSync('sh', ['-c', `printf '%s\\n' ${typed}`], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');
}

describe('the command that is suggested on quitting', () => {
  it.each(['campaign-0412-x7kq', "Ada's run (1)"])(
    'names %j in the history by its id',
    async (id) => {
      const plain = openPlain();
      const file = join(plain.home.runs, `${id}.jsonl`);
      expect(await quitFrom(plain, file)).toEqual([id]);
      expect(findRunFile(plain.home, id)).toBe(file);
    },
  );

  it('names a run outside the history by its file, even if one inside has its id', async () => {
    const plain = openPlain();
    await quitFrom(plain, join(plain.home.runs, 'my run.jsonl'));
    const file = join(scratchFolder(), 'my run.jsonl');
    expect(await quitFrom(plain, file)).toEqual([file]);
  });

  it.each(['-run.jsonl', 'run.txt'])(
    'names %s by its file, since its id is no use',
    async (name) => {
      const plain = openPlain();
      const file = join(plain.home.runs, name);
      expect(await quitFrom(plain, file)).toEqual([file]);
    },
  );
});
