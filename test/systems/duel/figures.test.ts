import { describe, expect, it } from 'vitest';
import { entityOf } from '../../../src/components/world';
import { sum } from '../../../src/core/lists';
import { duellistOf } from '../../../src/systems/duel/rounds';
import { rollHero, type RolledHero } from '../../../src/systems/heroes';
import { makeMove } from '../../../src/systems/stamina';
import { everyRoll } from '../../support/dice';
import { CLASSIC_RULES } from '../../support/rules';
import { damageTo, duel, only, worldOf } from '../../support/table';

type Choice = 'attack' | 'defend';

/** How far ahead one round puts the first of two stock heroes, for each way that its dice fall. */
function leads(a: Choice, b: Choice) {
  return everyRoll(() => {
    const table = duel({ format: 'classic' });
    table.round(a, b);
    return table.view.heroes[0].health - table.view.heroes[1].health;
  });
}

/** Two rounds cost at most 12 stamina, so they are alike, and their leads simply add up. */
function classicOutcomes(a: Choice, b: Choice) {
  const round = leads(a, b);
  const totals = round.flatMap((first) => round.map((second) => first + second));
  const percent = (sign: number) =>
    (100 * totals.filter((lead) => Math.sign(lead) === sign).length) / totals.length;
  return { a: percent(1), b: percent(-1), draw: percent(0) };
}

describe('over every fall of the dice', () => {
  it('rolled heroes have 7896/960 strength and 7944/960 agility', () => {
    // A hero's dice come from the seed alone, so seeds are tried until every fall has come up.
    const byFall = new Map<string, RolledHero>();
    for (let seed = 0; seed < 20_000; seed++) {
      const hero = rollHero(CLASSIC_RULES, `${seed}`, 'a');
      byFall.set(hero.dice.map(({ value }) => value).join(), hero);
    }
    const heroes = [...byFall.values()];
    expect(heroes).toHaveLength(960);
    expect(sum(heroes.map((hero) => hero.strength))).toBe(7896);
    expect(sum(heroes.map((hero) => hero.agility))).toBe(7944);
  });

  it('a rest gives 3249/480 health and 3231/480 stamina', () => {
    const tired = duel().set('a', 'Stamina', { current: 0 });
    const rested = everyRoll(() => {
      const world = worldOf(tired.game);
      makeMove(world, entityOf(world, 'a'), 'attack');
      return duellistOf(world, entityOf(world, 'a'));
    });
    expect(rested).toHaveLength(480);
    expect(sum(rested.map((hero) => hero.health - 50))).toBe(3249);
    expect(sum(rested.map((hero) => hero.stamina))).toBe(3231);
  });

  it('agility 9 dodges strength 8 in 229 of 400, and takes 2.85', () => {
    const heroes = { a: { strength: 8, agility: 0 }, b: { strength: 0, agility: 9 } };
    const rounds = everyRoll(() => duel(heroes).round('attack', 'defend'));
    expect(rounds).toHaveLength(400);
    expect(only(rounds.flat(), 'dodged')).toHaveLength(229);
    expect(damageTo(rounds.flat(), 'b') / 400).toBe(2.85);
  });

  it('two attackers each win 48.33125% of classic Duels', () => {
    expect(classicOutcomes('attack', 'attack')).toEqual({ a: 48.33125, b: 48.33125, draw: 3.3375 });
  });

  it('an attacker wins 72.4375% of classic Duels against a defender, and loses none', () => {
    expect(classicOutcomes('attack', 'defend')).toEqual({ a: 72.4375, b: 0, draw: 27.5625 });
  });
});
