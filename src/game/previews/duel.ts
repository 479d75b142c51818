import type { Entity } from '../../components/world';
import type { Move } from '../../core/events';
import { at } from '../../core/lists';
import type { DuelSeat } from '../../core/modes';
import { duelDamage, duellistOf } from '../../systems/duel/rounds';
import type { MadeMove } from '../../systems/measures';
import { duellists } from '../../systems/roster';
import { makeMove, type MoveName } from '../../systems/stamina';
import { expected, spreadOf, type Chance, type Spread } from '../fork/chances';
import type { Trial } from '../fork/trial';

/** What one hero's move does to the other. */
export interface Strike extends Spread {
  dodgeChance: number;
  /** That the round leaves the other at 0 health or less, with a rest's healing counted. */
  knockoutChance: number;
}

export interface Exchange {
  /** What each choice would really be. */
  own: Move;
  foe: Move;
  dealt: Strike;
  taken: Strike;
}

/** By one's own choice, then by the foe's. */
export type DuelOdds = Record<MoveName, Record<MoveName, Exchange>>;

/** Each way that a duellist's move can be rolled, with the health that they then have. */
type Rolls = Chance<MadeMove & { health: number }>[];

function rollsOf(trial: Trial, hero: Entity, choice: MoveName): Rolls {
  let made: MadeMove;
  return trial.each(
    (world) => void (made = makeMove(world, hero, choice)),
    () => ({ ...made, health: duellistOf(trial.world, hero).health }),
  );
}

/** The two moves are rolled apart, so any roll of one can meet any roll of the other. */
function strike(moves: Rolls, answers: Rolls): Strike {
  const attacks = moves.filter(({ value }) => value.move === 'attack');
  if (attacks.length === 0)
    return { damage: { min: 0, max: 0 }, mean: 0, dodgeChance: 0, knockoutChance: 0 };
  const hits = attacks.flatMap((move) =>
    answers.map(({ chance, value: answer }) => ({
      chance: move.chance * chance,
      value: { amount: duelDamage(move.value, answer), health: answer.health },
    })),
  );
  return {
    ...spreadOf(hits, ({ amount }) => amount),
    dodgeChance: expected(hits, ({ amount }) => amount === 0),
    knockoutChance: expected(hits, ({ amount, health }) => amount >= health),
  };
}

export function duelOdds(trial: Trial, seat: DuelSeat): DuelOdds {
  const [a, b] = duellists(trial.world);
  const byChoice = <Value>(valueOf: (choice: MoveName) => Value): Record<MoveName, Value> => ({
    attack: valueOf('attack'),
    defend: valueOf('defend'),
  });
  const own = byChoice((choice) => rollsOf(trial, seat === 'a' ? a : b, choice));
  const foe = byChoice((choice) => rollsOf(trial, seat === 'a' ? b : a, choice));
  return byChoice((choice) =>
    byChoice((reply) => ({
      own: at(own[choice], 0).value.move,
      foe: at(foe[reply], 0).value.move,
      dealt: strike(own[choice], foe[reply]),
      taken: strike(foe[reply], own[choice]),
    })),
  );
}
