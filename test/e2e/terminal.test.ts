import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { describeWith } from '../support/programs';
import { GAME, type Tmux, openTmux, quote } from '../support/tmux';

const TITLE = 'Daily Descent';
const MODES = [
  'alternate_on',
  'cursor_flag',
  'mouse_any_flag',
  'mouse_sgr_flag',
  'wrap_flag',
  'keypad_flag',
];

/** Starts the game from a script that records its pid, its errors and the line settings. */
async function launch({ env = '', args = '', shows = TITLE } = {}) {
  const t = openTmux();
  await t.waitFor('$');
  const modes = MODES.map(t.fact);
  const game = `echo $$ > ~/pid; exec env ${env} ${GAME} ${args} 2> ~/errors`;
  writeFileSync(
    join(t.folder, 'launch'),
    `stty -g > ~/before; sh -c ${quote(game)}; status=$?; stty -g > ~/after; echo "status $status."`,
  );
  t.run('clear; echo what was here; sh ~/launch');
  await t.waitFor(shows);
  const read = (name: string) => readFileSync(join(t.folder, name), 'utf8');
  async function expectEnd(status: number) {
    expect(await t.waitFor(/status \d+\./)).toMatch(
      new RegExp(`what was here\\n[^]*status ${status}\\.`),
    );
    expect(MODES.map(t.fact)).toEqual(modes);
    expect(read('after')).toBe(read('before'));
  }
  return { ...t, modes, read, expectEnd, pid: Number(read('pid')) };
}

/** The header reaches the right margin. */
const filling = (columns: number) => new RegExp(`^(?=.{${columns - 1}}$) Campaign.*seed`, 'm');

const colours = (t: Tmux) => t.tmux('capture-pane', '-p', '-e');

describeWith('tmux', 'starting', () => {
  it.each([
    ['xterm-256color', true],
    ['tmux-256color', true],
    ['screen', false],
    ['linux', false],
    ['no-such-terminal', true],
  ])('is silent under TERM=%s', async (term, rich) => {
    const t = await launch({ env: `TERM=${term}` });
    expect(t.text()).toContain('╔══');
    expect(colours(t).includes('[38;5;')).toBe(rich);
    await t.press('q');
    await t.expectEnd(0);
    expect(t.read('errors')).toBe('');
  });

  it('uses no colour with NO_COLOR', async () => {
    expect(colours(await launch({ env: 'NO_COLOR=1' }))).not.toMatch(
      /\[(3[0-8]|4[0-8]|9\d|10\d)[;m]/,
    );
  });

  it.each([{ env: 'LC_ALL=C' }, { args: '--ascii' }])('draws ASCII only with %o', async (how) => {
    expect((await launch(how)).text()).toMatch(/^[ -~\n]+$/);
  });
});

describeWith('tmux', 'the terminal is left as it was', () => {
  it('after Ctrl-C, with the mouse off again', async () => {
    const t = await launch({ args: 'campaign', shows: 'Battle 1' });
    expect(['alternate_on', 'mouse_sgr_flag'].map(t.fact)).toEqual(['1', '1']);
    t.keys('C-c');
    await t.expectEnd(130);
  });

  it.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGALRM', 142],
  ])('after %s', async (signal, status) => {
    const t = await launch({ args: 'campaign', shows: 'Battle 1' });
    process.kill(t.pid, signal);
    await t.expectEnd(status);
    expect(t.read('errors')).toBe('');
  });

  it('after a crash, which keeps the run', async () => {
    const bug = "process.on('SIGUSR2',()=>{throw(Error('planted'))})";
    const env = `NODE_OPTIONS=--import=data:text/javascript,${quote(bug)}`;
    const t = await launch({ env, args: 'campaign --seed oak', shows: 'Battle 1' });
    process.kill(t.pid, 'SIGUSR2');
    await t.expectEnd(1);
    expect(t.read('errors')).toContain('planted');
    t.run(`${GAME} continue`);
    await t.waitFor('seed oak');
  });

  it('during Ctrl-Z, and fg brings the game back at the new size', async () => {
    const t = await launch({ args: 'campaign', shows: 'Battle 1' });
    for (const columns of [100, 90]) {
      t.keys('C-z');
      await vi.waitFor(() => expect(MODES.map(t.fact)).toEqual(t.modes), 60_000);
      await t.waitFor(/Stopped[^]*\$\s*$/);
      t.resize(columns, 30);
      t.run('clear; fg');
      await t.waitFor(filling(columns));
      expect(t.fact('mouse_sgr_flag')).toBe('1');
    }
    await t.press('?');
    await t.waitFor('Topics');
  });

  it('after Ctrl-Z and kill, which lets go of the run', async () => {
    const t = openTmux();
    t.run(`${GAME} campaign --seed oak`);
    await t.waitFor('Battle 1');
    t.keys('C-z');
    await t.waitFor('Stopped');
    t.run('pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.1; done; echo "gone $?."');
    expect(await t.waitFor('gone 0.')).toMatch(/Terminated|Exit 143/);
    t.run(`clear; ${GAME} continue`);
    await t.waitFor('seed oak');
  });

  it('during Ctrl-Z at a secret prompt, under a parent such as npm', async () => {
    const t = openTmux();
    const duel = `${GAME} duel --plain --format knockout --opponent human --hero Al --hero Bo`;
    t.run(`sh -c ${quote(`${duel}; true`)}`);
    await t.waitFor(/not shown[^]*^>/m);
    t.keys('C-z');
    await t.waitFor('Stopped');
  });

  it('and the game ends, with no crash report, when its window closes', async () => {
    const t = await launch({ args: 'campaign', shows: 'Battle 1' });
    t.tmux('new-window');
    t.tmux('kill-window', '-t', '0');
    const stat = `/proc/${t.pid}/stat`;
    // A zombie has ended too: in a container there may be nobody to collect it.
    await vi.waitFor(() => {
      if (existsSync(stat)) expect(readFileSync(stat, 'utf8')).toMatch(/\) Z /);
      else expect(() => process.kill(t.pid, 0)).toThrow();
    }, 60_000);
    expect(readdirSync(t.home, { recursive: true }).join()).not.toContain('crash');
    expect(t.read('errors')).toBe('');
  });
});

describeWith('tmux', 'resizing', () => {
  it('asks for room below 80x24, and fills a larger terminal', async () => {
    const t = await launch({ args: 'campaign', shows: 'Battle 1' });
    t.resize(60, 15);
    await t.waitFor('needs 80x24, and this is 60x15');
    t.resize(2, 2);
    t.resize(120, 40);
    const shown = await t.waitFor(filling(120));
    expect(shown).not.toContain('too small');
    await t.waitFor(/^(.*\n){39}.*Esc menu/);
  });
});

describeWith('tmux', 'the mouse', () => {
  it('chooses from the title screen', async () => {
    const t = await launch();
    const lines = t.text().split('\n');
    const y = lines.findIndex((line) => line.includes('Settings'));
    t.type(`\x1b[<0;${lines[y].indexOf('Settings') + 1};${y + 1}M`);
    await t.waitFor('Preview');
  });
});
