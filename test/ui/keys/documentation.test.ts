import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../../src/storage/settings/read';
import { COMMANDS } from '../../../src/ui/keys';
import { keyRules } from '../../../src/ui/keys/rules';

const page = readFileSync('docs/settings.md', 'utf8');

it('lists every command with its default keys', () => {
  const rows = [...page.matchAll(/^\|[\w ]*\| `([\w-]+)` +\| (.*?) +\|/gm)];
  const listed = rows.map(([, command, keys]) => [command, keys.replaceAll('`', '').split(' ')]);
  const real = Object.entries(COMMANDS).map(([command, { keys }]) => [command, keys]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real));
});

it('gives an example that loads', () => {
  const folder = mkdtempSync(join(tmpdir(), 'battlecode-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'config.json');
  writeFileSync(file, /```jsonc\n([^]*?)```/.exec(page)[1]);
  expect(readSettings(file, keyRules).keys.items).toEqual(['p']);
});
