import { expect, test } from 'vitest';
import type { GameEvent } from '../../../src/core/events';
import { shownFrame } from '../../../src/game/shown';
import { answersIn, digestOf } from '../../../src/ui/text/digest';
import { passiveBehind } from '../../../src/ui/text/harms';
import { joined, plainText } from '../../../src/ui/widgets';
import { POST } from '../../support/content';
import { arena, technique } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';
import { descentFrame, monster, show } from '../scenes/battle/support';

const told = (sentences) => plainText(joined(sentences));

const hit = (source: string, target: string, amount: number, cause: string): GameEvent => ({
  ...{ type: 'damage', source, target, amount, cause, hp: 5 },
});

const HERO_TURN: GameEvent[] = [
  {
    type: 'move',
    unit: 'hero',
    move: 'attack',
    value: 15,
    dice: [{ sides: 20, value: 7 }],
    target: 'm1',
  },
  hit('hero', 'm1', 11, 'attack'),
];
const REST_OF_ROUND: GameEvent[] = [
  { type: 'cast', wizard: 'fire', spell: 2, target: 'm1' },
  hit('fire', 'm1', 6, 'spell'),
  { type: 'slain', unit: 'm1', by: 'fire' },
  { type: 'monster-move', unit: 'm2', kind: 'strike', name: 'charges' },
  hit('m2', 'hero', 9, 'blow'),
  hit('hero', 'hero', 2, 'poison'),
  hit('fire', 'fire', 2, 'poison'),
];

test('a digest gives each deed to its doer, and the ticks to their status', () => {
  expect(told(digestOf([...HERO_TURN, ...REST_OF_ROUND], descentFrame().view))).toBe(
    'Attack deals 11 to Jackal. Hellish Rebuke deals 6 and slays Jackal. Tusker hits Ada for 9. Poison: 2 to Ada and 2 to Fire.',
  );
});

test('a digest names a reaction, and tells of a summons', () => {
  const { view } = descentFrame();
  const events: GameEvent[] = [
    { type: 'cast', wizard: 'fire', spell: 2, target: 'm1' },
    { type: 'reaction', reaction: 'scald', wizard: 'fire', target: 'm1' },
    hit('fire', 'm1', 6, 'reaction'),
    { type: 'summoned', source: 'm1', monster: { ...view.monsters[0], id: 'm3' } },
  ];
  expect(told(digestOf(events, view))).toMatch(/Rebuke \(Scald\) deals 6 .* Help arrives\.$/);
});

test('a digest tells a check and a change of phase where they came', () => {
  const [kind] = Object.entries(STANDARD_RULES.monsters).find(([, it]) => it.phases?.[0]?.family);
  const monsters = [monster('m1', 'jackal', { kind, name: 'Boss' })];
  const view = { ...descentFrame().view, ruleset: STANDARD_RULES, monsters };
  const events: GameEvent[] = [
    { type: 'learned', target: 'm1', family: 'beasts', vulnerability: 'ice' },
    ...HERO_TURN,
    { type: 'phase', unit: 'm1', phase: 1 },
    { type: 'skipped' },
  ];
  expect(told(digestOf(events, view))).toBe(
    'Boss fears ice. Attack deals 11 to Boss. Boss changes phase: its fears may change. The wizard holds back.',
  );
});

test("the hero's own action does not scroll away behind two poison ticks", async () => {
  const screen = show(descentFrame());
  screen.stage.advance({ ...descentFrame({ phase: 'wizard' }, HERO_TURN), step: 6 });
  screen.stage.advance({ ...descentFrame({ round: 3 }, REST_OF_ROUND), step: 7 });
  expect(await screen.text()).toMatch(/Ada hits the Jackal for 11[^]*poison/);
});

test("a status's damage is not put down to the move before it, and one who leaves is named", () => {
  const view = { ...descentFrame().view, ruleset: STANDARD_RULES };
  const events: GameEvent[] = [
    ...HERO_TURN,
    hit('fire', 'm1', 9, 'coals'),
    { type: 'slain', unit: 'm1', by: 'fire' },
    { type: 'swapped', from: 'fire', wizard: 'ice' },
    { type: 'left', unit: 'm2' },
  ];
  expect(told(digestOf(events, view))).toBe(
    'Attack deals 11 to Jackal. Ice takes over. Tusker is gone. Coals: 9 to Jackal. Jackal is slain.',
  );
});

