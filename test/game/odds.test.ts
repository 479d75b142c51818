import { describe, expect, it } from 'vitest';
import { guard, strike } from '../../src/content/shorthand';
import type { Action } from '../../src/core/actions';
import { sum } from '../../src/core/lists';
import type { BattleView } from '../../src/game/views';
import { cast, SKIP, stage } from '../support/campaign';
import { BRUTE, kindNamed, POST, STALKER } from '../support/content';
import { arena, attack, defend, use } from '../support/descent';
import { everyRoll } from '../support/dice';
import { damageTo, duel, only, type Table } from '../support/table';

const GUARD = kindNamed('guard', {
  moves: [guard('guards')],
  modifiers: [{ stat: 'attack-damage-taken', percent: -25 }],
});
const SPITTER = kindNamed('spitter', {
  moves: [
    strike('spits', 'both', 100, [{ do: 'status', to: 'target', status: 'poison', amount: 2 }]),
  ],
});

function spreadOf(amounts: number[]) {
  const damage = { min: Math.min(...amounts), max: Math.max(...amounts) };
  return { damage, mean: expect.closeTo(sum(amounts) / amounts.length) };
}

const shareOf = (flags: boolean[]) => expect.closeTo(flags.filter(Boolean).length / flags.length);

/** Plays an action under every fall of the dice, and expects its preview to have been exact. */
function expectExactPreview(table: Table<BattleView>, action: Action) {
  const outcomes = everyRoll(() => table.fork().play(action));
  const counted = 'target' in action ? ['m1'] : ['m1', 'm2'];
  expect(table.game.odds().preview(action)).toMatchObject({
    ...spreadOf(outcomes.map((events) => sum(counted.map((id) => damageTo(events, id))))),
    killChance: shareOf(outcomes.map((events) => only(events, 'slain').length > 0)),
  });
}

function expectExactRisks(table: Table<BattleView>, ...actions: Action[]) {
  const outcomes = everyRoll(() => {
    const copy = table.fork();
    return actions.flatMap((action) => copy.play(action));
  });
  const foreseen = table.game.odds().forecast(actions[0]);
  expect(foreseen).not.toEqual([]);
  for (const risk of foreseen) {
    const fell = outcomes.map((events) =>
      only(events, 'fell').some(({ unit }) => unit === risk.unit),
    );
    expect(risk.fallChance).toEqual(shareOf(fell));
    expect(risk).toMatchObject(spreadOf(outcomes.map((events) => damageTo(events, risk.unit))));
  }
}

describe('a preview is exact', () => {
  it('for a Campaign spell whose weakness is known, and is marked uncertain before', () => {
    const table = stage({ wizards: { ice: 2 }, monsters: [2, 1] });
    expect(table.game.odds().preview(cast('ice', 2))).toMatchObject({
      uncertain: true,
      damage: { max: 12 },
    });
    table.play({ type: 'check-vulnerability', wizard: 'ice', target: 'm1' }, 1, 1);
    for (const id of ['m1', 'm2']) table.set(id, 'Monster', { blow: { min: 1, max: 1 } });
    expect(table.game.odds().preview(cast('ice', 2))?.uncertain).toBe(false);
    expectExactPreview(table, cast('ice', 2));
  });

  it('for an attack on a guard, through armour, a shield, a ward and relics', () => {
    const table = arena([GUARD, POST], { armour: 3, relics: ['loaded-die'] }).setHp('m1', 6);
    expectExactPreview(table.set('m1', 'Statuses', { ward: 2, brittle: 1 }), attack());
  });

  it('for a spell on good ground that sets off a reaction', () => {
    const table = arena([POST, POST], { ground: 'grass' }).set('m1', 'Mark', {
      element: 'radiant',
    });
    const most = table.toWizard().game.odds().preview(cast('fire', 3))?.damage.max ?? 0;
    expectExactPreview(table.setHp('m1', most - 1), cast('fire', 3));
  });

  it('for a swap, an item, and a blow that the undying will survive', () => {
    const scene = () =>
      arena([POST, POST], { wizards: ['fire', 'ice'], items: { thunderstone: 1 } });
    const marked = scene().set('m1', 'Mark', { element: 'fire' }).toWizard();
    expectExactPreview(marked, { type: 'swap', wizard: 'ice' });
    expectExactPreview(scene().setHp('m1', 2), use('thunderstone', 'm1'));
    expectExactPreview(scene().setHp('m1', 2).set('m1', 'Statuses', { undying: 1 }), attack());
  });

  it('about a move that would become a rest', () => {
    const { game } = arena([BRUTE]).set('hero', 'Stamina', { current: 5 });
    expect([attack(), defend()].map((action) => game.odds().preview(action)?.becomesRest)).toEqual([
      true,
      false,
    ]);
  });
});

describe('a risk is exact', () => {
  it.each([1, 5])('for a level %i Campaign wizard, and for the one who would swap in', (level) => {
    const table = stage({ wizards: { fire: level, ice: 1 }, monsters: [2, 2] });
    expectExactRisks(table, SKIP);
    expectExactRisks(table, { type: 'swap', wizard: 'ice' });
  });

  it('against the boss, who picks a victim at random', () => {
    expectExactRisks(stage({ wizards: { fire: 1, ice: 2, radiant: 5 }, monsters: [10] }), SKIP);
  });

  it('behind a defence, with a ward and poison counted', () => {
    const table = arena([SPITTER, BRUTE]).set('hero', 'Statuses', { ward: 3 }).setHp('fire', 6);
    expectExactRisks(table, defend(), SKIP);
  });

  it('for a wizard who swaps in for one who is brittle', () => {
    const table = arena([STALKER], { wizards: ['fire', 'ice'] }).set('fire', 'Statuses', {
      brittle: 2,
    });
    expectExactRisks(table.toWizard(), { type: 'swap', wizard: 'ice' });
  });
});

it.each(['defend', 'attack'] as const)(
  "a Duel's odds are exact against a foe who would %s",
  (reply) => {
    const table = duel({ a: { strength: 8, agility: 2 } }).setHp('b', 12);
    const rounds = everyRoll(() => {
      const copy = table.fork();
      copy.play({ type: 'attack' });
      return {
        dealt: damageTo(copy.play({ type: reply }), 'b'),
        out: copy.view.heroes[1].health <= 0,
      };
    });
    expect(table.game.odds().duel('a').attack[reply].dealt).toMatchObject({
      ...spreadOf(rounds.map(({ dealt }) => dealt)),
      dodgeChance: shareOf(rounds.map(({ dealt }) => dealt === 0)),
      knockoutChance: shareOf(rounds.map(({ out }) => out)),
    });
  },
);
