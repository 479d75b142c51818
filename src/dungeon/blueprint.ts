import type { Cell } from '../core/terrain';
import type { Point } from '../core/grid';
import { isWalkable } from './cells';

export const WIDTH = 64;
export const HEIGHT = 22;

/** The row that a symmetric floor is mirrored about. */
export const AXIS = 10;

/** A cell's place in reading order. Adding one of the steps below moves to a neighbour. */
export type Spot = number;

export const SIDES: readonly number[] = [-WIDTH, 1, WIDTH, -1];
export const AROUND: readonly number[] = [...SIDES, -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1];

export function spotAt(x: number, y: number): Spot {
  return y * WIDTH + x;
}

export function pointOf(spot: Spot): Point {
  return { x: spot % WIDTH, y: Math.floor(spot / WIDTH) };
}

/** A step at right angles to one of `SIDES`. */
export function across(step: number): number {
  return Math.abs(step) === 1 ? WIDTH : 1;
}

/** A floor while it is being made. It starts as solid rock. */
export class Blueprint {
  private readonly codes = new Uint8Array(WIDTH * HEIGHT).fill('#'.charCodeAt(0));

  /** While `mirrored`, whatever is drawn on one side of the axis appears on the other too. */
  constructor(public mirrored: boolean) {}

  /** Whether a cell may be changed, which the border may not. */
  isInside(spot: Spot): boolean {
    const x = spot % WIDTH;
    const bottom = this.mirrored ? 2 * AXIS : HEIGHT - 1;
    return x > 0 && x < WIDTH - 1 && spot > WIDTH && spot < bottom * WIDTH;
  }

  is(spot: Spot, cell: Cell): boolean {
    return this.codes[spot] === cell.charCodeAt(0);
  }

  isWalkable(spot: Spot): boolean {
    return isWalkable(this.codes[spot] ?? 0);
  }

  /** Walkable all round, so that whatever stands here is in nobody's way. */
  isOpenSpace(spot: Spot): boolean {
    return this.isWalkable(spot) && AROUND.every((step) => this.isWalkable(spot + step));
  }

  /** Rock all round, so that digging here breaks into nothing. */
  isDeepRock(spot: Spot): boolean {
    return (
      this.isInside(spot) && this.is(spot, '#') && AROUND.every((step) => this.is(spot + step, '#'))
    );
  }

  /** Whether there is rock one step of `side` away, in both directions. */
  isFlanked(spot: Spot, side: number): boolean {
    return this.is(spot - side, '#') && this.is(spot + side, '#');
  }

  set(spot: Spot, cell: Cell): void {
    this.codes[spot] = cell.charCodeAt(0);
    if (!this.mirrored) return;
    const { x, y } = pointOf(spot);
    this.codes[spotAt(x, 2 * AXIS - y)] = cell.charCodeAt(0);
  }

  /** Makes a change, and takes it back unless it returns true. */
  attempt(change: () => boolean): boolean {
    const before = this.codes.slice();
    const kept = change();
    if (!kept) this.codes.set(before);
    return kept;
  }

  walkableSpots(): Spot[] {
    const spots: Spot[] = [];
    for (let spot = WIDTH; spot < WIDTH * (HEIGHT - 1); spot++) {
      if (this.isWalkable(spot)) spots.push(spot);
    }
    return spots;
  }

  /** How many steps each cell is from `from`, or -1 if it cannot be reached. */
  stepsFrom(from: Spot, moves: readonly number[], blocked: readonly Spot[] = []): Int16Array {
    const steps = new Int16Array(WIDTH * HEIGHT).fill(-1);
    for (const spot of [from, ...blocked]) steps[spot] = 0;
    const queue = [from];
    for (const spot of queue) {
      for (const move of moves) {
        if (steps[spot + move] !== -1 || !this.isWalkable(spot + move)) continue;
        steps[spot + move] = (steps[spot] ?? 0) + 1;
        queue.push(spot + move);
      }
    }
    for (const spot of blocked) steps[spot] = -1;
    return steps;
  }

  rows(): string[] {
    return Array.from({ length: HEIGHT }, (_, y) =>
      String.fromCharCode(...this.codes.subarray(y * WIDTH, (y + 1) * WIDTH)),
    );
  }
}