test('a digest that is too long loses whole sentences', async () => {
  const screen = show(descentFrame());
  const events = Array.from({ length: 14 }, () => structuredClone(HERO_TURN)).flat();
  screen.stage.advance({ ...descentFrame({ round: 3 }, events), step: 6 });
  expect(await screen.text()).toMatch(/last part, in brief.*\n│ Attack deals/);
});

test('a digest names a monster that hurts itself only once', () => {
  expect(told(digestOf([hit('m1', 'm1', 9, 'effect')], descentFrame().view))).toBe(
    'Jackal takes 9.',
  );
});

test("a relic is not blamed for a spell's own cost", () => {
  const [echo, cost] = ['m1', 'hero'].map((target) => hit('necrotic', target, 3, 'effect'));
  const events: GameEvent[] = [{ type: 'relic-fired', relic: 'echo-bell' }, echo, cost];
  const blamed = [echo, cost].map((it) => passiveBehind(STANDARD_RULES, events, it));
  expect(blamed).toEqual(['Echo Bell', undefined]);
});

test('a digest says what a new phase took from the party, and why the blow has grown', () => {
  const [kind] = Object.entries(STANDARD_RULES.monsters).find(([, it]) =>
    it.phases?.[0]?.effects.some(({ status }) => status === 'affronted'),
  );
  const monsters = [monster('m1', 'jackal', { kind, name: 'Boss' })];
  const view = { ...descentFrame().view, ruleset: STANDARD_RULES, monsters };
  const events: GameEvent[] = [
    { type: 'status', unit: 'hero', status: 'poise', amount: -3 },
    { type: 'phase', unit: 'm1', phase: 1 },
    { type: 'status', unit: 'hero', status: 'ward', amount: -5 },
    { type: 'status', unit: 'fire', status: 'ward', amount: -2 },
    { type: 'status', unit: 'm1', status: 'affronted', amount: 1 },
  ];
  expect(told(digestOf(events, view))).toMatch(
    /^Boss changes phase: the party loses ward; its blows do 40% more damage .*marked/,
  );
});

const CAST: GameEvent = { type: 'cast', wizard: 'fire', spell: 1, target: 'm1' };

test.each<[string, GameEvent[]]>([
  ['Fire casts Firebolt.', [CAST]],
  [
    "Firebolt is soaked up by Jackal's ward.",
    [CAST, { ...hit('fire', 'm1', 0, 'spell'), warded: 4 } as GameEvent],
  ],
  [
    'Attack does no harm to Jackal.',
    [HERO_TURN[0], { type: 'dodged', source: 'hero', target: 'm1' }],
  ],
  ['Ada is forced to rest.', [{ type: 'move', unit: 'hero', move: 'rest', value: 0, dice: [] }]],
  ['Ada uses Acid Vial.', [{ type: 'item-used', item: 'acid-vial', unit: 'hero' }]],
  ['Fire uses the special skill.', [{ type: 'exposed', wizard: 'fire', target: 'm1' }]],
])('a choice that hurts nobody still has a whole sentence: %s', (sentence, events) => {
  expect(told(digestOf(events, descentFrame().view))).toBe(sentence);
});

const LEARNED: GameEvent = {
  ...{ type: 'learned', target: 'm1', family: 'beasts', vulnerability: 'ice', resistance: 'none' },
};

test('the answer to a check outlasts the other sentences of a digest that is too long', async () => {
  const screen = show(descentFrame());
  const events = Array.from({ length: 14 }, () => structuredClone(HERO_TURN)).flat();
  screen.stage.advance({ ...descentFrame({ round: 3 }, [LEARNED, ...events]), step: 6 });
  expect(await screen.text()).toMatch(
    /last part, in brief.*\n│ Jackal fears ice and resists nothing\. Attack deals/,
  );
});

test('an answer from before a new phase is not kept without the news of the phase', () => {
  const phase: GameEvent = { type: 'phase', unit: 'm1', phase: 1 };
  expect(answersIn([LEARNED, phase], descentFrame().view)).toEqual([]);
  expect(answersIn([phase, LEARNED], descentFrame().view)).toHaveLength(1);
});

test('a sweep that ward soaks up is told as that', () => {
  const table = arena([POST], { heroClass: 'spellblade', techniques: ['crescent'] });
  const { view } = shownFrame(table.set('m1', 'Statuses', { ward: 99 }).game);
  table.hero(technique('crescent'));
  expect(told(digestOf(table.game.frame().events, view))).toMatch(
    /^Crescent is soaked up by \w+'s ward\.$/,
  );
});
