import { expect, test } from 'vitest';
import type { DuelFormat, Opponent } from '../../../../src/core/modes';
import { startGame } from '../../../../src/game/game';
import { CLASSIC_RULES } from '../../../support/rules';
import { descentFrame, play, show } from './support';

const hero = (name: string) => ({ name, stats: { strength: 8, agility: 9 } });
const duel = (opponent: Opponent, format: DuelFormat = 'knockout') =>
  startGame(
    { mode: 'duel', seed: 'oak', format, opponent, heroes: [hero('Ada'), hero('Bo')] },
    CLASSIC_RULES,
  );

test('each move shows its exact odds against each reply', async () => {
  const shown = await play(duel('naive')).text();
  expect(shown).toMatch(/if Bo attacks +if Bo defends/);
  // A block of 9 + d20 stops an attack of 8 + d20 in 229 cases of 400.
  expect(shown).toMatch(/Attack +deal 9-28 avg 18.5 +deal 0-18 dodge 57%/);
  expect(shown).toMatch(/take 0-18 dodge 57% +take nothing/);
});

test('the dice show their faces, and their sum', async () => {
  const game = duel('naive');
  const shown = await play(game).press('a');
  const moves = game.frame().events.filter((event) => event.type === 'move');
  expect(moves).toHaveLength(2);
  for (const { dice, value } of moves) {
    expect(shown).toMatch(new RegExp(`│ +${dice[0].value} +│ 8 \\+ ${dice[0].value} = ${value}`));
  }
});

test('the menu says which move would become a rest', async () => {
  const shown = await play(duel('human')).press(...'ddddddddaa'.split(''));
  expect(shown.match(/becomes a rest/g)).toHaveLength(2);
  const five = await play(duel('human')).press(...'dddddddddd'.split(''));
  expect(five).toMatch(/Attack.*\n.*becomes a rest.*\n.*Defend.*\n.*blocks/);
});

test('between two people, not one byte on the screen depends on the choice', async () => {
  async function watch(...keys: string[]) {
    const screen = play(duel('human'));
    await screen.press(...keys);
    expect(screen.taken).toHaveLength(1);
    return screen.takeOutput();
  }
  expect(await watch('a')).toBe(await watch('d'));
  expect(await watch('up', 'enter')).toBe(await watch('down', 'enter'));
});

test("one person's held key does not choose for the other", async () => {
  const screen = play(duel('human'));
  expect(await screen.press('aaaa')).toContain("Bo's move");
  await screen.press('enter');
  expect(screen.taken).toEqual([{ type: 'attack' }]);
});

test('classic shows the stats before and after each round, the last included', async () => {
  const screen = play(duel('naive', 'classic'));
  expect(await screen.press('a')).toMatch(/health .* 50→\d+[^]*stamina .* 25→19[^]*strength 8/);
  expect(await screen.press('a')).toMatch(/19→13[^]*wins the Duel/);
  expect(screen.stage.frame.outcome).toBeNull();
  await screen.press('enter');
  expect(screen.stage.frame.outcome).not.toBeNull();
});

test("the rival's Duel shows its stake, and its last round though the frame has moved on", async () => {
  const party = descentFrame();
  const { view, actions } = duel('naive').frame();
  if (view.scene !== 'duel') throw new Error('A Duel starts as one.');
  const wager = { mode: 'descent', stake: 40, prize: 'healing-draught' } as const;
  const screen = show({ ...party, actions, view: { ...party.view, ...view, ...wager } });
  expect(await screen.text()).toContain('stake 40 gold · prize Healing Draught');
  expect(await screen.text()).not.toContain(' bot');

  screen.stage.advance({
    ...party,
    step: 6,
    view: { ...party.view, scene: 'camp' },
    events: [
      { type: 'move', unit: 'a', move: 'attack', value: 60, dice: [{ sides: 20, value: 20 }] },
      { type: 'damage', source: 'a', target: 'b', amount: 60, hp: -10, cause: 'attack' },
      { type: 'battle-ended', result: 'won' },
      { type: 'duel-settled', result: 'won' },
    ],
  });
  expect(await screen.text()).toMatch(/50→-10[^]*25→19[^]*V I C T O R Y/);
});
