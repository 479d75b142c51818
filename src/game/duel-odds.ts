import { D20, REST_DICE } from '../content/heroes';
import { outcomesOf } from '../core/dice';
import type { Move } from '../core/events';
import type { DuelSeat } from '../core/modes';
import { moveValue, staminaCost, unblocked } from '../systems/formulas';
import { shareOf, summarize, type Spread } from './spread';
import type { DuellistView, DuelScene } from './views';

type Choice = 'attack' | 'defend';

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
export type DuelOdds = Record<Choice, Record<Choice, Exchange>>;

function realMove(hero: DuellistView, choice: Choice): Move {
  return hero.stamina >= staminaCost(choice, []) ? choice : 'rest';
}

function valuesOf(hero: DuellistView, choice: Choice): number[] {
  const attribute = choice === 'attack' ? hero.strength : hero.agility;
  return outcomesOf(D20).map((face) => moveValue(choice, attribute, face, []));
}

/** The chance that a rest heals no more than this: that is, that none of its dice shows more. */
function chanceToHealAtMost(health: number): number {
  return REST_DICE.reduce<number>(
    (chance, sides) => (chance * Math.min(Math.max(health, 0), sides)) / sides,
    1,
  );
}

function strike(source: DuellistView, move: Move, target: DuellistView, answer: Move): Strike {
  if (move !== 'attack') return { ...summarize([0]), dodgeChance: 0, knockoutChance: 0 };
  const blocks = answer === 'defend' ? valuesOf(target, 'defend') : [0];
  const hits = valuesOf(source, 'attack').flatMap((attack) =>
    blocks.map((block) => unblocked(attack, block)),
  );
  const knockoutChance =
    answer === 'rest'
      ? summarize(hits.map((hit) => chanceToHealAtMost(hit - target.health))).mean
      : shareOf(hits, (hit) => hit >= target.health);
  return { ...summarize(hits), dodgeChance: shareOf(hits, (hit) => hit === 0), knockoutChance };
}

export function duelOdds({ heroes: [a, b] }: DuelScene, seat: DuelSeat): DuelOdds {
  const [self, other] = seat === 'a' ? [a, b] : [b, a];
  const exchange = (choice: Choice, reply: Choice): Exchange => {
    const own = realMove(self, choice);
    const foe = realMove(other, reply);
    return { own, foe, dealt: strike(self, own, other, foe), taken: strike(other, foe, self, own) };
  };
  return {
    attack: { attack: exchange('attack', 'attack'), defend: exchange('attack', 'defend') },
    defend: { attack: exchange('defend', 'attack'), defend: exchange('defend', 'defend') },
  };
}
