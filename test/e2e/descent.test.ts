import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { enterUntil, runs } from '../support/playing';
import { describeWith } from '../support/programs';
import { GAME, type Tmux, openTmux } from '../support/tmux';

const DESCENT = `${GAME} descent --ruleset classic --seed oak --name Ada --no-animation`;
const END = 'Same seed';

/** The screen, once it has shown the same for a while. */
function settled(t: Tmux) {
  const inColour = () => t.tmux('capture-pane', '-p', '-e');
  return vi.waitFor(
    async () => {
      const shown = inColour();
      await sleep(500);
      expect(inColour()).toBe(shown);
      return shown;
    },
    { timeout: 60_000 },
  );
}

describeWith('tmux', 'the Descent', () => {
  it('is played to its end with Enter alone, and can then be watched', async () => {
    const t = openTmux();
    t.run(DESCENT);
    await t.waitFor('Hero 1');
    await enterUntil(t, END);
    const [run] = runs(t);
    expect(run).toMatchObject({ mode: 'descent', outcome: expect.stringMatching(/^(won|lost)$/) });
    expect(run.stage).toBeGreaterThan(1);

    await t.press('r');
    await t.waitFor('playing');
    await t.press('Home', 'PageDown', 'PageDown');
    await t.waitFor(/F L O O R {3}2[^]*paused/);
    await t.press('End');
    await t.waitFor(new RegExp(`score ${run.score} +step ${run.steps} of ${run.steps}`));
    await t.press('Escape');
    await t.waitFor(END);
  }, 1_800_000);

  it('gives a person at a terminal the standard rules, from a class to a draft', async () => {
    const t = openTmux();
    t.run(`${GAME} descent --seed oak --name Ada --no-animation`);
    await t.waitFor("What is Ada's class?");
    await t.press('2');
    await t.waitFor('Which wizard comes along?');
    await enterUntil(t, 'Learn one technique');
    await t.press('F4');
    await t.waitFor(/Your build[^]*Gambler/);
    expect(runs(t)).toMatchObject([{ ruleset: 'standard', class: 'gambler', outcome: null }]);
  }, 600_000);

  it('shows the same screen, cell for cell, after it is killed and continued', async () => {
    const first = openTmux();
    mkdirSync(first.home);
    // A hint is shown only once, so it would be missing the second time.
    writeFileSync(join(first.home, 'config.json'), '{"hints": false, "animation": false}');
    first.run(`echo $$ > ${first.folder}/pid; exec ${DESCENT}`);
    await first.waitFor('Hero 1');
    await enterUntil(first, 'Round 1');
    await enterUntil(first, '═ Map ═');
    const before = await settled(first);

    const second = openTmux();
    const pid = Number(readFileSync(join(first.folder, 'pid'), 'utf8'));
    process.kill(pid, 'SIGKILL');
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 60_000);
    second.run(`BATTLECODE_HOME=${first.home} ${GAME} continue`);
    await second.waitFor('In sight');
    expect(await settled(second)).toBe(before);
  }, 600_000);
});
