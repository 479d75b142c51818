import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium, type Browser } from 'playwright-core';
import { castScenes } from './casting';
import { filmInspectors, filmPlay } from './takes';
import type { Still } from './terminal';

/* Makes the README's pictures from the built game: `npm run pictures [-- FOLDER]`. */

const FOLDER = process.argv[2] ?? 'docs/images';
const MOST_TAKES = 3;
const LAST_STILL_MS = 2500;

function need(command: string, packages: string): string {
  try {
    return execFileSync('sh', ['-c', command], { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(`Something is missing. On Debian: apt-get install ${packages}`);
  }
}

function save(name: string, bytes: Buffer): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), bytes);
  console.log(`${join(FOLDER, name)}: ${Math.round(bytes.length / 1024)} KiB`);
}

async function openDarkroom(browser: Browser) {
  const page = await browser.newPage();
  const entryPoints = ['scripts/pictures/darkroom.ts'];
  const built = buildSync({ entryPoints, bundle: true, write: false, globalName: 'darkroom' });
  await page.addScriptTag({ content: built.outputFiles[0]?.text });
  return async (format: 'png' | 'gif', subject: unknown): Promise<Buffer> =>
    Buffer.from(await page.evaluate(`darkroom.${format}(${JSON.stringify(subject)})`), 'base64');
}

function timed(stills: Still[]) {
  return stills.map(({ grid, at }, index) => ({
    grid,
    delay: (stills[index + 1]?.at ?? at + LAST_STILL_MS) - at,
  }));
}

async function makePictures(browser: Browser, scratch: string): Promise<void> {
  const develop = await openDarkroom(browser);
  for (const scene of castScenes().slice(0, MOST_TAKES)) {
    const take = await filmPlay(scratch, scene);
    if (!take) continue;
    const film = timed(take.stills);
    const seconds = film.reduce((total, { delay }) => total + delay, 0) / 1000;
    console.log(`Filmed ${seconds.toFixed(0)} s of seed ${scene.setup.seed}.`);
    const { docked, page } = await filmInspectors(scratch, scene, browser);
    save('play.gif', await develop('gif', film));
    save('battle.png', await develop('png', take.battle));
    save('inspector.png', await develop('png', docked));
    return save('inspector-browser.png', page);
  }
  throw new Error('No take had a reaction. Add seeds in scripts/pictures/casting.ts.');
}

async function main(): Promise<void> {
  need('script --version', 'bsdutils');
  need('fc-list | grep -q "DejaVu Sans Mono"', 'fontconfig fonts-dejavu-core');
  const executablePath = need('command -v chromium', 'chromium');
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-lcd-text'];
  const browser = await chromium.launch({ executablePath, args });
  const scratch = mkdtempSync(join(tmpdir(), 'battlecode-pictures-'));
  try {
    await makePictures(browser, scratch);
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
