import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME, PAUSE_MS, type Tmux } from './tmux';

export function runs(t: Tmux) {
  const env = { ...process.env, BATTLECODE_HOME: t.home };
  return JSON.parse(execFileSync('sh', ['-c', `${GAME} runs --json`], { env, encoding: 'utf8' }));
}

/** Takes whatever is offered first, looking at the screen before each key. */
export async function enterUntil(t: Tmux, wanted: string) {
  for (let before = ''; !t.text().includes(wanted);) {
    // An unchanged screen may mean that the key fell into the pause after a change of scene.
    if (t.text() === before) await sleep(PAUSE_MS);
    before = t.text();
    if (!before.includes(wanted)) t.keys('Enter');
    await sleep(60);
  }
}
