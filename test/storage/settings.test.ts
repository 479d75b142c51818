import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Failure } from '../../src/storage/failure';
import { loadSettings } from '../../src/storage/settings/file';
import { DEFAULT_SETTINGS, SWITCHES, THEME_NAMES } from '../../src/storage/settings/types';
import { hasControls } from '../../src/storage/text';
import { keyRules } from '../../src/ui/terminal/keys/rules';
import { scratchFolder } from '../support/scratch';
import { cases, STRESS_TIMEOUT } from '../support/stress';

function fileOf(content?: string | Buffer) {
  const file = join(scratchFolder(), 'config.json');
  if (content !== undefined) writeFileSync(file, content);
  return file;
}

const load = (file: string, flags = {}) => loadSettings(file, { keyRules, flags });

const SAMPLE = `// Thé settings
{
  "theme": "light", // for the porch
  /* no mouse */
  "mouse": false,
  "keys": {
    // Colemak
    "explore": ["O"], // big
    "look": "X" // last
  }
}
`;
const MEANT = {
  ...DEFAULT_SETTINGS,
  theme: 'light',
  mouse: false,
  keys: { explore: ['O'], look: ['X'] },
};

const SAVED_AS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'a Windows code page': (text) => Buffer.from(text, 'latin1'),
};

describe('reading the settings', () => {
  it.each(Object.entries(SAVED_AS))('takes %s', async (_, save) => {
    expect((await load(fileOf(save(SAMPLE)))).current).toEqual(MEANT);
  });

  it('takes trailing commas and another letter case', async () => {
    const text = '{"Theme": "LIGHT", "MOUSE": False, "Keys": {"Explore": ["O",], "LOOK": "X",},}';
    expect((await load(fileOf(text))).current).toEqual(MEANT);
  });

  it.each([undefined, '', ' \n', '\ufeff', '// later', '{}'])(
    'has defaults for %j',
    async (text) => {
      expect((await load(fileOf(text))).current).toEqual(DEFAULT_SETTINGS);
    },
  );

  it('takes a letter and its accent as one key', async () => {
    const { current } = await load(fileOf('{"keys": {"look": "e\u0301"}}'));
    expect(current.keys).toEqual({ look: ['\u00e9'] });
  });

  it('lets flags beat the file, and never writes them to it', async () => {
    const file = fileOf(SAMPLE);
    const settings = await load(file, { theme: 'mono' });
    await settings.change('hints', false);
    expect(settings.current).toEqual({ ...MEANT, theme: 'mono', hints: false });
    expect((await load(file)).current.theme).toBe('light');
  });

  it.each([
    ['"thme": "dark"', 'Did you mean "theme"?'],
    ['"theme": "colourblind"', 'Did you mean "colorblind"?'],
    ['"theme": ligt', 'Did you mean "light"?'],
    ['"mouse": "flase"', 'Did you mean "false"?'],
    ['"mouse": flase', 'Did you mean false?'],
    ['"keys": {"exlpore": "O"}', 'Did you mean "explore"?'],
    ['"keys": {"explore": "entre"}', 'Did you mean "enter"?'],
    ['"keys": {"explore": "x"}', /"(explore|look)" and "(explore|look)" would share the key "x"/],
    ['"keys": ["o"]', 'between { and }'],
    ['"hints": true, "Hints": false', 'set twice'],
    ['"hints": true "mouse": false', 'comma is missing'],
    ['# mine', 'starts with //'],
    ['“theme”: “dark”', 'straight double quotes'],
  ])('names the file, the line and the remedy for %s', async (line, remedy) => {
    const text = `{\r\n  // mine\r\n  ${line}\r\n}\r\n`;
    const file = fileOf(text);
    await expect(load(file)).rejects.toThrow(`${file}, line 3: `);
    await expect(load(file)).rejects.toThrow(remedy);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it.each([
    ['{"hints": 0}', '"0" is not on or off. Write true or false.'],
    ['{"hints": "of"}', 'Write true or false.'],
    ['{"theme": "night"}', 'Choose from dark, light, colorblind, mono.'],
    ['{"sound": true}', 'Choose from theme, ascii, animation, mouse, hints, plain, keys.'],
    ['{"keys": {"pick-10": "0"}}', 'is not a command. docs/settings.md lists them.'],
    [
      '{"keys": {"look": "ctrl-c"}}',
      'is not a key that can be bound. docs/settings.md lists them.',
    ],
    ['{"keys": {"look": "shift-a"}}', 'lists them.'],
    ['{"theme" = "light"}', 'a colon, not by =.'],
    ['{"hints": true; "mouse": true}', 'not by semicolons.'],
    ['{"theme": tru}', 'straight double quotes.'],
    ['{"mouse": dark}', 'straight double quotes.'],
    ['{"keys": {"look": X}}', 'straight double quotes.'],
    ['{"hints": true, thme: "dark"}', 'Did you mean "theme"?'],
    ['{"theme": "dark, "hints": true}', 'misplaced before "hints".'],
    ['{\u00a0"hints": true}', 'invisible character stands here. Type the line again.'],
    ['{"keys": {"look": ["X"}}', 'this } does not match the bracket that is open.'],
    ['"theme": "light"', 'must stand between { and }.'],
    ['theme = light', 'must stand between { and }.'],
  ])('names the real cause for %s, and makes no wrong guess', async (text, ending) => {
    const { message } = await load(fileOf(text)).catch((error) => error);
    expect(message.slice(-ending.length)).toBe(ending);
  });

  it.each(['{"@": 1}', '{"theme": "@"}', '{"hints": @}', '{"keys": {"look": "@"}}'])(
    'quotes only the start of a long value in %s',
    async (text) => {
      const file = fileOf(text.replace('@', 'x'.repeat(100_000)));
      const { message } = await load(file).catch((error) => error);
      expect(message.length - file.length).toBeLessThan(200);
    },
  );

  it('refuses a folder, a huge file and endless brackets', async () => {
    const folder = fileOf();
    mkdirSync(folder);
    for (const file of [folder, fileOf(' '.repeat(300_000)), fileOf('['.repeat(200_000))]) {
      await expect(load(file)).rejects.toThrow(Failure);
    }
  });

  it(
    'either works or refuses clearly, whatever is done to a file',
    { timeout: STRESS_TIMEOUT },
    async () => {
      const file = fileOf();
      const junk = fc.oneof(
        fc.constantFrom(...'{}[]",:/*\\\n\x1b\x9b'),
        fc.string({ unit: 'binary' }),
      );
      const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), junk), { maxLength: 3 });
      await fc.assert(
        fc.asyncProperty(edits, async (splices) => {
          let text = SAMPLE;
          for (const [at, cut, part] of splices)
            text = text.slice(0, at) + part + text.slice(at + cut);
          writeFileSync(file, text);
          const result = await load(file).catch((error) => error);
          if (result instanceof Error) {
            expect(result).toBeInstanceOf(Failure);
            expect(result.message).toMatch(/config\.json, line \d+: /);
            expect(hasControls(result.message)).toBe(false);
          } else {
            await result.change('plain', true);
            expect((await load(file)).current).toEqual(result.current);
          }
        }),
        cases(400),
      );
    },
  );
});

