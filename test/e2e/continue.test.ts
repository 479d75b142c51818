import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { homeAt } from '../../src/storage/home';
import { describeWith } from '../support/programs';
import { openStore } from '../support/storage';
import { GAME, openTmux, type Tmux } from '../support/tmux';

const stepsStored = async (tmux: Tmux) =>
  (await openStore({ home: homeAt(tmux.home) }).unfinishedRuns()).runs[0]?.steps ?? 0;

/** The heading, the log, hit points and the hero's place: not the cursor, or a blow's afterglow. */
const facts = (screen: string) => screen.match(/^.*seed oak.*| Log [^└╚]*|\d+\/\d+|[#.]*@[#.]*/gm);

describeWith('tmux', 'battlecode continue', () => {
  it.each([
    ['descent --name Ada --class knight --wizards fire,ice', ['Enter', '.']],
    ['campaign', ['Enter', '.']],
    ['duel --format knockout --opponent naive --hero Ada:0:9 --hero Bo:0:9', ['Enter', 'Enter']],
  ])('shows the last screen of %s after SIGKILL', async (command, keys) => {
    const first = openTmux();
    first.run(`echo $$ > ${first.folder}/pid; exec ${GAME} ${command} --seed oak --no-animation`);
    await first.waitFor('seed oak');
    for (const [done, key] of keys.entries()) {
      const stored = () => vi.waitUntil(async () => (await stepsStored(first)) > done, 5000);
      // A key that comes just as the screen changes is dropped, and is pressed again.
      await vi.waitFor(() => first.press(key).then(stored), 60_000);
    }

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
