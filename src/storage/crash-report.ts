import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { ifPossible } from './failure';
import type { Home } from './home';
import type { Session } from './types';

function describeRun(session: Session | null): string[] {
  if (!session) return ['No run was open.'];
  const { mode, seed, step } = session.frame();
  return [
    `Mode: ${mode}`,
    `Seed: ${seed}`,
    `Step: ${step}`,
    `Setup: ${JSON.stringify(session.game.setup)}`,
    `Run file: ${session.file ?? 'none'}`,
  ];
}

/** Returns the report's file, or `null` if there was nowhere to write it. */
export function writeCrashReport(
  home: Home,
  crash: { error: unknown; version: string; session: Session | null },
): string | null {
  const now = new Date().toISOString();
  const { columns, rows } = process.stdout;
  const lines = [
    `BattleCode ${crash.version} crashed at ${now}`,
    '',
    ...describeRun(crash.session),
    `Arguments: ${JSON.stringify(process.argv.slice(2))}`,
    `System: Node ${process.version}, ${process.platform} ${process.arch}`,
    `Terminal: ${process.env.TERM ?? 'none'}, ${columns ? `${columns}x${rows}` : 'no size'}`,
    '',
    inspect(crash.error),
  ];
  for (const folder of [home.crashes, tmpdir()]) {
    const file = join(folder, `battlecode-crash-${now.replace(/[:.]/g, '-')}.txt`);
    const written = ifPossible(() => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(file, `${lines.join('\n')}\n`, { flag: 'wx' });
    });
    if (written) return file;
  }
  return null;
}
