import { describe, expect, it } from 'vitest';
import { allowed } from '../../src/bots/bot';
import { improvedKey, withImprovedForms } from '../../src/content/forms';
import type { Ruleset } from '../../src/content/ruleset';
import { levelOf } from '../../src/content/schema/entries';
import { give, guard, on, strike, windUp } from '../../src/content/shorthand';
import type { Action } from '../../src/core/actions';
import { ELEMENTS } from '../../src/core/elements';
import { Random } from '../../src/core/random';
import { restoreGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import type { Frame } from '../../src/game/types';
import { kindNamed, monstersOf, standardWith } from '../support/content';
import { floor, pack, type Party } from '../support/descent';
import { CLASSES, CLASSIC_RULES, STANDARD_RULES } from '../support/rules';

/*
 * No part of an entry is idle. The same short game is played with the entry and with one part taken
 * out of it, on seed after seed, until the two go differently.
 */

const ATTEMPTS = 100;
const MOST_STEPS = 80;

const SPITS = strike('spits', 'wizard', 100, [give('target', 'poison', 3)]);
const KINDS = [
  kindNamed('biter', { moves: [strike('bites', 'hero'), SPITS] }),
  kindNamed('lurker', { moves: [windUp('rears'), strike('leaps', 'both'), guard('hides')] }),
  kindNamed('chief', { family: 'oozes', boss: true, moves: [SPITS, strike('hits', 'hero')] }),
];

/** It gives the statuses that some entries build on. */
const primer = {
  name: 'Primer',
  glyph: '%',
  flavour: '',
  triggers: [
    on(
      'battle-start',
      ...['poise', 'luck', 'banked', 'ward'].map((status) => give('hero', status, 3)),
      ...['blaze', 'frost', 'bleed'].map((status) => give('monsters', status, 3)),
    ),
  ],
};

const RULES = standardWith(monstersOf(KINDS), { relics: { primer } });
const FINDERS = { techniques: 'move', spells: 'spell', relics: 'relic', items: 'item' } as const;
type Table = keyof typeof FINDERS;

function partyFor(table: Table, key: string, attempt: number): Party {
  const entry = RULES[FINDERS[table]](key);
  const heroClass = entry.class ?? CLASSES[attempt % CLASSES.length];
  const element = entry.element ?? ELEMENTS[attempt % ELEMENTS.length];
  const first = RULES.heroClass(heroClass).technique;
  return {
    heroClass,
    wizards: [element, element === 'fire' ? 'ice' : 'fire'],
    techniques: [table === 'techniques' && entry.class ? key : first],
    spells:
      table === 'spells' ? [key] : ['kindling', ...(element === 'necrotic' ? ['foul-touch'] : [])],
    items: { [table === 'items' ? key : 'healing-draught']: 1 },
    relics: attempt % 3 === 1 ? [] : ['primer'],
  };
}

/** An altar with a relic on it, a pack, and the stairs. */
function sceneFor(table: Table, key: string, attempt: number): Snapshot {
  const relic = table === 'relics' ? key : 'felt-slippers';
  const legend = {
    A: { Thing: { kind: 'altar' as const, what: '', gold: 0 }, Offer: { relics: [relic] } },
    P: pack({ monsters: KINDS.map(({ name }) => name), state: 'wandering' }),
  };
  const party = { ...partyFor(table, key, attempt), depth: 5, gold: 50 };
  const world = floor(['A@P>'], { ...party, legend, ruleset: RULES, mapped: true }).game.snapshot();
  const { run, hero, fire } = world.entities;
  run.Dice.combat = Random.stream(`${attempt}`, 'combat').state();
  run.Counters = { [relic]: (RULES.relic(relic).triggers?.[0].every ?? 1) - 1 };
  hero.Stamina.current = attempt % 3 === 2 ? 3 : hero.Stamina.max;
  hero.Health.current = attempt % 4 === 3 ? 40 : attempt % 2 ? 180 : 75;
  fire.Health.current = attempt % 5 === 4 ? 5 : 100;
  return world;
}

function choose({ view, actions }: Frame, isWanted: (action: Action) => boolean, random: Random) {
  const open = allowed(actions, null).filter(({ type }) => type !== 'flee');
  const wanted = open.filter(isWanted);
  if (wanted.length > 0 && random.chance(60)) return random.pick(wanted);
  if (view.scene === 'map')
    return (
      open.find(({ type }) => type === 'travel') ?? open.find(({ type }) => type === 'descend')
    );
  const { type } = random.pick(open);
  return random.pick(open.filter((action) => action.type === type));
}

function seenIn({ view, actions, events }: Frame) {
  const { hero, wizards, monsters, gold, items } = view;
  const happened = events.filter(({ type }) => type !== 'relic-fired');
  return JSON.stringify([hero, wizards, monsters, gold, items, actions, happened]);
}

function makesADifference(table: Table, key: string, other: object) {
  const finder = FINDERS[table];
  const entry = RULES[finder](key);
  const changed: Ruleset = { ...RULES, [finder]: (it) => (it === key ? other : RULES[finder](it)) };
  const isWanted = (action) =>
    table === 'spells'
      ? action.wizard === entry.element && (action.spell ?? levelOf(entry)) === levelOf(entry)
      : (action.technique ?? action.item) === key;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const world = sceneFor(table, key, attempt);
    const games = [RULES, changed].map((ruleset) => restoreGame(world, ruleset));
    const random = Random.stream(key, `${attempt}`);
    for (let step = 0; step < MOST_STEPS; step++) {
      const frame = games[0].frame();
      if (frame.outcome || frame.view.depth > 5) break;
      const action = choose(frame, isWanted, random);
      const [one, another] = games.map((game) => seenIn(game.submit(action).frame));
      if (one !== another) return true;
    }
  }
  return false;
}

