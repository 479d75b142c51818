import { build } from 'esbuild';

/** dagre is published with this package already bundled into it, so esbuild never sees it. */
export const INSIDE_DAGRE = 'node_modules/@dagrejs/graphlib';

/** The inspector's page. The Stately bridge is a file of its own, fetched only when it is asked for. */
export function buildPage() {
  return build({
    entryPoints: ['index.html', 'main.css', 'main.tsx', 'stately.ts'].map(
      (file) => `src/inspector/page/${file}`,
    ),
    outdir: 'dist/inspector',
    loader: { '.html': 'copy' },
    external: ['./stately.js'],
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minify: true,
    legalComments: 'none',
    logLevel: 'warning',
    metafile: true,
    write: false,
  });
}
