import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { starterMod } from '../../src/cli/mod/starter';
import { UNWATCHED } from '../../src/content/faults';
import { partsIn } from '../../src/content/parts';
import { catalogueOf } from '../../src/mods/catalogue';
import { KINDS, ONE_OF } from '../../src/mods/format';
import { modSchema } from '../../src/mods/json-schema';
import { complaintsOf, NEWT, writeMod } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';

const SCHEMA = modSchema(STANDARD_RULES);
const PAGE = readFileSync('docs/mods.md', 'utf8');
const SHOWN = [...PAGE.matchAll(/```jsonc\n([^`]*)```/g)].map(([, text]) => text);

// These are never edited, so they show that a mod which loaded once still loads.
it.each(readdirSync('test/fixtures/mods'))('loads the mods that were kept of %s', (format) => {
  const folder = `test/fixtures/mods/${format}`;
  const files = readdirSync(folder).map((name) => `${folder}/${name}`);
  expect(files.length).toBeGreaterThan(0);
  expect(complaintsOf(...files)).toEqual([]);
});

describe('the JSON Schema', () => {
  const isValid = new Ajv().compile(SCHEMA);

  it("accepts the starter, the examples, the manual's mods and the game's own content", () => {
    const examples = readdirSync('examples').map((it) => readFileSync(`examples/${it}`, 'utf8'));
    const own = JSON.stringify(catalogueOf(STANDARD_RULES));
    for (const text of [starterMod('bog'), ...examples, ...SHOWN, own])
      expect(isValid(parse(text)) || isValid.errors).toBe(true);
  });

  it.each([
    { monster: {} },
    { monsters: { newt: { name: 'Newt' } } },
    { monsters: { newt: { ...NEWT, hpPrecent: 1 } } },
    { monsters: { jackal: { hpPercent: 'more' } } },
    { items: { pill: { name: 'Pill', price: 1, usable: 'map', effects: [{ do: 'haste' }] } } },
  ])('refuses %j', (mod) => {
    expect(isValid(mod)).toBe(false);
  });

  it("offers the game's ids where one is wanted", () => {
    expect(SCHEMA.definitions.encounter.properties.monsters.items.examples).toContain('jackal');
  });
});

describe('docs/mods.md', () => {
  it('shows only mods that load', () => {
    expect(SHOWN.length).toBeGreaterThan(1);
    for (const text of SHOWN) expect(complaintsOf(writeMod(text))).toEqual([]);
  });

  it('has every kind and its fields, and every verb, moment, stat and condition', () => {
    const fields = KINDS.flatMap((it) => Object.keys(SCHEMA.definitions[ONE_OF[it]].properties));
    const words = partsIn(SCHEMA.definitions)
      .filter(({ path }) => /\.(do|on|stat|is|to)\.(const|enum\.\d+)$/.test(path.join('.')))
      .map(({ value }) => value);
    const missing = [...KINDS, ...fields, ...words].filter(
      (word) => !UNWATCHED.includes(word) && !new RegExp(`[\`"]${word}[\`"]`).test(PAGE),
    );
    expect(words).toContain('summon');
    expect([...new Set(missing)]).toEqual([]);
  });
});
