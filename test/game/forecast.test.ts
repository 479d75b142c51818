import { describe, expect, it } from 'vitest';
import { entityOf } from '../../src/components/world';
import { strike } from '../../src/content/shorthand';
import type { Action } from '../../src/core/actions';
import type { GameEvent } from '../../src/core/events';
import { keysOf, sum } from '../../src/core/lists';
import { startGame } from '../../src/game/game';
import type { BattleView } from '../../src/game/views';
import { planMove } from '../../src/systems/battle/intents';
import { choicesOf, goldenGames } from '../golden/games';
import { cast, SKIP, stage } from '../support/campaign';
import { BRUTE, DESCENT_KINDS, kindNamed, STALKER } from '../support/content';
import { arena, attack, defend, use } from '../support/descent';
import { everyRoll } from '../support/dice';
import { CLASSIC_RULES } from '../support/rules';
import { damageTo, only, type Table } from '../support/table';

const falls = (events: GameEvent[], id: string) =>
  only(events, 'fell').some(({ unit }) => unit === id);

/** Plays an action and the rest of its round under every fall of the dice. */
function expectExact(table: Table<BattleView>, action: Action) {
  const rounds = everyRoll(() => {
    const copy = table.fork();
    const events = copy.play(action);
    const wizardIsNext = table.view.phase === 'hero' && copy.view.phase === 'wizard';
    return wizardIsNext ? [...events, ...copy.play(SKIP)] : events;
  });
  const foreseen = table.game.odds().forecast(action);
  expect(foreseen).not.toEqual([]);
  for (const { unit, fallChance, damage, mean } of foreseen) {
    const fallen = rounds.filter((events) => falls(events, unit));
    expect(fallChance).toBeCloseTo(fallen.length / rounds.length);
    const losses = rounds.map((events) => damageTo(events, unit));
    expect(damage).toEqual({ min: Math.min(...losses), max: Math.max(...losses) });
    expect(mean).toBeCloseTo(sum(losses) / losses.length);
  }
}

describe('a forecast is exact', () => {
  it('when the attack may kill, or stagger', () => {
    expectExact(arena([STALKER, BRUTE]).setHp('m2', 12).setHp('hero', 5), attack('m2'));
    const moves = [strike('hits', 'hero')];
    const shaky = kindNamed('shaky', { moves, staggerPercent: 8 });
    expectExact(arena([shaky]), attack());
  });

  it.each(keysOf(CLASSIC_RULES.marks))(
    'for each spell and swap that meets a mark of %s',
    (element) => {
      for (const [first, second] of [
        ['fire', 'ice'],
        ['necrotic', 'radiant'],
      ] as const) {
        const table = arena([BRUTE, STALKER], { wizards: [first, second] });
        table.set('m1', 'Mark', { element }).toWizard();
        expectExact(table, cast(first, 2));
        expectExact(table, { type: 'swap', wizard: second });
      }
    },
  );

  it('for a rest, which may heal enough to outlast the blow', () => {
    const table = arena([BRUTE]).setHp('hero', 4).set('hero', 'Stamina', { current: 0 });
    expect(table.game.odds().forecast(attack())[0].fallChance).toBeLessThan(1);
    expectExact(table, attack());
  });

  it('for a spell that chills', () => {
    expectExact(arena([BRUTE], { wizards: ['ice'] }).toWizard(), cast('ice', 2));
  });

  it.each(
    Object.keys(CLASSIC_RULES.items).filter((id) => CLASSIC_RULES.items[id].usable !== 'map'),
  )('for a %s', (item) => {
    const table = arena([STALKER, BRUTE], { items: { [item]: 1 } }).setHp('hero', 10);
    const target = { monster: 'm1', ally: 'hero', none: undefined }[
      CLASSIC_RULES.items[item].target ?? 'none'
    ];
    expectExact(table, use(item, target));
  });

  it.each(Object.keys(CLASSIC_RULES.relics).filter((id) => CLASSIC_RULES.relics[id].triggers))(
    'with the %s',
    (relic) => {
      const table = arena([BRUTE, STALKER], { relics: [relic], wizards: ['fire', 'ice'] });
      expectExact(table, attack());
      expectExact(table, defend());
      expectExact(table.toWizard(), { type: 'swap', wizard: 'ice' });
    },
  );

  it.each(Object.keys(DESCENT_KINDS).filter((id) => DESCENT_KINDS[id].triggers))(
    'about the way that a %s answers',
    (kind) => {
      const { triggers } = DESCENT_KINDS[kind];
      const testy = kindNamed(`testy-${kind}`, {
        moves: [strike('hits', 'hero')],
        // What is summoned rolls dice of its own, which cannot be listed.
        triggers: triggers?.filter(({ effects }) => effects.every((it) => it.do !== 'summon')),
      });
      const table = arena([testy, testy]).setHp('m1', 8);
      expectExact(table, attack());
      expectExact(table.toWizard(), cast('fire', 2));
    },
  );

  it('in the Campaign, once the weakness is known', () => {
    const table = stage({ wizards: { ice: 2 }, monsters: [2, 1] });
    table.play({ type: 'check-vulnerability', wizard: 'ice', target: 'm1' }, 1, 1);
    for (const id of ['m1', 'm2']) table.set(id, 'Monster', { blow: { min: 2, max: 2 } });
    expectExact(table.setHp('m1', 8), cast('ice', 2));
  });
});

it('a real run never loses more in a round than was forecast for its last action', () => {
  const { setup, ...golden } = goldenGames('descent').find(
    ({ name }) => name === 'descent-expert-1',
  );
  const game = startGame(setup, CLASSIC_RULES);
  let checked = 0;
  for (const choice of choicesOf(golden)) {
    const [frame, odds] = [game.frame(), game.odds()];
    const [view, action] = [frame.view, frame.actions[choice]];
    game.submit(action);
    if (view.scene !== 'battle' || view.phase !== 'wizard') continue;
    if (view.monsters.some(({ resistance }) => resistance === null)) continue;
    for (const { unit, damage } of odds.forecast(action)) {
      const note = `${unit} after ${JSON.stringify(action)} at step ${frame.step}`;
      expect(damageTo(game.frame().events, unit), note).toBeLessThanOrEqual(damage.max);
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThan(10);
});

it('counts what a parry sets off: the buckler slays the hellhound, which bursts', () => {
  const table = arena(['hellhound', BRUTE], { depth: 8, relics: ['spiked-buckler'] });
  table.setHp('m1', 3).set('hero', 'Attributes', { agility: 10 });
  table.edit((world) => planMove(world, entityOf(world, 'm1')));
  const [hero] = table.game.odds().forecast(defend());
  expect(hero.damage.max).toBe(13);
  expectExact(table, defend());
});
