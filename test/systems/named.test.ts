import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const files = readdirSync('src/systems', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, source: readFileSync(`src/systems/${file}`, 'utf8') }));

it('gives the inspector each system’s real name and file', () => {
  const withSystems = files.filter(({ source }) => source.includes('systemsIn('));
  expect(withSystems.length).toBeGreaterThan(0);
  for (const { file, source } of withSystems) {
    expect(source).toContain(`systemsIn('${file}')`);
    const systems = [...source.matchAll(/const (\w+) = system\(\s*'(\w+)'/g)];
    expect(systems.map(([, , told]) => told)).toEqual(systems.map(([, real]) => real));
  }
});

it('makes no query that the inspector cannot overhear', () => {
  const direct = files.filter(({ source }) => /\bquery\b[^;]*from 'bitecs'/.test(source));
  expect(direct.map(({ file }) => file)).toEqual([]);
});
