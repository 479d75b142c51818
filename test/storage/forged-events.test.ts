import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SHIPPED } from '../../src/content/shipped';
import { Random } from '../../src/core/random';
import { Failure } from '../../src/storage/failure';
import { summaryOf } from '../../src/storage/summary';
import { summarize } from '../../src/ui/text/summary';
import { openApp } from '../support/app';
import { placesIn, tamper } from '../support/forgery';
import { VARIANTS } from '../support/rules';
import { forge, readLines } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { saveWorld, situationsOf } from '../support/situations';
import { continueRun, openReplay } from '../support/storage';
import { costly, scaled, STRESS_TIMEOUT } from '../support/stress';

/** What a step's line tells of itself, which nothing holds against its world. */
function accountOf(line) {
  return placesIn(line).filter(({ path }) => /^\.(events|path|action|end|stage)\b/.test(path));
}

it.each(VARIANTS)(
  'a %s with a forged account of a step is refused, or is watched and summed up',
  { timeout: STRESS_TIMEOUT },
  async (mode) => {
    const random = Random.stream(mode, 'accounts');
    const folder = scratchFolder();
    const originals = situationsOf(mode).map(({ world, action }, index) => {
      const file = join(folder, `${index}`);
      saveWorld(file, world);
      const session = continueRun(file);
      session.submit(action);
      session.close();
      return { bytes: readFileSync(file), line: JSON.parse(readLines(file)[2]) };
    });
    const donors = originals.flatMap(({ line }) => accountOf(line));
    const { app, ui, send, takeOutput, text } = await openApp({ columns: 128, animation: true });
    ui.typeAhead.drops = () => false;
    let watched = 0;

    for (let round = 0; round < scaled(costly(mode === 'descent' ? 60 : 20)); round++) {
      const file = join(folder, `run-${round}.jsonl`);
      let forgery = '';
      writeFileSync(file, random.pick(originals).bytes);
      forge(file, 3, (line) => {
        if (random.chance(30)) line.events = structuredClone(random.pick(originals).line.events);
        forgery = tamper(random.pick(accountOf(line)), donors, random);
        forgery += ` in ${JSON.stringify(line.events)}`;
      });
      try {
        const replay = openReplay(file);
        summaryOf(replay.entry, SHIPPED, summarize);
        app.showTitle();
        app.watch(replay);
        await text();
        for (const keys of ['\x1b[C', '\x1b[F', '\x1bOQ', 'b', 'b', '\t']) await send(keys);
        takeOutput();
        watched++;
      } catch (error) {
        if (!(error instanceof Failure)) throw new Error(`After ${forgery}`, { cause: error });
        expect(error.message).toContain(file);
      }
    }
    expect(watched).toBeGreaterThan(0);
  },
);
