import { chmod, readFile } from 'node:fs/promises';
import { build } from 'esbuild';

/** blessed loads its widgets by a computed name, which esbuild follows only with an extension. */
const blessedWidgets = {
  name: 'blessed-widgets',
  setup(bundler) {
    bundler.onLoad({ filter: /blessed[\\/]lib[\\/]widget\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace("'./widgets/' + file", "$& + '.js'"),
    }));
  },
};

const outfile = 'dist/battlecode.cjs';
await build({
  entryPoints: ['src/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  banner: { js: '#!/usr/bin/env node' },
  external: ['term.js', 'pty.js'],
  loader: { '.terminfo': 'binary' },
  plugins: [blessedWidgets],
  logLevel: 'warning',
});
await chmod(outfile, 0o755);
