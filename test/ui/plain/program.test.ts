import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { openCommand } from '../../support/command';
import { describeWith } from '../../support/programs';
import { GAME, openTmux } from '../../support/tmux';
import { wanderer } from './talk';

const DUEL = ['duel', '--seed', 'oak', '--format', 'knockout', '--hero', 'Kit'];
const runsOf = (game: ReturnType<typeof openCommand>) =>
  JSON.parse(game.run(['runs', '--json']).stdout);

describe('the built game, without a terminal', () => {
  it.each([
    [[...DUEL, '--opponent', 'expert']],
    [['campaign', '--seed', 'oak']],
    [['descent', '--seed', 'oak', '--name', 'Kit']],
  ])('plays %j to its end by the numbers alone', async (args) => {
    const game = openCommand();
    const { child, ended } = game.start(args);
    const player = wanderer('oak', /Attack|Explore|Descend|Fight|damage/);
    let [all, said] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      all += text;
      said += text;
      // A question, or its last choice, and then the empty line that is the prompt.
      if (!/(^ {2}(\d+\. |Not now).*|[:?])\n\n$/m.test(said.slice(-600)) || !said.endsWith('\n\n'))
        return;
      const answer = player(said);
      said = '';
      if (answer === undefined) child.stdin.end();
      else child.stdin.write(`${answer}\r\n`);
    });
    expect(await ended()).toEqual({ status: 0, stderr: '' });
    expect(all).toMatch(/\n(Victory|Defeat|Draw)\.\n[^]*Score: \d+/);
    expect(all).toMatch(/^[ -~\n]*$/);
    expect(runsOf(game)).toMatchObject([{ outcome: expect.any(String) }]);
  });

  it('ends quietly with its input, and can be continued', () => {
    const game = openCommand();
    expect(game.run(['campaign', '--seed', 'oak'], '\ufeff1\r\nSKIP')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(game.run(['continue']).stdout).toMatch(/The Imp slashes[^]*Turn 2/);
  });

  it('ends quietly when its reader goes away, with the run saved', async () => {
    const game = openCommand();
    const { child, ended } = game.start(['campaign', '--seed', 'oak']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.write('1\n'.repeat(500));
    expect(await ended()).toEqual({ status: 0, stderr: '' });
    expect(runsOf(game)).toMatchObject([{ outcome: null }]);
  });
});

describeWith('tmux', 'two people at one terminal', () => {
  async function sitDown() {
    const terminal = openTmux({ columns: 200, rows: 60 });
    terminal.run(`unset HISTFILE; ${GAME} ${DUEL.join(' ')} --opponent human --plain`);
    await terminal.waitFor(/Kit's move[^]*\n>/);
    return terminal;
  }

  it("never see the first one's choice", async () => {
    const terminal = await sitDown();
    terminal.type('DEFEMD');
    terminal.keys('BSpace', 'BSpace');
    terminal.run('ND');
    expect(await terminal.waitFor(/Bram's move[^]*\n>/)).not.toContain('DEFE');
    terminal.run('1');
    await terminal.waitFor('Kit defends with');
  });

  it.each(['C-c', 'C-d'])('get their echo back after %s', async (key) => {
    const terminal = await sitDown();
    terminal.keys(key);
    await terminal.waitFor(/\$\s*$/);
    terminal.run('stty -a | grep -o " -\\?echo "; echo checked$?');
    expect(await terminal.waitFor('checked0')).toMatch(/^ echo$/m);
  });
});
