import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { noticesFor } from './notices.js';
import { buildPage, INSIDE_DAGRE } from './page.js';

const LAUNCHER = 'dist/battlecode.cjs';
const PROGRAM = 'dist/bundle.js';
const CODE_CACHE = 'dist/bundle.cache';
const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';

/** string-width compiles large patterns as it loads, and most games never measure a wide name. */
const lazyStringWidth = {
  name: 'lazy-string-width',
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/ }, ({ path, namespace }) =>
      namespace === 'lazy' ? undefined : { path, namespace: 'lazy' },
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, () => ({
      contents: "export default (text) => require('string-width').default(text);",
      resolveDir: '.',
    }));
  },
};

/** blessed requires all of its widgets to measure a tab, and no tab ever reaches it. */
const onlyUsedWidgets = {
  name: 'only-used-widgets',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed[\\/]lib[\\/]unicode\.js$/.test(importer)
        ? { path: 'blessed', external: true }
        : undefined,
    );
  },
};

/** The bundle as the launcher wants it: a hash, then a function, all in ASCII for a quick read. */
function asScript(code) {
  // esbuild has escaped everything but the characters in regular expressions.
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const ascii = code.replace(/[\u0080-\uffff]/g, escape);
  const hash = createHash('sha256').update(ascii).digest('hex');
  return `// ${hash}\n(function (require, __filename, __dirname) {\n${ascii}})\n`;
}

/** The launcher with its check of Node's version inside, so that a launch reads one file less. */
async function launcher() {
  const { outputFiles } = await build({
    entryPoints: ['scripts/build/launcher.cjs'],
    bundle: true,
    platform: 'node',
    write: false,
  });
  return outputFiles[0].text;
}

function makeCodeCache() {
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', BATTLECODE_HOME: '.cache/warm-up' };
  const stdio = ['pipe', 'pipe', 'inherit'];
  spawnSync(process.execPath, ['scripts/build/warm-up.js'], { env, stdio, input: '' });
}

/** Returns the files that it wrote. */
export async function bundle() {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/main.ts'],
    outfile: PROGRAM,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    // jsonc-parser's main file is UMD, whose requires esbuild cannot follow.
    mainFields: ['module', 'main'],
    // Less to read at each launch. Names stay, so that a crash report can be understood.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    // The launcher runs the bundle as a plain script, which has `require` but no `import()`.
    supported: { 'dynamic-import': false },
    plugins: [lazyStringWidth, onlyUsedWidgets],
    logLevel: 'warning',
    metafile: true,
    write: false,
  });
  const page = await buildPage();
  const bundled = Object.values({ ...metafile.outputs, ...page.metafile.outputs })
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([file]) => file);

  // Renamed into place, so that a game which starts meanwhile never reads half a file.
  mkdirSync('dist/inspector', { recursive: true });
  for (const { path, text } of page.outputFiles) await writeFileAtomic(path, text);
  await writeFileAtomic(PROGRAM, asScript(outputFiles[0].text));
  await writeFileAtomic(LAUNCHER, await launcher(), { mode: 0o755 });
  await writeFileAtomic(NOTICES, noticesFor([...bundled, INSIDE_DAGRE]));
  makeCodeCache();
  return [LAUNCHER, PROGRAM, CODE_CACHE, NOTICES, ...Object.keys(page.metafile.outputs)];
}
