/** Rewrites the statecharts in the docs from the machines' definitions. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const PAGE = 'docs/statecharts.md';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { outputFiles } = await build({
  entryPoints: ['src/inspector/mermaid.ts'],
  bundle: true,
  format: 'esm',
  write: false,
});
const code = Buffer.from(outputFiles[0].contents).toString('base64');
const { withCharts } = await import(`data:text/javascript;base64,${code}`);
writeFileSync(PAGE, withCharts(readFileSync(PAGE, 'utf8')));
