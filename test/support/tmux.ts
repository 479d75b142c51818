import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';

export const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** The command that starts the built game. */
export const GAME = `${quote(process.execPath)} ${quote(resolve('dist/battlecode.cjs'))}`;

/** Longer than the pause that the game waits for after it changes the screen by itself. */
export const PAUSE_MS = 250;

export type Tmux = ReturnType<typeof openTmux>;

/** A shell in a tmux server of its own, with an empty BATTLECODE_HOME. It ends with the test. */
export function openTmux({ columns = 80, rows = 24 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'battlecode-'));
  const home = join(folder, 'home');
  const base = ['-u', '-f', '/dev/null', '-S', join(folder, 'socket')];
  const env = { PATH: process.env.PATH, HOME: folder, LANG: 'C.UTF-8', BATTLECODE_HOME: home };
  const tmux = (...args: string[]) =>
    execFileSync('tmux', [...base, ...args], { encoding: 'utf8', env });
  tmux(
    'new-session',
    '-d',
    '-x',
    `${columns}`,
    '-y',
    `${rows}`,
    "PS1='$ ' HISTFILE= bash --norc --noprofile",
  );
  onTestFinished(async () => {
    spawnSync('tmux', [...base, 'kill-server']);
    // What ran in it may still be writing as it ends.
    await vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 30_000);
  });

  const text = () => tmux('capture-pane', '-p');
  const type = (characters: string) => void tmux('send-keys', '-l', '--', characters);

  return {
    folder,
    home,
    tmux,
    text,
    type,
    /** Keys by tmux's names (`Enter`, `Up`, `C-c`), all at once. */
    keys: (...keys: string[]) => void tmux('send-keys', ...keys),
    /** Keys one at a time, with a person's pause before each. */
    async press(...keys: string[]) {
      for (const key of keys) {
        await sleep(PAUSE_MS);
        tmux('send-keys', key);
      }
    },
    run(command: string) {
      type(command);
      tmux('send-keys', 'Enter');
    },
    waitFor: (wanted: string | RegExp) =>
      vi.waitFor(
        () => {
          const shown = text();
          const found = typeof wanted === 'string' ? shown.includes(wanted) : wanted.test(shown);
          if (!found) throw new Error(`${wanted} never showed:\n${shown}`);
          return shown;
        },
        { timeout: 60_000, interval: 40 },
      ),
    resize: (x: number, y: number) => void tmux('resize-window', '-x', `${x}`, '-y', `${y}`),
    /** One of tmux's facts about the pane, such as `alternate_on` or `mouse_any_flag`. */
    fact: (name: string) => tmux('display-message', '-p', `#{${name}}`).trim(),
  };
}
