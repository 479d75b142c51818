import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { whatIf } from '../../src/inspector/sandbox';
import { PATIENCE } from '../support/browser';
import { SKIP } from '../support/campaign';
import { afterOneBlow, listenTo, openServer, textOf, watch } from '../support/inspector';
import { setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { startRun } from '../support/storage';

const CAST_INSTEAD = { step: 2, choice: 0 };

function savedRun() {
  const file = join(scratchFolder(), 'run.jsonl');
  const session = startRun(file, setupOf('campaign'));
  onTestFinished(() => session.close());
  return { file, ...afterOneBlow(watch(session)) };
}

it('plays another action from a past turn, and compares it with what was done', () => {
  const { session, timeline } = afterOneBlow();
  session.submit(SKIP);
  expect(textOf(whatIf(timeline, CAST_INSTEAD, 'a'))).toMatch(
    /Fire casts Firebolt at Imp[^]*In the sandbox\n {2}Firebolt hits[^]*In the run: Skip the turn[^]*m1\.Health current 6 to \d/,
  );
});

it('has fresh dice for each try', () => {
  const { timeline } = afterOneBlow();
  const tries = Array.from({ length: 12 }, () => textOf(whatIf(timeline, CAST_INSTEAD)));
  expect(new Set(tries).size).toBeGreaterThan(1);
});

it('leaves the run and its file as they were, apart from the mark', () => {
  const { session, file, whatIf: tryIt } = savedRun();
  const before = [session.game.snapshot(), readFileSync(file, 'utf8')];
  expect(() => tryIt({ step: 2, choice: 99 })).toThrow('has choices from 1 to 5');
  expect(() => tryIt({ step: 7, choice: 0 })).toThrow('is not kept');
  expect(session.assisted).toBe(false);
  tryIt(CAST_INSTEAD);
  expect([session.game.snapshot(), readFileSync(file, 'utf8')]).toEqual(before);
  expect(session.assisted).toBe(true);
});

it('does not mark a run that is over', () => {
  const { session, whatIf: tryIt } = savedRun();
  session.submit({ type: 'forfeit' });
  expect(textOf(tryIt(CAST_INSTEAD))).toContain('In the sandbox');
  expect(session.assisted).toBe(false);
});

it('is open to a page only where it would leave no mark', async () => {
  const [server, { session }] = [await openServer(), savedRun()];
  server.watch(session);
  const { messages } = await listenTo(server.url);
  await expect.poll(() => messages.length, PATIENCE).toBeGreaterThan(0);
  const get = (search: string) => fetch(`${server.url}what-if?${search}`);
  const reply = async (run = messages[0].id) => (await get(`run=${run}&step=2&choice=0`)).json();
  expect((await reply()).refusal).toContain('this page cannot change a run');
  expect(session.assisted).toBe(false);
  session.markAssisted();
  expect(textOf((await reply()).lines)).toContain('In the sandbox');
  expect((await reply('another')).refusal).toContain('moved on');
  expect((await get('step=-1&choice=x')).status).toBe(400);
});
