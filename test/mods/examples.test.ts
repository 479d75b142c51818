import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rehearseBattle } from '../../src/bots/mods/rehearsal';
import { makeCoach } from '../../src/bots/registry';
import { changesIn, whyUnmet } from '../../src/mods/changes';
import { playFrom } from '../../src/mods/showcase';
import { loadMods } from '../../src/storage/mods/load';
import { showcaseOf, writeMod } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';
import { openPlain } from '../ui/plain/talk';

const EXAMPLES = readdirSync('examples').map((name) => `examples/${name}`);
const RULES = loadMods(STANDARD_RULES, EXAMPLES);

it('has nothing in the examples that no run would meet', () => {
  const things = changesIn(STANDARD_RULES, RULES);
  expect(things.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['classes', 'regions']));
  expect(things.filter((it) => whyUnmet(STANDARD_RULES, RULES, it))).toEqual([]);
});

it.each([
  { kind: 'techniques', id: 'strike-sparks' },
  { kind: 'relics', id: 'leaky-horn' },
  { kind: 'items', id: 'royal-jelly' },
] as const)('uses $id when it plays it once', (thing) => {
  expect(rehearseBattle(showcaseOf(RULES, thing), RULES, thing)).toMatchObject({ used: true });
});

describe("a mod's content", () => {
  const GUILLOTINE = {
    techniques: {
      guillotine: {
        name: 'Guillotine',
        cost: { stamina: 1 },
        effects: [{ do: 'wound', to: 'monsters', percent: 100 }],
      },
    },
  };

  it('is what the coach advises, when it is the best move', () => {
    const ruleset = loadMods(STANDARD_RULES, [writeMod(GUILLOTINE)]);
    const game = playFrom(showcaseOf(ruleset, { kind: 'monsters', id: 'broodmother' }), ruleset);
    game.submit(game.frame().actions[0]);
    const [{ action }] = makeCoach('descent').advise(game);
    expect(action).toEqual({ type: 'technique', technique: 'guillotine' });
  });

  it('is in the odds, the compendium, the advice and the inspector', async () => {
    const { store, talk } = openPlain();
    const ruleset = await store.loadMods(EXAMPLES);
    const { snapshot } = showcaseOf(ruleset, { kind: 'classes', id: 'bombardier' });
    const answers = ['1', 'compendium old keeper', 'coach', 'short fuse', 'inspector turn'];
    const { replies } = await talk(
      { at: 'run', session: await store.startUnsaved(snapshot) },
      answers,
    );
    expect(replies[1]).not.toContain('+0');
    expect(replies[1]).toMatch(/Short Fuse.*\d+-\d+.*\+\d+ powder/);
    expect(replies[2]).toContain('Lifts a lid: summons a lancer bee.');
    expect(replies[3]).toMatch(/Use Short Fuse on .*: [\d.]+%/);
    expect(replies[5]).toMatch(/Short Fuse[^]*powder/);
  });
});
