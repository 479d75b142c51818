import { describe, expect, it } from 'vitest';
import { improvedKey, withImprovedForms } from '../../../src/content/forms';
import { amountOf } from '../../../src/content/vocabulary/effects';
import { ELEMENTS } from '../../../src/core/elements';
import type { Shown } from '../../../src/game/shown';
import type { PartyView } from '../../../src/game/views';
import { monsterAtDepth } from '../../../src/systems/battle/monsters';
import { bestiaryEntry } from '../../../src/ui/text/monsters';
import { packName } from '../../../src/ui/text/names';
import { percent, sentence } from '../../../src/ui/text/phrases';
import {
  classAbout,
  costText,
  itemAbout,
  itemRule,
  needsText,
  reactionRule,
  relicAbout,
  relicRule,
  spellAbout,
  spellRule,
  techniqueAbout,
  techniqueRule,
  trapRule,
} from '../../../src/ui/text/rules';
import { effectsText } from '../../../src/ui/text/rules/effects';
import { PARTY_VOICE } from '../../../src/ui/text/rules/wording';
import { markRule, statusRule, statusText } from '../../../src/ui/text/rules/statuses';
import { plainText } from '../../../src/ui/widgets/text';
import { CLASSIC_RULES, STANDARD_RULES } from '../../support/rules';
import { firstFrame, GARBLED } from './games';

const on = (depth: number) => ({ ruleset: CLASSIC_RULES, depth, voice: PARTY_VOICE });

const SENTENCE = /^[A-Z].{8,}\.$/;

describe('rule text', () => {
  it('gives a share of a spell as the range that results', () => {
    const spell = { ...CLASSIC_RULES.spell('firebolt'), roll: { min: 5, max: 11 } };
    const hit = { do: 'spell', to: 'target', share: 85 } as const;
    expect(effectsText([hit], { ...on(1), spell })).toBe('deals 4-9 damage');
  });

  it.each([
    ['relics', relicAbout],
    ['techniques', techniqueAbout],
    ['spells', spellAbout],
    ['items', itemAbout],
  ] as const)('of %s defines every status and mark that it names', (table, about) => {
    const { statuses, marks } = STANDARD_RULES;
    const names = [...Object.values(statuses), ...Object.values(marks)].map(({ name }) => name);
    for (const id of Object.keys(STANDARD_RULES[table])) {
      const text = about(STANDARD_RULES, id, 1);
      for (const name of names.filter((it) => new RegExp(`\\b${it}\\b`).test(text)))
        expect(text.toLowerCase()).toContain(`${name}: `);
    }
  });

  it('says "gives" once for two gifts to the same ones, and again for others', () => {
    const ward = { do: 'status', status: 'ward', amount: 5, to: 'wizard' } as const;
    const slots = { do: 'slots', amount: 2, to: 'wizard' } as const;
    expect(effectsText([ward, slots], on(1))).toBe('gives the wizard 5 ward and two level 2 slots');
    expect(effectsText([ward, { ...ward, to: 'hero' }], on(1))).toMatch(
      / and gives the hero 5 ward$/,
    );
  });

  it.each([
    ['item', CLASSIC_RULES.items, itemRule],
    ['relic', CLASSIC_RULES.relics, relicRule],
    ['trap', CLASSIC_RULES.traps, trapRule],
    ['reaction', CLASSIC_RULES.reactions, reactionRule],
  ] as const)('gives each %s a sentence of its own', (_, table, rule) => {
    for (const depth of [1, 11]) {
      const rules = Object.keys(table).map((id) => rule(CLASSIC_RULES, id, depth));
      for (const text of rules) {
        expect(text).toMatch(SENTENCE);
        expect(text).not.toMatch(GARBLED);
      }
      expect(new Set(rules).size).toBe(rules.length);
    }
  });

  it('explains every status and mark', () => {
    const rules = [
      ...Object.keys(CLASSIC_RULES.statuses).flatMap((id) => [
        statusRule(CLASSIC_RULES, id, 1),
        sentence(statusText(CLASSIC_RULES, id, 1, 3)),
      ]),
      ...ELEMENTS.map((element) => markRule(CLASSIC_RULES, element)),
    ];
    for (const text of rules) expect(text).toMatch(SENTENCE);
  });

  it("gives the amounts of the party's floor", () => {
    for (const [id, { effects }] of Object.entries(CLASSIC_RULES.items)) {
      for (const effect of effects.filter((effect) => 'perFloor' in effect)) {
        expect(itemRule(CLASSIC_RULES, id, 9)).toMatch(new RegExp(`\\b${amountOf(effect, 9)}\\b`));
      }
    }
  });

  it('names a repeated aim once, and counts what is summoned', () => {
    const bomb = effectsText(
      [
        { do: 'damage', to: 'monsters', amount: 2, perFloor: 1 },
        { do: 'mark', to: 'monsters', element: 'ice' },
      ],
      on(3),
    );
    expect(bomb).toBe('deals 5 damage to every monster and leaves them chilled');
    expect(
      effectsText(
        [
          { do: 'summon', kind: 'imp' },
          { do: 'summon', kind: 'imp' },
        ],
        on(1),
      ),
    ).toBe('summons two imps');
  });

  it("has words for another version's ids", () => {
    expect(itemRule(CLASSIC_RULES, 'constructor', 1)).toBe('It does nothing.');
    expect(packName(CLASSIC_RULES, ['no-such-kind'])).toBe('a forgotten thing');
  });
});