describe('changing a setting', () => {
  it.each(Object.entries(SAVED_AS))('keeps every comment, and %s', async (_, save) => {
    const file = fileOf(save(SAMPLE));
    const settings = await load(file);
    await settings.change('theme', 'mono');
    await settings.change('hints', false);
    await settings.bind('explore', null);
    await settings.bind('items', ['I', 'é']);
    const expected = `// Thé settings
{
  "hints": false,
  "theme": "mono", // for the porch
  /* no mouse */
  "mouse": false,
  "keys": {
    "items": ["I", "\\u00e9"],
    // Colemak
    // big
    "look": "X" // last
  }
}
`;
    expect(readFileSync(file).toString('latin1')).toBe(save(expected).toString('latin1'));
    expect((await load(file)).current).toEqual(settings.current);
  });

  it('makes the file and its folder only when there is something to keep', async () => {
    const file = join(scratchFolder(), 'new', 'config.json');
    const settings = await load(file);
    expect(existsSync(file)).toBe(false);
    await settings.bind('look', ['X']);
    await settings.change('ascii', true);
    expect(readFileSync(file, 'utf8')).toBe(
      '{\n  "ascii": true,\n  "keys": {\n    "look": ["X"]\n  }\n}\n',
    );
  });

  it('leaves alone a file that has gained a mistake since it was read', async () => {
    const file = fileOf(SAMPLE);
    const settings = await load(file);
    writeFileSync(file, '{"thme": "dark"}');
    await expect(settings.change('ascii', true)).rejects.toThrow('line 1');
    expect(readFileSync(file, 'utf8')).toBe('{"thme": "dark"}');
    expect(settings.current.ascii).toBe(true);
  });

  it('writes through a link', async () => {
    const [real, link] = [fileOf('{"Theme": "dark"}'), fileOf()];
    symlinkSync(real, link);
    await (await load(link)).change('theme', 'light');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(real, 'utf8')).toBe('{"Theme": "light"}');
  });

  it('reads back as it was left, after any changes', { timeout: STRESS_TIMEOUT }, async () => {
    const file = fileOf();
    const starts = ['', '// alone', '{}', '{"keys":{"look":"X",},} // end', '{ // top\n}', SAMPLE];
    const change = fc.oneof(
      fc.tuple(fc.constant('theme'), fc.constantFrom(...THEME_NAMES)),
      fc.tuple(fc.constantFrom(...SWITCHES), fc.boolean()),
      fc.constantFrom(['look', ['X']], ['look', null], ['explore', ['O']], ['explore', null]),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...starts), fc.array(change), async (start, changes) => {
        writeFileSync(file, start);
        const settings = await load(file);
        for (const [name, value] of changes) {
          await (typeof value === 'object'
            ? settings.bind(name, value)
            : settings.change(name, value));
        }
        expect((await load(file)).current).toEqual(settings.current);
        const comments = (text: string) => text.match(/\/\/ \w+/g);
        expect(comments(readFileSync(file, 'utf8'))).toEqual(comments(start));
      }),
      cases(60),
    );
  });
});
