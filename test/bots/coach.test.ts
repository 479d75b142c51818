import { describe, expect, it } from 'vitest';
import { winChance } from '../../src/bots/master/chance';
import { makeBot, makeCoach } from '../../src/bots/registry';
import { restoreGame } from '../../src/game/game';
import type { Game } from '../../src/game/types';
import { SKIP } from '../support/campaign';
import { BRUTE, POST } from '../support/content';
import { arena, floor, pack, use } from '../support/descent';
import { erraticGame } from '../support/games';
import { VARIANTS, type Variant } from '../support/rules';
import { withOtherSecrets } from '../support/secrets';
import { scaled } from '../support/stress';
import { duel } from '../support/table';
import { travel, watched } from '../support/watch';

const advise = (game: Game) => makeCoach(game.setup.mode).advise(game);
const judge = (game: Game, action: object) => makeCoach(game.setup.mode).judge(game, action);

/** The first few positions of each kind in the opening of a game. */
function* positionsOf(variant: Variant) {
  const counts = new Map<string, number>();
  for (const { game, after } of erraticGame(variant, 'coached', 20)) {
    if (after.outcome || after.step > scaled(variant === 'duel' ? 2 : 30)) return;
    const kind = `${after.view.scene} ${after.view.phase} ${after.seat}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    if (counts.get(kind) <= scaled(1)) yield game;
  }
}

describe('advice', () => {
  it.each(VARIANTS)('in a %s is legal, best first, and owes nothing to a secret', (variant) => {
    let positions = 0;
    for (const game of positionsOf(variant)) {
      const [before, { actions }] = [game.snapshot(), game.frame()];
      const advice = advise(game);
      const chances = advice.map((it) => it.winChance);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(chances[0]).toBeLessThanOrEqual(1);
      expect(chances.at(-1)).toBeGreaterThanOrEqual(0);
      for (const { action } of advice) expect(actions).toContainEqual(action);
      expect(game.snapshot()).toEqual(before);

      for (const twin of [withOtherSecrets(before), game.reimagine('another seed')])
        expect(advise(restoreGame(twin, game.ruleset))).toEqual(advice);
      positions += 1;
    }
    expect(positions).toBeGreaterThan(1);
  });

  it('is empty once the run is over', () => {
    const table = floor(['@']);
    table.play({ type: 'abandon' });
    expect(advise(table.game)).toEqual([]);
  });

  it("does not depend on the move that a Duel's first hero has sealed", () => {
    const [attacked, defended] = (['attack', 'defend'] as const).map((type) => {
      const table = duel();
      table.play({ type });
      return advise(table.game);
    });
    expect(attacked).toEqual(defended);
  });

  it("gives a Duel's second hero that hero's own chance", () => {
    const table = duel().setHp('a', 2);
    expect(advise(table.game)[0].winChance).toBeLessThan(0.2);
    table.play({ type: 'defend' });
    expect(advise(table.game)[0].winChance).toBeGreaterThan(0.8);
  });
});

describe('a judgement', () => {
  it('finds the kill that saves the hero, against a monster that it has never met', () => {
    const table = arena([BRUTE], { heroClass: 'knight' }).setHp('hero', 3).setHp('m1', 1);
    const { game } = table.toWizard();
    const { best, loss } = judge(game, SKIP);
    expect(best.type).toBe('cast');
    expect(loss).toBe(advise(game)[0].winChance);
    expect(loss).toBeGreaterThan(0.1);
  });

  it('calls neither of two like moves a mistake', () => {
    const table = arena([BRUTE, BRUTE], { heroClass: 'knight' }).setHp('m1', 1).setHp('m2', 1);
    const { game } = table.toWizard();
    const [{ action }] = advise(game);
    expect(action).toHaveProperty('target');
    expect(['m1', 'm2'].map((target) => judge(game, { ...action, target }).loss)).toEqual([0, 0]);
  });

  it('counts an item that is drunk for nothing on the map', () => {
    const items = { 'healing-draught': 1 };
    const table = floor(['@..>'], { heroClass: 'knight', items, mapped: true });
    const { game } = table.set('hero', 'Health', { current: 59, max: 60 });
    expect(judge(game, use('healing-draught', 'hero')).loss).toBeGreaterThan(0);
  });

  it('counts leaving a fire badly hurt, though the fire is still there', () => {
    const table = watched(['@C....P'], {
      depth: 3,
      level: 5,
      legend: { P: pack({ rank: 'boss' }) },
    });
    table.setHp('hero', 40).play(travel('C'));
    const { best, loss } = judge(table.game, { type: 'leave' });
    expect([best, loss > 0]).toEqual([{ type: 'camp-rest' }, true]);
  });

  it('puts the whole chance down to giving up', () => {
    const { game } = floor(['@..>'], { heroClass: 'knight', mapped: true });
    expect(judge(game, { type: 'abandon' }).loss).toBeCloseTo(advise(game)[0].winChance);
  });
});

it('gives a lesser chance for less health, and on a higher rung', () => {
  const table = arena([POST], { heroClass: 'knight' });
  const whole = winChance(table.game.position());
  expect(winChance(table.fork().setHp('hero', 20).game.position())).toBeLessThan(whole);

  // Only the watched dungeon has a ladder, so only its model has learned what a rung costs.
  for (const depth of [1, 5, 10]) {
    const position = watched(['@....>'], { depth }).game.position();
    expect(winChance({ ...position, difficulty: 15 })).toBeLessThan(winChance(position));
  }
});

it('has master take the best of its advice, without what it is barred from', () => {
  const { game } = duel().setHp('b', 1).set('b', 'Stamina', { current: 0 }).setHp('a', 1);
  expect(makeBot('duel', 'master', { seed: 'oak' })(game)).toEqual({ type: 'attack' });

  const items = { 'healing-draught': 1 };
  const dying = arena([BRUTE], { heroClass: 'knight', items }).setHp('hero', 3).toWizard().game;
  const [free, barred] = [null, 'item' as const].map((without) =>
    makeBot('descent', 'master', { seed: 'oak', without })(dying),
  );
  expect(free).toEqual(use('healing-draught', 'hero'));
  expect(barred.type).not.toBe('use');
});
