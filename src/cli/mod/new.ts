import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { modSchema } from '../../mods/json-schema';
import { Failure, fileFailure } from '../../storage/failure';
import type { Home } from '../../storage/home';
import { MOD_FILE, usualName } from '../../storage/mods/file';
import { shellWord } from '../../storage/text';
import { UsageError } from '../errors';
import { BASE, say } from './shared';
import { SCHEMA_FILE, STARTER_MONSTER, starterMod } from './starter';

const schemaText = (): string => `${JSON.stringify(modSchema(BASE), null, 2)}\n`;

export function printSchema(): void {
  process.stdout.write(schemaText());
}

export function newMod(folder: string, home: Home): void {
  if (folder === '') throw new UsageError('"mod new" needs the name of a folder.');
  const [file, schema] = [join(folder, MOD_FILE), join(folder, SCHEMA_FILE)];
  if (existsSync(file))
    throw new Failure(`${file} exists already, and is left as it is. Name another folder.`);
  try {
    mkdirSync(resolve(folder), { recursive: true });
    writeFileSync(schema, schemaText());
    writeFileSync(file, starterMod(usualName(file)), { flag: 'wx' });
  } catch (error) {
    throw fileFailure('write', file, error);
  }
  const path = shellWord(folder);
  say(
    `Wrote ${file}, and ${SCHEMA_FILE} for your editor. Next:`,
    `  battlecode mod try ${path} ${STARTER_MONSTER}`,
    `  battlecode mod check ${path}`,
    `  battlecode descent --mod ${path}`,
    `The new-run screen offers any mod that is in ${home.mods}`,
  );
}
