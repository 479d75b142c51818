import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { starterMod } from '../../src/cli/mod/starter';
import { LIMITS } from '../../src/mods/limits';
import { loadMods } from '../../src/storage/mods/load';
import { marksOf } from '../../src/storage/mods/marks';
import { hasControls } from '../../src/storage/text';
import { complaintsOf, NEWT, writeMod } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';
import { scratchFolder } from '../support/scratch';
import { cases, STRESS_TIMEOUT } from '../support/stress';

const CLEAN = starterMod('Zoë');
const marksAt = (path: string) => marksOf(loadMods(STANDARD_RULES, [path]));

/** What is said of one file, with its folder left out. */
function told(mod: object | string) {
  const folder = scratchFolder();
  return complaintsOf(writeMod(mod, 'bog.json', folder)).map((line) =>
    line.replace(`${folder}/`, ''),
  );
}

const newt = (fields: object) => ({ monsters: { newt: { ...NEWT, ...fields } } });
const relic = (...effects: object[]) => ({
  relics: { pebble: { name: 'Pebble', triggers: [{ on: 'attack', effects }] } },
});

describe('a file as people save it', () => {
  it.each<[string, string | Buffer]>([
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['trailing commas', CLEAN.replace(/(?<=["\]}])\n/g, ',\n').replace(/,\n$/, '')],
    ['tabs and block comments', `/* Mine. */\n${CLEAN.replaceAll('  ', '\t')}\n\n`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ])('loads as the clean one does, with %s', (_, saved) => {
    expect(marksAt(writeMod(saved))).toEqual(marksAt(writeMod(CLEAN)));
  });

  it('is told to save as UTF-8 when a letter is lost', () => {
    expect(told(Buffer.from(CLEAN, 'latin1'))).toEqual([
      'bog.json, line 4, name: A letter here could not be read. Save the file as UTF-8.',
    ]);
  });

  it('is found in a folder, and is called after that if it has no name', () => {
    const folder = join(scratchFolder(), 'my bog');
    mkdirSync(folder);
    writeMod(newt({}), 'mod.json', folder);
    expect(marksAt(folder)).toMatchObject([{ name: 'my bog' }]);
  });
});

describe('a mistake', () => {
  it('is placed by file, line and field, and all are told in the order of the file', () => {
    const text = CLEAN.replace('"hpPercent"', '"hpPrecent"')
      .replace('"about"', '"abuot"')
      .replace('"aim": "hero"', '"aim": "heor"')
      .replace('"caves"', '"cave"')
      .replace('"on": "parry"', '"on": 7');
    expect(told(text.replaceAll('\n', '\r\n'))).toEqual([
      'bog.json, line 5, abuot: There is no such field. Did you mean "about"?',
      'bog.json, line 15, monsters.cellar-newt.hpPrecent: There is no such field. Did you mean "hpPercent"?',
      'bog.json, line 23, monsters.cellar-newt.moves[2].strike.aim: "heor" will not do here. Did you mean "hero"?',
      'bog.json, line 33, encounters.two-newts.regions[1]: There is no region "cave". Did you mean "caves"?',
      expect.stringMatching(
        /^bog.json, line 44, relics.newt-skin.triggers\[0\].on: 7 .*Choose from battle-start/,
      ),
    ]);
  });

  // prettier-ignore
  it.each<[object | string, string]>([
    ['', 'line 1: a mod must stand between { and }'],
    ['{\n"name": "a"\n"about": "b"}', 'line 3: a comma is missing'],
    ['{"monsters": {},\n"monsters": {}}', 'line 2: "monsters" is here twice'],
    ['{"name": “Bog”}', 'straight double quotes'],
    ['{"monsters": {"__proto__": {}}}', 'An id is small letters'],
    ['{"relics": {"a": {"name": "A", "__proto__": {}}}}', 'There is no such field'],
    [{ format: 2 }, 'Update the game'],
    [{ name: { first: 'Bog' } }, 'name: Give text in double quotes'],
    [{ monster: {} }, 'Did you mean "monsters"?'],
    [{ monsters: [NEWT] }, 'monsters: Give entries in { }, each under its id'],
    [{ monsters: { 'Bog Newt': NEWT } }, 'as in "bog-rat"'],
    [{ monsters: { jakal: null } }, 'Did you mean "jackal"?'],
    [{ monsters: { jakal: { hpPercent: 200 } } }, 'Did you mean "jackal"?'],
    [newt({ family: undefined }), 'family: It is missing. Give text'],
    [newt({ hpPercent: '120' }), 'Give a number, not "120"'],
    [newt({ moves: [] }), 'List at least 1'],
    [newt({ moves: [{ kind: 'strike', name: 'nips' }] }), 'needs its blow'],
    [newt({ name: 'Newt\x1b[2J' }), 'a control character'],
    [newt({ name: 'Newt\u202e' }), 'a control character'],
    [relic({ do: 'damge', to: 'target', amount: 1 }), 'Did you mean "damage"?'],
    [relic({ do: 'damage', to: { unit: 'hero' }, amount: 1 }), 'will not do here'],
    [relic({ do: 'damage', to: 'target' }), 'It needs an "amount"'],
    [relic({ do: 'status', to: 'target', status: 'posion', amount: 1 }), 'Did you mean "poison"?'],
    [relic({ do: 'attack', to: 'target' }), 'It needs the d20 of a technique'],
    [relic({ do: 'reveal-map' }), 'is for the classic rules'],
    [{ regions: { sanctum: null } }, 'Act 4 would have no region'],
    [{ classes: { knight: null, gambler: null, spellblade: null, berserker: null } }, 'this would have 0'],
  ])('in %j is told as: %s', (mod, message) => {
    expect(told(mod)).toEqual([expect.stringContaining(message)]);
  });

  it('in any place is told, and never thrown', { timeout: STRESS_TIMEOUT }, () => {
    const tokens = CLEAN.replace(/\/\/.*/g, '').match(/"[^"]*"|\d+|\S/g);
    const strays = ['null', '{}', '[]', '[[]]', '{"a":1}', '-1', '1e999', '0.5', 'true', '""', ','];
    const slip = fc.tuple(
      fc.nat(tokens.length - 1),
      fc.constantFrom(...strays, '"constructor"', '"\\u001b"', ...new Set(tokens)),
    );
    const folder = scratchFolder();
    fc.assert(
      fc.property(slip, ([place, token]) => {
        const file = writeMod(tokens.with(place, token).join('\n'), 'bog.json', folder);
        for (const line of complaintsOf(file)) {
          expect(line).toMatch(/bog\.json, line \d+/);
          expect(line).not.toMatch(/undefined|\[object|Invalid input/);
          expect(hasControls(line)).toBe(false);
        }
      }),
      cases(60),
    );
  });
});

describe('the limits', () => {
  const many = (length: number, make: (index: number) => unknown) =>
    Array.from({ length }, (_, index) => make(index));
  const chain = (length: number) => ({
    monsters: Object.fromEntries(
      many(length, (index) => {
        const effects = index + 1 < length ? [{ do: 'summon', kind: `newt-${index + 1}` }] : [];
        return [`newt-${index}`, { ...NEWT, triggers: [{ on: 'arrival', effects }] }];
      }),
    ),
  });
  const commonMoves = (length: number) => ({
    techniques: Object.fromEntries(
      many(length - 2, (index) => [`t${index}`, STANDARD_RULES.techniques.rest]),
    ),
  });
  const blows = (length: number, amount = 1) =>
    relic(...many(length, () => ({ do: 'damage', to: 'target', amount })));

  it.each<[string, number, (size: number) => object | string]>([
    ['512 KiB', LIMITS.kib * 1024, (size) => '{}'.padEnd(size)],
    ['from -1000 to 1000', LIMITS.number, (size) => blows(1, size)],
    ['the most is 50', LIMITS.list, blows],
    ['the most is 32', 32, (size) => newt({ name: 'n'.repeat(size) })],
    ['At most 12 techniques', LIMITS.commonMoves, commonMoves],
    ['more than 8 arrivals', LIMITS.chain, chain],
  ])('allow %s, and not one more', (message, most, make) => {
    expect(told(make(most))).toEqual([]);
    expect(told(make(most + 1))).toEqual([expect.stringContaining(message)]);
  });

  it('refuse deep nesting before it is parsed', () => {
    expect(told(`{"relics":${'['.repeat(400_000)}`)).toEqual([
      'bog.json, line 1: more than 16 brackets are open here.',
    ]);
  });

  it('refuse too many entries before any is checked', () => {
    const relics = Object.fromEntries(many(20_000, (index) => [`r${index}`, {}]));
    expect(told({ relics })).toEqual([expect.stringContaining('at most 900 of these')]);
  });
});

describe('two mods', () => {
  function together(first: object, second: object) {
    const folder = scratchFolder();
    return complaintsOf(writeMod(first, 'one.json', folder), writeMod(second, 'two.json', folder));
  }
  const jackal = (fields: object | null) => ({ monsters: { jackal: fields } });

  it.each([
    ['give one field two values', jackal({ hpPercent: 50 }), jackal({ hpPercent: 60 })],
    ['remove and change one entry', jackal(null), jackal({ hpPercent: 60 })],
    ['remove and need one entry', jackal(null), relic({ do: 'summon', kind: 'jackal' })],
    ['have one name', { name: 'Bog' }, { name: 'Bog', about: 'Another.' }],
    [
      'leave no class between them',
      { classes: { knight: null, gambler: null } },
      { classes: { spellblade: null, berserker: null } },
    ],
  ])('that %s are both named', (_, first, second) => {
    const [line, ...others] = together(first, second);
    for (const word of ['one.json', 'two.json', 'clash']) expect(line).toContain(word);
    expect(others).toEqual([]);
  });

  it('may change different fields of one entry, and use what the other adds', () => {
    expect(together(jackal({ hpPercent: 50 }), jackal({ armour: 2 }))).toEqual([]);
    expect(together(relic({ do: 'summon', kind: 'newt' }), newt({}))).toEqual([]);
  });
});
