import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { Dice } from './dice';

/** Letter case and surrounding spaces make no difference to a seed. */
export function normalizeSeed(seed: string): string {
  return seed.trim().toLowerCase().normalize('NFC');
}

/** Four well-mixed 32-bit words, because generators started from similar states correlate. */
function hashText(text: string): number[] {
  return [0x811c9dc5, 0x9e3779b9, 0x7f4a7c15, 0x2545f491].map((start) => {
    let hash = start;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash ^ text.length, 0xc2b2ae35);
    return hash ^ (hash >>> 16);
  });
}

/** One stream of random numbers. Rolling on one stream never disturbs another. */
export class Random extends Dice {
  private readonly generator: RandomGenerator;

  /** Carries on from a stored `state()`. */
  constructor(state: readonly number[]) {
    super();
    this.generator = xoroshiro128plusFromState(state);
  }

  /** The stream that a seed gives for one purpose, such as `combat` or `floor:3`. */
  static stream(seed: string, purpose: string): Random {
    return new Random(hashText(`${purpose}\n${normalizeSeed(seed)}`));
  }

  state(): number[] {
    return [...this.generator.getState()];
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }
}
