/**
 * Opens the title screen of the built game, with pipes standing in for a terminal, and stores the
 * code that V8 compiled on the way for the launcher to load.
 */
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });

const { script, label, cacheFile } = createRequire(import.meta.url)(resolve('dist/battlecode.cjs'));

process.on('exit', () => {
  writeFileAtomic.sync(cacheFile, Buffer.concat([Buffer.from(label), script.createCachedData()]));
});
