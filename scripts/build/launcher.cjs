#!/usr/bin/env node
/*
 * Starts the bundle beside this file. Parsing it would be a large part of the launch, so the build
 * stores V8's compiled form as well. Another version of Node passes that over, and parses.
 */
/* eslint-disable @typescript-eslint/no-require-imports -- CommonJS starts sooner. */
require('./node-version.cjs').requireNode('game');

const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const bundleFile = join(__dirname, 'bundle.js');
const cacheFile = join(__dirname, 'bundle.cache');
const source = readFileSync(bundleFile, 'latin1');
// V8 itself compares only the source's length. The bundle's first line is a hash of the rest.
const label = `${source.slice(0, source.indexOf('\n'))} ${process.version} ${process.arch}\n`;

function readCache() {
  try {
    const cache = readFileSync(cacheFile);
    const fits = cache.toString('latin1', 0, label.length) === label;
    return fits ? cache.subarray(label.length) : undefined;
  } catch {
    return undefined;
  }
}

const script = new Script(source, { filename: bundleFile, cachedData: readCache() });
module.exports = { script, label, cacheFile };
script.runInThisContext()(require, __filename, __dirname);
