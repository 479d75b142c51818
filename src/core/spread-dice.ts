import { Dice } from './dice';
import { at } from './lists';
import { Random } from './random';

/** Steps of these sizes never fall into a pattern with one another. The first is the golden ratio. */
const STRIDES = [1.25, 2, 3, 7, 11, 13, 17, 19, 23, 29, 31, 37].map((it, index) =>
  index === 0 ? Math.sqrt(it) - 0.5 : Math.sqrt(it),
);
const FINENESS = 2 ** 30;

/**
 * The dice of one sample among many. Each die is fair by itself, but over the samples of one seed
 * its faces are spread evenly, so a mean settles far sooner than it would with independent rolls.
 */
export class SpreadDice extends Dice {
  private readonly offsets: Random;
  private readonly spare: Random;
  private rolled = 0;

  constructor(
    seed: string,
    private readonly sample: number,
  ) {
    super();
    this.offsets = Random.stream(seed, 'spread');
    this.spare = Random.stream(seed, `spare:${sample}`);
  }

  between(min: number, max: number): number {
    if (this.rolled >= STRIDES.length) return this.spare.between(min, max);
    const offset = this.offsets.between(0, FINENESS - 1) / FINENESS;
    const share = (offset + (this.sample >> 1) * at(STRIDES, this.rolled++)) % 1;
    const above = Math.floor(share * (max - min + 1));
    // The samples come in pairs, of which one rolls as high as the other rolls low.
    return this.sample % 2 === 0 ? min + above : max - above;
  }
}
