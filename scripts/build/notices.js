import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './dependencies.js';

const RULE = '-'.repeat(80);

function noticeOf(folder) {
  const { name, version, license, repository, homepage } = readJson(join(folder, 'package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} is bundled, but has no licence.`);
  const source = repository?.url ?? repository ?? homepage ?? `the npm package ${name}`;
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const heading = `${name} ${version}${license ? ` (${license})` : ''}\nSource: ${source}`;
  return [heading, ...texts].join('\n\n');
}

/** The licence of each package that the given files belong to. */
export function noticesFor(files) {
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map(noticeOf).sort();
  const preface = 'BattleCode is bundled with these packages, each under its own licence.';
  return `${[preface, ...notices].join(`\n\n${RULE}\n\n`)}\n`;
}
