import { expect, it } from 'vitest';
import { snapshotOf } from '../../src/components/world/stored';
import { Random } from '../../src/core/random';
import { NEUTRAL, sampled } from '../../src/game/fork/belief';
import { fork } from '../../src/game/fork/fork';
import { act, playOutRound, Trial } from '../../src/game/fork/trial';
import { queueMonsters } from '../../src/systems/battle/monster-turns';
import { openGame } from '../golden/door';
import { choicesOf, goldenGames } from '../golden/games';
import { BRUTE } from '../support/content';
import { arena, attack, defend } from '../support/descent';

it('plays a battle as the game does, given the truth and the same dice', () => {
  const golden = goldenGames('descent').find(({ name }) => name === 'descent-expert-1');
  const game = openGame(golden.setup);
  let [simulation, compared] = [undefined, 0];
  for (const choice of choicesOf(golden)) {
    const { view, actions } = game.frame();
    const { Dice, Lore } = game.snapshot().entities.run;
    const known = view.scene === 'battle' && view.monsters.every((it) => Lore.families[it.family]);
    simulation = known
      ? (simulation ?? fork(game.belief(), NEUTRAL, new Random(Dice.combat)))
      : undefined;
    game.submit(actions[choice]);
    if (!simulation) continue;
    expect(simulation.actions()).toEqual(actions.filter(({ type }) => type !== 'abandon'));
    const events = simulation.step(actions[choice]);
    expect(events).toEqual(game.frame().events.slice(0, events.length));
    compared += events.length;
  }
  expect(compared).toBeGreaterThan(500);
});

it('leaves the game as it was, and has no actions once its battle is over', () => {
  const { game } = arena([BRUTE]).setHp('m1', 1);
  const before = game.snapshot();
  const simulation = fork(game.belief(), NEUTRAL, Random.stream('fork', 'dice'));
  expect(simulation.step(attack()).at(-1)).toEqual({ type: 'battle-ended', result: 'won' });
  expect(simulation.actions()).toEqual([]);
  expect(game.snapshot()).toEqual(before);
});

it('samples only the weaknesses that could be true', () => {
  const guess = sampled(Random.stream('fork', 'guess'));
  const guesses = Array.from({ length: 60 }, () =>
    guess.weakness({ vulnerability: null, resistance: 'ice' }),
  );
  expect(new Set(guesses.map(({ resistance }) => resistance))).toEqual(new Set(['ice']));
  expect(new Set(guesses.map(({ vulnerability }) => vulnerability))).toEqual(
    new Set(['fire', 'necrotic', 'radiant']),
  );
});

it('takes back all that a trial did: deaths, summons, blocks and links', () => {
  const table = arena(['splitting-slime', BRUTE], { wizards: ['fire', 'ice'] }).setHp('m1', 1);
  const trial = new Trial(table.game.belief());
  const before = snapshotOf(trial.world);
  for (const action of [attack(), defend('m2'), { type: 'swap', wizard: 'ice' }]) {
    const play = (world) => {
      act(world, action);
      queueMonsters(world);
      playOutRound(world);
    };
    for (const { value } of trial.each(play, () => snapshotOf(trial.world)))
      expect(value).not.toEqual(before);
    expect(snapshotOf(trial.world)).toEqual(before);
  }
});
