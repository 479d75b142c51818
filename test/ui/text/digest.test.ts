import { expect, test } from 'vitest';
import type { GameEvent } from '../../../src/core/events';
import { digestOf } from '../../../src/ui/text/digest';
import { plainText } from '../../../src/ui/widgets';
import { STANDARD_RULES } from '../../support/rules';
import { descentFrame, monster, show } from '../scenes/battle/support';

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

test('a digest gives each deed to its doer, and the ticks to nobody', () => {
  expect(plainText(digestOf([...HERO_TURN, ...REST_OF_ROUND], descentFrame().view))).toBe(
    'Attack deals 11 to Jackal. Hellish Rebuke deals 6 and slays Jackal. Tusker hits Ada for 9. Other harm: 2 to Ada and 2 to Fire.',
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
  expect(plainText(digestOf(events, view))).toMatch(/Rebuke \(Scald\) deals 6 .* Help arrives\.$/);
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
  expect(plainText(digestOf(events, view))).toBe(
    `Boss is checked. Attack deals 11 to Boss. Boss ${phases[0].cry}! What it fears has changed. Skip.`,
  );
});

test("the hero's own action does not scroll away behind two poison ticks", async () => {
  const screen = show(descentFrame());
  screen.stage.advance({ ...descentFrame({ phase: 'wizard' }, HERO_TURN), step: 6 });
  screen.stage.advance({ ...descentFrame({ round: 3 }, REST_OF_ROUND), step: 7 });
  expect(await screen.text()).toMatch(/Ada hits the Jackal for 11[^]*poison/);
});
