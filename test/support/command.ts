import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch';

export const PROGRAM = resolve('dist/battlecode.cjs');

/** The built game, run with pipes, in an empty folder that also holds its BATTLECODE_HOME. */
export function openCommand() {
  const folder = scratchFolder();
  const home = resolve(folder, 'home');
  const settings = { cwd: folder, env: { PATH: process.env.PATH, BATTLECODE_HOME: home } };

  function run(args: string[], input: string | Buffer = '') {
    const options = { ...settings, input, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
    function replies() {
      if (status !== 0) throw new Error(`The game failed: ${stderr}`);
      return parseLines(stdout);
    }
    return { status, stdout, stderr, replies };
  }

  /** `launcher` stands before the program, as in `['prlimit', '--fsize=100', process.execPath]`. */
  function start(args: string[], [program, ...before] = [process.execPath]) {
    const child = spawn(program, [...before, PROGRAM, ...args], settings);
    onTestFinished(() => void child.kill('SIGKILL'));
    // A test may write to a game that it has just killed.
    child.stdin.on('error', () => {});
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    const closed = once(child, 'close');
    let lines: AsyncIterator<string> | undefined;
    /** The next reply, or `undefined` once the output has ended. */
    async function read() {
      lines ??= createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      const { value } = await lines.next();
      return value === undefined ? undefined : JSON.parse(value);
    }
    return {
      child,
      read,
      send(action: unknown) {
        child.stdin.write(`${JSON.stringify(action)}\n`);
        return read();
      },
      stderr: () => stderr,
      ended: async () => ({ status: (await closed)[0], stderr }),
    };
  }

  return { folder, home, settings, run, start };
}

export const linesOf = (...requests: unknown[]) =>
  requests.map((request) => `${JSON.stringify(request)}\n`).join('');

/** The lines that are whole. */
export const parseLines = (output: string) =>
  output
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