describe('the standard rules', () => {
  const { classes, techniques, spells, relics, items, statuses } = STANDARD_RULES;

  it.each([
    ['class', classes, classAbout],
    ['technique', techniques, techniqueRule],
    ['spell', spells, spellRule],
    ['relic', relics, relicRule],
    ['item', items, itemRule],
    ['status', statuses, statusRule],
  ] as const)('give each %s a rule that fits a card', (_, table, rule) => {
    for (const key of Object.keys(withImprovedForms(table))) {
      const text = rule(STANDARD_RULES, key, 11);
      expect(text, key).toMatch(/^[A-Z].{6,}\.$/);
      expect(text, key).not.toMatch(GARBLED);
      expect(text, key).not.toMatch(/It does nothing|its size|by itself|[×÷?]/);
      expect(text.length, text).toBeLessThan(rule === classAbout ? 320 : 190);
    }
  });

  it('tell each improved form apart from its original', () => {
    const technique = (key: string) =>
      costText(STANDARD_RULES.move(key).cost) + techniqueRule(STANDARD_RULES, key, 1);
    const spell = (key: string) => spellRule(STANDARD_RULES, key, 1);
    for (const [table, text] of [
      [techniques, technique],
      [spells, spell],
    ] as const)
      for (const [id, { improved }] of Object.entries(table))
        if (improved) expect(text(improvedKey(id))).not.toBe(text(id));
  });

  it('say in a few words why a technique cannot be used', () => {
    const reasons = Object.values(techniques).flatMap(({ needs }) =>
      needs ? needsText(STANDARD_RULES, needs) : [],
    );
    expect(reasons).not.toEqual([]);
    expect(reasons.filter((text) => !/^(needs|already|only) .{3,30}$/.test(text))).toEqual([]);
  });
});

it('gives a monster the same HP in the bestiary as in battle', () => {
  const view = firstFrame('descent', ({ view }) => view.scene === 'map').view as Shown<PartyView>;
  for (const id of Object.keys(STANDARD_RULES.monsters)) {
    const [, numbers] = bestiaryEntry({ ...view, ruleset: STANDARD_RULES, depth: 3 }, id);
    expect(plainText(numbers)).toContain(`HP ${monsterAtDepth(STANDARD_RULES, id, 3).hp},`);
  }
});

it("tells every move, phase and trait in a monster's bestiary entry", () => {
  const view = firstFrame('descent', ({ view }) => view.scene === 'map').view as Shown<PartyView>;
  for (const [id, kind] of Object.entries(CLASSIC_RULES.monsters)) {
    const lines = bestiaryEntry(view, id).map(plainText);
    const phases = kind.phases ?? [];
    const moves = [...kind.moves, ...phases.flatMap((phase) => phase.moves)];
    const text = lines.join('\n');
    expect(text).not.toMatch(GARBLED);
    for (const words of [...moves.map(({ name }) => name), ...phases.map(({ cry }) => cry)]) {
      expect(text.toLowerCase()).toContain(words.toLowerCase());
    }
    const quirks = [kind.modifiers, kind.triggers, kind.bodyguard, kind.staggerPercent]
      .flat()
      .filter(Boolean).length;
    expect(
      lines.findIndex((line) => line.startsWith('Its move')),
      id,
    ).toBe(3 + quirks);
  }
});

it('rounds no doubt into a certainty', () => {
  expect([0, 0.001, 1 / 3, 0.999, 1].map(percent)).toEqual(['0%', '1%', '33%', '99%', '100%']);
});
