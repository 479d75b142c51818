import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FORMAT_VERSION, MAX_FILE_BYTES } from '../../src/storage/journal/format';
import { forge, playOn, readLines, recordRun, writeLines } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay, verifyRun } from '../support/storage';

function expectRefused(file: string, message: string | RegExp) {
  const before = readFileSync(file);
  for (const open of [continueRun, openReplay, verifyRun]) {
    expect(() => open(file)).toThrow(file);
    expect(() => open(file)).toThrow(message);
  }
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(['run.jsonl']);
}

describe('a file that is no run', () => {
  it.each([
    ['', 'is empty'],
    ['Dear diary\n', 'not a BattleCode run'],
    ['{"name":"battlecode"}\n', 'not a BattleCode run'],
    ['\x89PNG\r\n\x1a\n\0\0', 'not a BattleCode run'],
    [`{"battlecode":"run","format":${FORMAT_VERSION + 1},"shape":"new"}\n`, 'newer version'],
  ])('is refused and left alone: %j', (text, message) => {
    const file = join(scratchFolder(), 'run.jsonl');
    writeFileSync(file, text);
    expectRefused(file, message);
  });

  it('is refused when it is too large, a folder or a pipe', () => {
    const { file } = recordRun('duel', 1);
    truncateSync(file, MAX_FILE_BYTES + 1);
    expect(() => openReplay(file)).toThrow('at most 32 MiB');
    expect(() => openReplay(dirname(file))).toThrow('not an ordinary file');
    execFileSync('mkfifo', [`${file}.pipe`]);
    expect(() => openReplay(`${file}.pipe`)).toThrow('not an ordinary file');
  });
});

describe('damage', () => {
  it.each<[string, (lines: string[]) => string[], string]>([
    ['a changed header', (lines) => lines.with(0, lines[0].replace('oak', 'elm')), 'line 1: its'],
    [
      'a changed step',
      (lines) => lines.with(3, lines[3].replace('"step"', '"stop"')),
      'line 4: its',
    ],
    [
      'a changed last step',
      (lines) => lines.with(6, lines[6].slice(0, -9)),
      'line 7: its checksum',
    ],
    ['a lost line', (lines) => lines.toSpliced(3, 1), 'line 4: step 3 cannot follow step 1'],
    ['a doubled line', (lines) => lines.toSpliced(3, 0, lines[3]), 'line 5: step 2 cannot follow'],
    ['a lost start', (lines) => lines.toSpliced(1, 1), 'line 2: the first step is missing'],
    ['no steps', (lines) => lines.slice(0, 1), 'line 2: the first step is missing'],
    ['an endless line', (lines) => lines.with(3, 'x'.repeat(5e6)), 'line 4: the line is too long'],
  ])('is named with its place: %s', (_, spoil, message) => {
    const { file } = recordRun('campaign', 5);
    writeLines(file, spoil(readLines(file)));
    expectRefused(file, message);
  });

  it('before the last snapshot stops a replay, but not the run', () => {
    const { file } = recordRun('campaign', 5);
    const second = continueRun(file);
    const frames = playOn(second, 2);
    second.close();
    writeLines(file, readLines(file).with(3, 'spoilt'));
    expect(() => openReplay(file)).toThrow('line 4');
    const third = continueRun(file, { summarize: ({ entry }) => entry.id });
    expect(third.frame()).toEqual(frames.at(-1));
    third.submit({ type: 'forfeit' });
    expect(third.summaryFile).not.toBeNull();
  });
});

describe('a forged file, whose checksums are right', () => {
  it.each(['\x1b[2J', '\x9b2J', '\x07', '\u202e'])('cannot carry %j to the terminal', (code) => {
    const { file } = recordRun('duel', 2);
    forge(file, 1, (header) => (header.setup.seed = code));
    expectRefused(file, 'line 1: its text holds a control character');
  });

  it.each<[string, (line: never) => void, string]>([
    ['an event', (line) => line.events.push({ type: 'gold', amount: 'lots' }), 'gold.amount'],
    ['a component', (line) => (line.state = { entities: { a: { Health: 7 } } }), 'a.Health'],
    ['a patch', (line) => (line.state = { entities: [0, 0, 'x'] }), 'does not fit'],
    ['a step', (line) => (line.state = {}), 'another run or step'],
    ['a bomb', (line) => (line.state = { entities: ' '.repeat(5e6) }), 'cannot be unpacked'],
    ['a prototype', (line) => (line.state = JSON.parse('{"__proto__":{}}')), 'forbidden name'],
  ])('is held to the schema: %s', (_, change, message) => {
    const { file } = recordRun('duel', 2);
    forge(file, 4, change);
    expectRefused(file, new RegExp(`line 4: .*${message}`));
  });
});

describe('a copy', () => {
  it.each<[string, (text: string) => string]>([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
    ['blank first lines', (text) => `\ufeff\r\n \n${text}`],
    ['no last line end', (text) => text.trimEnd()],
  ])('plays and continues with %s', (_, copy) => {
    const { file, frames } = recordRun('descent', 6);
    writeFileSync(file, copy(readFileSync(file, 'utf8')));
    expect(openReplay(file).frame(6)).toEqual(frames[6]);
    playOn(continueRun(file), 2);
    expect(verifyRun(file)).toMatchObject({ lastStep: 8, difference: null });
  });

  it('in UTF-16 is told how to be mended', () => {
    const { file } = recordRun('duel', 1);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
    expectRefused(file, 'Save it as UTF-8');
  });
});