/** The entry with each of its parts left out in turn, by the name of that part. */
function lackingOnePart(entry: object): [string, object][] {
  return ['effects', 'modifiers', 'triggers', 'prevents'].flatMap((list) =>
    (entry[list] ?? []).flatMap((part, index) => {
      const lesser = part.effects
        ? lackingOnePart(part).map(([name, it]) => [name, entry[list].with(index, it)])
        : [['', entry[list].toSpliced(index, 1)]];
      return lesser.map(([name, parts]) => [
        `${list}.${index} ${name}`,
        { ...entry, [list]: parts },
      ]);
    }),
  );
}

describe.each(Object.keys(FINDERS) as Table[])('the standard %s', (table) => {
  // Those that the classic rules have too are tested there.
  const ids = Object.keys(STANDARD_RULES[table]).filter(
    (id) => table === 'spells' || !(id in CLASSIC_RULES[table]),
  );

  it.each(ids)('%s has no idle part, and any improvement shows', (id) => {
    const entry = RULES[FINDERS[table]](id);
    const others = lackingOnePart(entry);
    if (entry.improved) others.push(['improved', RULES[FINDERS[table]](improvedKey(id))]);
    expect(others).not.toEqual([]);
    const idle = others.filter(([, other]) => !makesADifference(table, id, other));
    expect(idle.map(([part]) => part)).toEqual([]);
  });

  it('have no two entries that differ only in their names', () => {
    const rules = Object.values(withImprovedForms(STANDARD_RULES[table])).map((entry) =>
      JSON.stringify({ ...entry, name: '', glyph: '', flavour: '', class: '', improved: '' }),
    );
    expect(rules.filter((rule, index) => rules.indexOf(rule) !== index)).toEqual([]);
  });
});

it('has 15 techniques a class and 15 spells an element, each with an improved form', () => {
  const { techniques, spells } = STANDARD_RULES;
  const owners = [...Object.values(techniques), ...Object.values(spells)]
    .filter(({ improved }) => improved)
    .map((it) => it.class ?? it.element);
  for (const owner of [...CLASSES, ...ELEMENTS])
    expect(owners.filter((it) => it === owner).length).toBeGreaterThanOrEqual(15);
});

it('has 120 relics and 30 items', () => {
  expect(Object.keys(STANDARD_RULES.relics).length).toBeGreaterThanOrEqual(120);
  expect(Object.keys(STANDARD_RULES.items).length).toBeGreaterThanOrEqual(30);
});

it('gives every phase of a last boss a great blow to begin with', () => {
  for (const id of STANDARD_RULES.regions.sanctum.bosses)
    for (const { moves, cry } of STANDARD_RULES.monster(id).phases)
      expect
        .soft(
          moves.map(({ kind }) => kind),
          cry,
        )
        .toContain('wind-up');
});

it('draws no item like a landmark', () => {
  const taken = Object.values(STANDARD_RULES.landmarks).map(({ glyph }) => glyph);
  const alike = Object.values(STANDARD_RULES.items).filter(({ glyph }) => taken.includes(glyph));
  expect(alike.map(({ name }) => name)).toEqual([]);
});
