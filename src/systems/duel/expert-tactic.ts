import type { MoveName } from '../stamina';
import { outlook } from './outlook';
import type { Tactic } from './situation';

/** How often the foe is expected simply to attack, rather than to think about it. */
const FOE_IMPULSE = 0.7;

/** Choices whose outlooks are about this close are both played, so that neither is a certainty. */
const CLOSE_CALL = 0.006;

const SECOND_GUESSES = 12;
const PRECISION = 10_000;

/** The chance of taking a choice that is better than the other by `advantage`. */
function inclination(advantage: number): number {
  return 1 / (1 + Math.exp(-advantage / CLOSE_CALL));
}

/**
 * Each round is a small game of guessing. The expert values its four outcomes, then lets both sides
 * answer each other's habits in turn, which settles on a mix that is hard to take advantage of.
 */
export const expertTactic: Tactic = (situation, dice) => {
  const row = (choice: MoveName): Record<MoveName, number> => ({
    attack: outlook(situation, choice, 'attack'),
    defend: outlook(situation, choice, 'defend'),
  });
  const [attack, defend] = [row('attack'), row('defend')];
  const myReply = (foeAttacks: number): number =>
    inclination(
      foeAttacks * (attack.attack - defend.attack) +
        (1 - foeAttacks) * (attack.defend - defend.defend),
    );
  const foeReply = (iAttack: number): number =>
    inclination(
      iAttack * (attack.defend - attack.attack) + (1 - iAttack) * (defend.defend - defend.attack),
    );

  let iAttack = 0.5;
  let foeAttacks = 0.5;
  for (let guess = 1; guess <= SECOND_GUESSES; guess++) {
    foeAttacks += (FOE_IMPULSE + (1 - FOE_IMPULSE) * foeReply(iAttack) - foeAttacks) / guess;
    iAttack += (myReply(foeAttacks) - iAttack) / guess;
  }
  return dice.between(1, PRECISION) <= myReply(foeAttacks) * PRECISION ? 'attack' : 'defend';
};
