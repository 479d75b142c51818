import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { homeAt } from '../../src/storage/home';
import { openStore } from '../../src/storage/store';
import { describeWith } from '../support/programs';
import { GAME, openTmux, type Tmux } from '../support/tmux';

const stepsStored = async (tmux: Tmux) =>
  (await openStore({ home: homeAt(tmux.home) }).unfinishedRuns())[0]?.steps ?? 0;

/** What the screen says about the game, as against where the cursor stands in a menu. */
const facts = (screen: string) =>
  screen.match(/\d+\/\d+|[█░]+ +\d+|Round \d+|seed \w+|[#.]*@[#.]*/g);

describeWith('tmux', 'battlecode continue', () => {
  it.each([
    ['descent --name Ada', ['Enter', 'o']],
    ['campaign', ['Enter', 'Enter']],
    ['duel --format knockout --opponent naive --hero Ada:0:9 --hero Bo:0:9', ['Enter', 'Enter']],
  ])('shows the last screen of %s after SIGKILL', async (command, keys) => {
    const first = openTmux();
    first.run(`echo $$ > ${first.folder}/pid; exec ${GAME} ${command} --seed oak --no-animation`);
    await first.waitFor('seed oak');
    await vi.waitFor(
      async () => {
        await first.press(...keys);
        expect(await stepsStored(first)).toBeGreaterThanOrEqual(2);
      },
      { timeout: 60_000 },
    );

    const second = openTmux();
    const resume = `BATTLECODE_HOME=${first.home} ${GAME} continue`;
    second.run(`${resume}; echo status $?`);
    await second.waitFor('status 1');
    expect(second.tmux('capture-pane', '-p', '-J')).toContain('in use by process');

    const seen = facts(first.text());
    process.kill(Number(readFileSync(join(first.folder, 'pid'), 'utf8')), 'SIGKILL');
    second.run(`clear; ${resume}`);
    await vi.waitFor(() => expect(facts(second.text())).toEqual(seen), { timeout: 30_000 });
    expect(seen.length).toBeGreaterThan(1);
  });
});

describeWith('tmux', 'a terminal that cannot draw', () => {
  it('gets the plain game', async () => {
    const tmux = openTmux();
    tmux.run(`TERM=dumb ${GAME} campaign --seed oak`);
    await tmux.waitFor(/^ *1\. /m);
    expect(tmux.fact('alternate_on')).toBe('0');
    expect(existsSync(join(tmux.home, 'runs'))).toBe(true);
  });
});
