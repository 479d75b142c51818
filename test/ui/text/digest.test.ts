import { expect, test } from 'vitest';
import type { GameEvent } from '../../../src/core/events';
import { digestOf } from '../../../src/ui/text/digest';
import { passiveBehind } from '../../../src/ui/text/harms';
import { joined, plainText } from '../../../src/ui/widgets';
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
  const [kind, { phases }] = Object.entries(STANDARD_RULES.monsters).find(
    ([, it]) => it.phases?.[0]?.family,
  );
  const monsters = [monster('m1', 'jackal', { kind, name: 'Boss' })];
  const view = { ...descentFrame().view, ruleset: STANDARD_RULES, monsters };
  const events: GameEvent[] = [
    { type: 'learned', target: 'm1', family: 'beasts', vulnerability: 'ice' },
    ...HERO_TURN,
    { type: 'phase', unit: 'm1', phase: 1 },
    { type: 'skipped' },
  ];
  expect(told(digestOf(events, view))).toBe(
    `Boss is checked. Attack deals 11 to Boss. Boss ${phases[0].cry}! What it fears has changed. Skip.`,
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
    'Attack deals 11 to Jackal. Swapping to Ice. Tusker is gone. Coals: 9 to Jackal. Jackal slain.',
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
