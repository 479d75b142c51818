import * as passives from '../../../src/content/vocabulary/passives';
import { describe, expect, it } from 'vitest';
import { CLASSIC } from '../../../src/content/classic';
import { loadRuleset, type Source } from '../../../src/content/ruleset';
import { condition } from '../../../src/content/vocabulary/conditions';
import { effect } from '../../../src/content/vocabulary/effects';
import { sentence } from '../../../src/ui/text/phrases';
import { quirksOf } from '../../../src/ui/text/quirks';
import { relicRule } from '../../../src/ui/text/rules';
import { effectsText, MONSTER_VOICE, PARTY_VOICE } from '../../../src/ui/text/rules/effects';
import { statusRule, statusText } from '../../../src/ui/text/rules/statuses';
import { CLASSIC_RULES } from '../../support/rules';
import { GARBLED } from './games';

/* The words are read out of the schemas, so that one which is added there is tested here. */

const itemOf = (optionalList) => optionalList.def.innerType.def.out.def.element;
const wordsOf = (optionalList, field: string) => itemOf(optionalList).shape[field].def.values;

const FIELDS = { amount: 3, percent: 30, belowPercent: 40, level: 2, status: 'weak', kind: 'imp' };

/** One of each member of a union. A field that lists its values takes the first. */
const samplesOf = (union) =>
  union.def.options.map(({ shape }) =>
    Object.fromEntries(
      Object.entries(shape).map(([name, { def }]) => [name, def.values?.[0] ?? FIELDS[name]]),
    ),
  );

const load = (source: Source) => loadRuleset([CLASSIC, source]);
const heal = [{ do: 'heal', to: 'hero', amount: 2 }];
const ailment = { name: 'ill', harmful: true, fades: true, stacking: 'larger' };

const ofRelic = (parts) =>
  relicRule(load({ relics: { it: { name: 'It', glyph: '%', flavour: '', ...parts } } }), 'it', 1);
const ofStatus = (parts, points?: number) =>
  sentence(statusText(load({ statuses: { it: { ...ailment, ...parts } } }), 'it', 1, points));
const ofMonster = (parts) =>
  quirksOf(CLASSIC_RULES, { ...CLASSIC_RULES.monster('imp'), ...parts }, 1).join(' ');

function expectSentences(texts: string[], different = texts.length) {
  expect(texts.length).toBeGreaterThan(1);
  for (const text of texts) {
    expect(text).toMatch(/^[A-Z].{8,}\.$/);
    expect(text).not.toMatch(GARBLED);
    expect(text).not.toMatch(/ {2}|does nothing/);
  }
  expect(new Set(texts).size).toBe(different);
}

describe('has a sentence of its own', () => {
  it.each([PARTY_VOICE, MONSTER_VOICE])('for every verb, done by $self', (voice) => {
    const wording = { ruleset: CLASSIC_RULES, depth: 1, voice };
    expectSentences(samplesOf(effect).map((it) => sentence(effectsText([it], wording))));
  });

  it.each([ofRelic, ofStatus, ofMonster])('for every stat, up and down: %o', (ruleOf) => {
    const stats = wordsOf(passives.modifiers, 'stat');
    const texts = [{ add: 2 }, { add: -2 }, { percent: 30 }, { percent: -30 }].map((change) =>
      stats.map((stat) => ruleOf({ modifiers: [{ stat, ...change }] })),
    );
    // To a player, `attack` and `attack-damage` are one thing.
    for (const each of texts) expectSentences(each, stats.length - 1);
    stats.forEach((stat, index) => {
      expect(texts[0][index], stat).not.toBe(texts[1][index]);
      expect(texts[2][index], stat).not.toBe(texts[3][index]);
    });
  });

  it.each([
    [ofRelic, passives.relicTriggers],
    [ofMonster, passives.monsterTriggers],
    [ofStatus, passives.statusTriggers],
  ])('for every moment: %o', (ruleOf, triggers) => {
    const moments = wordsOf(triggers, 'on');
    expectSentences(moments.map((on) => ruleOf({ triggers: [{ on, effects: heal }] })));
  });

  it.each([
    [ofRelic, 'cast'],
    [ofMonster, 'spelled'],
    [ofStatus, 'tick'],
  ])('for every condition and its opposite: %o', (ruleOf, on) => {
    const conditions = samplesOf(condition).flatMap((it) => [it, { ...it, not: true }]);
    expectSentences(
      [undefined, ...conditions].flatMap((when) => [
        ruleOf({ triggers: [{ on, when, effects: heal }] }),
        ruleOf({ modifiers: [{ stat: 'damage', add: 1, when }] }),
      ]),
    );
  });

  it('for every hindrance', () => {
    expectSentences(itemOf(passives.prevents).def.values.map((it) => ofStatus({ prevents: [it] })));
  });
});

describe('a status is told by what its points stand for', () => {
  const bleeds = { on: 'tick', effects: [{ do: 'damage', to: 'self', perPoint: 2 }] };
  const bursts = { on: 'expiry', effects: [{ do: 'damage', to: 'others', amount: 9 }] };
  it.each([
    [{ triggers: [bleeds] }, 3, 'Takes 6 damage when the round ends, and it fades by 1 a round.'],
    [
      { triggers: [bleeds], fades: false },
      undefined,
      'Takes 2 times that much damage when the round ends.',
    ],
    [
      { triggers: [bursts], harmful: false },
      2,
      'Deals 9 damage to every other monster in 2 rounds.',
    ],
    [{ modifiers: [{ stat: 'armour', add: -2 }] }, 1, 'Has 2 less armour, for 1 round.'],
    [{ modifiers: [{ stat: 'armour', perPoint: -1 }], fades: false }, 4, 'Has 4 less armour.'],
  ])('%j', (parts, points, text) => {
    expect(ofStatus(parts, points)).toBe(text);
  });

  it('and in help, by what a boss gets and what a second dose does', () => {
    const it = { ...ailment, prevents: ['healing'], onBoss: 'brittle', stacking: 'first' };
    expect(statusRule(load({ statuses: { it } }), 'it', 1)).toBe(
      'Cannot be healed. A boss is made brittle instead. A second dose does nothing.',
    );
  });
});
