import { Dice, outcomesOf, type Range, type Reading } from './dice';
import { at } from './lists';

interface Outcome {
  faces: number[];
  chance: number;
}

/** Says which outcomes of one roll are to be tried. Their chances add up to 1. `earlier` counts the rolls before it. */
export type Outcomes = (
  ranges: readonly Range[],
  reading: Reading | undefined,
  earlier: number,
) => Outcome[];

/** Every outcome that the rules can tell apart, and so exact odds. */
export const EXACT: Outcomes = (ranges, reading = String) => {
  let rolls: number[][] = [[]];
  for (const range of ranges)
    rolls = rolls.flatMap((faces) => outcomesOf(range).map((face) => [...faces, face]));
  const alike = new Map<string, { faces: number[]; ways: number }>();
  for (const faces of rolls) {
    const read = reading(faces);
    const known = alike.get(read);
    if (known) known.ways += 1;
    else alike.set(read, { faces, ways: 1 });
  }
  return Array.from(alike.values(), ({ faces, ways }) => ({ faces, chance: ways / rolls.length }));
};

/** So many outcomes, evenly spread over the first die that is rolled. Every other shows its middling face. */
export function evenly(count: number): Outcomes {
  const faceAt = ({ min, max }: Range, share: number): number =>
    min + Math.floor((max - min + 1) * share);
  return (ranges, _, earlier) => {
    const length = Math.min(earlier > 0 ? 1 : count, at(ranges, 0).max - at(ranges, 0).min + 1);
    return Array.from({ length }, (_, index) => ({
      faces: ranges.map((range, die) => faceAt(range, die === 0 ? (index + 0.5) / length : 0.5)),
      chance: 1 / length,
    }));
  };
}

/** The game's own turns have far fewer outcomes. A mod could roll die after die, and the walk never end. */
const MOST_WAYS = 2000;

/**
 * Dice that walk through the outcomes instead of rolling. Play the same thing again after each
 * `advance`: they turn like an odometer, so which dice are rolled may depend on how earlier ones fell.
 */
export class WalkingDice extends Dice {
  private readonly rolls: { outcomes: Outcome[]; tried: number }[] = [];
  private made = 0;

  constructor(private readonly outcomes: Outcomes) {
    super();
  }

  /** The chance of all that has been rolled since the last `advance`. */
  get weight(): number {
    return this.rolls.reduce((all, { outcomes, tried }) => all * at(outcomes, tried).chance, 1);
  }

  between(min: number, max: number): number {
    return at(this.together([{ min, max }]), 0);
  }

  override together(ranges: readonly Range[], reading?: Reading): number[] {
    const roll = (this.rolls[this.made++] ??= {
      outcomes: this.affordable(ranges, reading),
      tried: 0,
    });
    return at(roll.outcomes, roll.tried).faces;
  }

  /** Returns false when every outcome has been tried. */
  advance(): boolean {
    this.made = 0;
    for (let last = this.rolls.at(-1); last; last = this.rolls.at(-1)) {
      if (++last.tried < last.outcomes.length) return true;
      this.rolls.pop();
    }
    return false;
  }

  /** A roll that would make too many ways shows its middling face. */
  private affordable(ranges: readonly Range[], reading?: Reading): Outcome[] {
    const wanted = this.outcomes(ranges, reading, this.rolls.length);
    const ways = this.rolls.reduce((all, { outcomes }) => all * outcomes.length, wanted.length);
    return this.rolls.length > 0 && ways > MOST_WAYS ? evenly(1)(ranges, reading, 0) : wanted;
  }
}
