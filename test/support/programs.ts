import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** A suite that needs a program. Without it the suite says so and is skipped, or fails in CI. */
export function describeWith(program: string, title: string, suite: () => void) {
  if (findProgram(program)) return describe(title, suite);
  const message = `"${title}" needs ${program}, which is not installed`;
  if (process.env.CI) {
    return it(title, () => {
      throw new Error(message);
    });
  }
  process.stderr.write(`Skipped: ${message}.\n`);
  return describe.skip(title, suite);
}
