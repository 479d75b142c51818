import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { describeWith } from '../support/programs';
import { GAME, type Tmux, openTmux } from '../support/tmux';

const DESCENT = `${GAME} descent --seed oak --name Ada --no-animation`;
const END = 'Same seed';

function runs(t: Tmux) {
  const env = { ...process.env, BATTLECODE_HOME: t.home };
  return JSON.parse(execFileSync('sh', ['-c', `${GAME} runs --json`], { env, encoding: 'utf8' }));
}

/** Presses Enter, which always takes the suggested choice, until the screen shows what is wanted. */
async function enterUntil(t: Tmux, wanted: RegExp) {
  for (let before = ''; !wanted.test(t.text());) {
    // An unchanged screen may mean that the key fell into the pause after a change of scene.
    if (t.text() === before) await sleep(250);
    before = t.text();
    if (!wanted.test(before)) t.keys('Enter');
    await sleep(40);
  }
}

/** The screen, once it has shown the same for a while. */
function settled(t: Tmux) {
  return vi.waitFor(
    async () => {
      const shown = t.text();
      await sleep(500);
      expect(t.text()).toBe(shown);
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
    await enterUntil(t, new RegExp(END));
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

  it('shows the same screen after it is killed and continued', async () => {
    const t = openTmux();
    t.run(
      `mkdir -p "$BATTLECODE_HOME" && echo '{"hints": false}' > "$BATTLECODE_HOME/config.json"`,
    );
    t.run(`sh -c 'echo $$ > ${t.folder}/pid; exec "$@"' sh ${DESCENT}`);
    await t.waitFor('Hero 1');
    await enterUntil(t, /Round 1/);
    await enterUntil(t, /═ Map ═/);
    await t.press('Escape');
    await t.press('Escape');
    await t.waitFor(/═ Map ═/);
    const before = await settled(t);

    process.kill(Number(execFileSync('cat', [`${t.folder}/pid`])), 'SIGKILL');
    t.run(`reset; ${GAME} continue`);
    await vi.waitFor(() => expect(t.fact('pane_current_command')).not.toBe('bash'), 60_000);
    await t.waitFor('In sight');
    expect(await settled(t)).toBe(before);
  }, 600_000);
});
