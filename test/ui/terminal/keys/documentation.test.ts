import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readSettings } from '../../../../src/storage/settings/read';
import { COMMANDS } from '../../../../src/ui/terminal/keys';
import { keyRules } from '../../../../src/ui/terminal/keys/rules';
import { scratchFolder } from '../../../support/scratch';

const page = readFileSync('docs/settings.md', 'utf8');

it('lists every command with its default keys', () => {
  const rows = [...page.matchAll(/^\|[\w ]*\| `([\w-]+)` +\| (.*?) +\|/gm)];
  const listed = rows.map(([, command, keys]) => [command, keys.replaceAll('`', '').split(' ')]);
  const real = Object.entries(COMMANDS).map(([command, { keys }]) => [command, keys]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real));
});

it('gives an example that loads', () => {
  const file = join(scratchFolder(), 'config.json');
  writeFileSync(file, /```jsonc\n([^]*?)```/.exec(page)[1]);
  expect(readSettings(file, keyRules).keys.items).toEqual(['p']);
});
