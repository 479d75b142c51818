import { chmod } from 'node:fs/promises';
import { build } from 'esbuild';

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

const outfile = 'dist/battlecode.cjs';
await build({
  entryPoints: ['src/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  banner: { js: '#!/usr/bin/env node' },
  plugins: [lazyStringWidth],
  logLevel: 'warning',
});
await chmod(outfile, 0o755);
