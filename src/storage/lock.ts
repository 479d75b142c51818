import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, Failure, ifPossible } from './failure';

/*
 * A lock is a folder beside the run. A process puts an empty file in it, named by its pid and start
 * time, and holds the lock if no other living process has done the same. Nobody takes over another's
 * file, so there is no race for a dead lock, and a pid that has been used again does not count.
 */

export class InUse extends Failure {}

const ATTEMPTS = 4;

function linuxStartTime(pid: number): string {
  const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
  const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (state === 'Z') return 'ended';
  // The time counts ticks since the machine started, so it means something only with the boot.
  return `${fields[18]}${readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').slice(0, 8)}`;
}

function psStartTime(pid: number): string {
  const answer = execFileSync('ps', ['-o', 'state=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'latin1',
    env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [state, ...time] = answer.trim().split(/\W+/);
  return state?.startsWith('Z') ? 'ended' : time.join('');
}

/** `ended` for a process that is gone, and `unknown` where the system does not say. */
export function startTimeOf(pid: number, platform = process.platform): string {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return 'ended';
  }
  try {
    return platform === 'linux' ? linuxStartTime(pid) : psStartTime(pid);
  } catch {
    return 'unknown';
  }
}

/** The pid behind a claim, or `null` if that process is gone. */
function livingOwner(claim: string): number | null {
  const [, digits, started] = /^([1-9]\d*)-(\w+)$/.exec(claim) ?? [];
  const now = digits ? startTimeOf(Number(digits)) : 'ended';
  const same = now === started || now === 'unknown' || started === 'unknown';
  return now !== 'ended' && same ? Number(digits) : null;
}

function findRival(folder: string, mine: string): number | null {
  for (const claim of readdirSync(folder).filter((name) => name !== mine)) {
    const owner = livingOwner(claim);
    if (owner !== null) return owner;
    rmSync(join(folder, claim), { force: true });
  }
  return null;
}

/** Returns the function that frees the lock. */
export function lock(file: string): () => void {
  const folder = `${file}.lock`;
  const mine = `${process.pid}-${startTimeOf(process.pid)}`;
  const inUse = (pid: number): InUse =>
    new InUse(`${file} is in use by process ${pid}. Quit that game first.`);
  const release = (): void =>
    void ifPossible(() => {
      rmSync(join(folder, mine));
      rmdirSync(folder);
    });

  for (let attempt = 1; ; attempt++) {
    try {
      mkdirSync(folder);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
    try {
      writeFileSync(join(folder, mine), '', { flag: 'wx' });
    } catch (error) {
      if (errorCode(error) === 'EEXIST') throw inUse(process.pid);
      // The last owner took the folder away just now.
      if (errorCode(error) === 'ENOENT' && attempt < ATTEMPTS) continue;
      throw error;
    }
    const rival = findRival(folder, mine);
    if (rival === null) return release;
    release();
    if (attempt === ATTEMPTS) throw inUse(rival);
    // Two that came at the same instant have both stepped back. The first to wake wins.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20);
  }
}
