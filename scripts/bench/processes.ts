import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '../../src/core/lists';

/** Linux reports CPU time in hundredths of a second, whatever the kernel's own clock. */
const TICKS_A_SECOND = 100;

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'battlecode-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Nothing is inherited. NODE_EXTRA_CA_CERTS, for one, would slow every start of Node. */
export function environment(home: string): Record<string, string> {
  return { HOME: home, BATTLECODE_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
}

export function mebibytes(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
}

/** How long all of a process's threads have run so far, by the scheduler's own count. */
export function cpuMilliseconds(pid: number): number {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')),
  );
  return sum(nanoseconds) / 1e6;
}

/** How long a virtual machine's host has so far kept its processors waiting. */
export function stolenSeconds(): number {
  return Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) / TICKS_A_SECOND;
}

function cpuSecondsOfChildren(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[13]) + Number(fields[14])) / TICKS_A_SECOND;
}

/** Runs a Node program that prints JSON. Its CPU time is that of all its threads. */
export function runNode<Output>(args: string[]): { output: Output; cpu: number } {
  const cpu = cpuSecondsOfChildren();
  const text = execFileSync(process.execPath, args, {
    env: environment(scratchFolder()),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return { output: JSON.parse(text) as Output, cpu: cpuSecondsOfChildren() - cpu };
}
