import { Dice } from '../../src/core/dice';

type Roller = (min: number, max: number) => number | undefined;

let rigging: Roller | undefined;

/** Takes no `Reading` into account, so every face goes through the rules one by one. */
class RiggedDice extends Dice {
  constructor(private readonly fair: Dice) {
    super();
  }

  between(min: number, max: number) {
    return (min === max ? undefined : rigging?.(min, max)) ?? this.fair.between(min, max);
  }
}

/** The options of a game whose dice obey `withDice` and `everyRoll`, and are otherwise its own. */
export const RIGGABLE = { dice: (stream: Dice): Dice => new RiggedDice(stream) };

/** Runs `act` with every die answered by `roller`. A die that it leaves unanswered is rolled. */
function rigged<T>(roller: Roller, act: () => T): T {
  const outer = rigging;
  rigging = (min, max) => roller(min, max) ?? outer?.(min, max);
  try {
    return act();
  } finally {
    rigging = outer;
  }
}

/** The first dice that `act` rolls show these faces. Each must fit its die, and be used. */
export function withDice<T>(faces: readonly number[], act: () => T): T {
  const left = [...faces];
  const result = rigged((min, max) => {
    const face = left.shift();
    if (face !== undefined && (face < min || face > max)) {
      throw new RangeError(`A roll from ${min} to ${max} cannot show ${face}.`);
    }
    return face;
  }, act);
  if (left.length > 0) throw new RangeError(`Nobody rolled ${left.join(', ')}.`);
  return result;
}

/** What `act` returns for each way that its dice can fall. All must be equally likely. */
export function everyRoll<T>(act: () => T): T[] {
  const results: T[] = [];
  const dice: { face: number; min: number; max: number }[] = [];
  const odds = new Set<number>();
  do {
    let rolled = 0;
    results.push(rigged((min, max) => (dice[rolled++] ??= { face: min, min, max }).face, act));
    odds.add(dice.reduce((ways, { min, max }) => ways * (max - min + 1), 1));
    while (dice.length > 0 && ++dice[dice.length - 1].face > dice[dice.length - 1].max) dice.pop();
  } while (dice.length > 0);
  if (odds.size > 1) throw new Error('Which dice are rolled depends on how they fall.');
  return results;
}
