import * as passives from '../../../src/content/vocabulary/passives';
import { describe, expect, it } from 'vitest';
import { CLASSIC } from '../../../src/content/classic';
import { loadRuleset, type Source } from '../../../src/content/ruleset';
import {
  add,
  attack,
  bears,
  encore,
  give,
  per,
  percent,
  stamina,
  under,
  when,
} from '../../../src/content/shorthand';
import { measure } from '../../../src/content/vocabulary/measures';
import { condition } from '../../../src/content/vocabulary/conditions';
import { effect } from '../../../src/content/vocabulary/effects';
import { sentence } from '../../../src/ui/text/phrases';
import { quirksOf } from '../../../src/ui/text/quirks';
import { costText, relicRule, spellRule, techniqueRule } from '../../../src/ui/text/rules';
import { conditionText } from '../../../src/ui/text/rules/conditions';
import { modifierClauses } from '../../../src/ui/text/rules/modifiers';
import { effectsText } from '../../../src/ui/text/rules/effects';
import { MONSTER_VOICE, PARTY_VOICE } from '../../../src/ui/text/rules/wording';
import { statusRule, statusText } from '../../../src/ui/text/rules/statuses';
import { CLASSIC_RULES, STANDARD_RULES } from '../../support/rules';
import { GARBLED } from './games';

/* The words are read out of the schemas, so that one which is added there is tested here. */

const itemOf = (optionalList) => optionalList.def.innerType.def.out.def.element;
const valuesOf = ({ def }) => def.values ?? def.options?.flatMap(valuesOf) ?? [];
const wordsOf = (optionalList, field: string) => valuesOf(itemOf(optionalList).shape[field]);

// prettier-ignore
const FIELDS = {
  amount: 3, percent: 30, belowPercent: 40, level: 2, value: 5,
  status: 'weak', kind: 'imp', item: 'fire-bomb', measure: 'roll',
};

/** One of each member of a union. A field that lists its values takes the first. */
const samplesOf = (union) =>
  union.def.options.map(({ shape }) =>
    Object.fromEntries(
      Object.entries(shape).map(([name, { def }]) => [name, def.values?.[0] ?? FIELDS[name]]),
    ),
  );

const load = (source: Source) =>
  loadRuleset([CLASSIC, { heroes: { guard: { min: 10, max: 10 } } }, source]);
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

  it.each([ofRelic, ofStatus])('for every hindrance: %o', (ruleOf) => {
    expectSentences(itemOf(passives.prevents).def.values.map((it) => ruleOf({ prevents: [it] })));
  });

  it('for every measure, in an amount, a modifier and a condition', () => {
    const points = ['hero', 'self', 'target'].map((on) => ({ status: 'ward', on }));
    const wording = { ruleset: CLASSIC_RULES, depth: 1, voice: PARTY_VOICE };
    expectSentences(
      [...valuesOf(measure), ...points].flatMap((per) => [
        sentence(effectsText([{ do: 'damage', to: 'target', per, times: 0.5 }], wording)),
        sentence(modifierClauses({ stat: 'damage', per, times: 1.5 }, wording).join()),
        sentence(conditionText({ is: 'at-least', measure: per, value: 3 }, wording)),
      ]),
    );
  });
});

describe('an ability reads as its data says', () => {
  const swing = { name: 'It', cost: { stamina: 1 }, target: 'monster', plus: 'strength' };
  const hit = attack(60);
  it.each([
    [{ effects: [hit, hit] }, 'Attacks twice for 60% damage.'],
    [
      { effects: [give('hero', 'ward', 2, 1), give('hero', 'might', 1), encore('hero')] },
      'Gains 5 ward and 1 might, and acts again.',
    ],
    [
      {
        effects: [hit, when({ is: 'slain' }, stamina(3))],
        modifiers: [add('attack-damage', per('marks', 4))],
      },
      'Attacks for 60% damage. Does 4 more damage per marked monster. On a kill, restores 3 stamina.',
    ],
    [
      { effects: [give('wizard', 'ward', per('result', 0.5))], needs: bears('hero', 'might') },
      'Gives the wizard ward equal to 50% of (strength + d20). Needs might.',
    ],
    [
      {
        effects: [attack(), stamina(-99)],
        modifiers: [when(under('roll', 9), percent('attack-damage', -100))],
      },
      'Attacks and spends all stamina. Misses if the d20 is under 9.',
    ],
    [
      {
        effects: [
          when({ is: 'marked', who: 'target' }, { do: 'damage', to: 'monsters', amount: 7 }),
        ],
      },
      'Deals 7 direct damage to every marked monster.',
    ],
    [
      {
        effects: [
          when(
            { is: 'hurt', who: 'target', belowPercent: 50 },
            { do: 'damage', to: 'others', amount: 7 },
          ),
        ],
      },
      'Deals 7 direct damage to every other monster that is below half health.',
    ],
    [
      { target: 'striker', effects: [{ do: 'block' }] },
      "Blocks the target's blow. Leaves the hero winded.",
    ],
  ])('%#: a technique', (parts, text) => {
    expect(techniqueRule(load({ techniques: { it: { ...swing, ...parts } } }), 'it', 3)).toBe(text);
  });

  it('a spell, with its mark only where battles have marks', () => {
    expect([true, false].map((marks) => spellRule(CLASSIC_RULES, 'fireball', 1, marks))).toEqual([
      'Deals 6-18 damage and leaves the target burning.',
      'Deals 6-18 damage.',
    ]);
  });

  it.each([
    [{ on: 'kill', every: 12 }, 'Every 12th time a monster that was not summoned is slain'],
    [{ on: 'swap', once: 'round' }, 'Once a round, when wizards swap'],
    [{ on: 'round-start', once: 'battle' }, 'When a battle begins'],
    [{ on: 'cast', when: { is: 'element', element: 'ice' } }, 'When an ice spell hits'],
  ])('a relic that waits for %j', (trigger, moment) => {
    expect(ofRelic({ triggers: [{ ...trigger, effects: heal }] })).toBe(
      `${moment}, heals the hero by 2.`,
    );
  });

  it('a cost', () => {
    const costs = [
      { stamina: 6, health: 4 },
      { stamina: 0, health: 2 },
      { stamina: 0, health: 0 },
    ];
    expect(costs.map(costText)).toEqual(['6 stamina and 4 health', '2 health', 'free']);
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
      'Takes 2 damage per point when the round ends.',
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

  it('and a stop by what it does, and then by what follows it', () => {
    expect(statusText(STANDARD_RULES, 'stunned', 1, 1)).toBe(
      'loses its move. Then it becomes wary for 1 round. A boss or a captain is made shaken instead',
    );
  });

  it('and one point of a plural as a point', () => {
    const wording = { ruleset: STANDARD_RULES, depth: 1, voice: PARTY_VOICE };
    expect(effectsText([give('hero', 'roots', 1)], wording)).toBe(
      'gives the hero 1 point of roots',
    );
  });

  it('and in help, by what a boss gets and what a second dose does', () => {
    const it = { ...ailment, prevents: ['healing'], onBoss: 'brittle', stacking: 'first' };
    expect(statusRule(load({ statuses: { it } }), 'it', 1)).toBe(
      'Cannot be healed. A boss is made brittle instead. A second dose does nothing.',
    );
  });
});
