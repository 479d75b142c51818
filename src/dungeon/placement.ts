import { terrainOf } from '../core/terrain';
import { cellAt, distance, type Rows } from '../core/grid';
import { best } from '../core/lists';
import type { Random } from '../core/random';
import { AROUND, type Blueprint, pointOf, SIDES, type Spot, WIDTH } from './blueprint';
import { isCorridor } from './paths';
import type { Lair } from './rooms';
import { SIGHT_RADIUS } from './sight';

const LEAST_STEPS_TO_STAIRS = 30;
const SITE_CLEARANCE = 4;
const SPECIAL_GROUND_PERCENT = 60;
const SHORT_CUTS_TRIED = 6;

/** More samples spread things more evenly, and fewer make floors less alike. */
const SAMPLES = 6;

export interface Ends {
  start: Spot;
  stairs: Spot;
}

function apart(a: Spot, b: Spot): number {
  return distance(pointOf(a), pointOf(b));
}

/** A start and stairs in open space at opposite ends of the floor, if it is long enough. */
export function chooseEnds(blueprint: Blueprint, random: Random, lair: Lair | null): Ends | null {
  const open = blueprint.walkableSpots().filter((spot) => blueprint.isOpenSpace(spot));
  const farthestFrom = (from: Spot): { spot: Spot; steps: number } => {
    const steps = blueprint.stepsFrom(from, AROUND);
    const spot = open.reduce((a, b) => ((steps[b] ?? 0) > (steps[a] ?? 0) ? b : a));
    return { spot, steps: steps[spot] ?? 0 };
  };
  const stairs = lair?.centre ?? farthestFrom(random.pick(open)).spot;
  const start = farthestFrom(stairs);
  return start.steps >= LEAST_STEPS_TO_STAIRS ? { start: start.spot, stairs } : null;
}

/** Hands out the cells of a finished floor, each only once. A list comes up short if it is full. */
export class Placer {
  private readonly taken: Spot[];
  /** What a party must be able to walk round: the stairs, sites and traps. */
  private readonly obstacles: Spot[];
  private readonly roomy: Spot[];
  private readonly open: Spot[];

  constructor(
    private readonly blueprint: Blueprint,
    private readonly random: Random,
    private readonly rows: Rows,
    private readonly ends: Ends,
    /** Where things may go: the floor without its lair, vault and nooks. */
    private readonly ground: readonly Spot[],
  ) {
    this.taken = [ends.start, ends.stairs];
    this.obstacles = [ends.stairs];
    this.roomy = ground.filter((spot) => !isCorridor(rows, pointOf(spot)));
    this.open = this.roomy.filter((spot) => blueprint.isOpenSpace(spot));
  }

  sites(count: number): Spot[] {
    return this.several(count, () => this.obstruct(SITE_CLEARANCE));
  }

  packs(count: number, sites: readonly Spot[]): Spot[] {
    const allowed = this.roomy.filter(
      (spot) =>
        apart(spot, this.ends.start) > SIGHT_RADIUS &&
        sites.every((site) => apart(spot, site) >= SITE_CLEARANCE),
    );
    const special = allowed.filter(
      (spot) => terrainOf(cellAt(this.rows, pointOf(spot))).ground !== 'stone',
    );
    const packs: Spot[] = [];
    return this.several(count, () => {
      const favoured = this.random.chance(SPECIAL_GROUND_PERCENT) ? special : allowed;
      const pack = this.take(favoured, 4, packs) ?? this.take(allowed, 2, packs);
      if (pack !== null) packs.push(pack);
      return pack;
    });
  }

  pickups(count: number): Spot[] {
    return this.several(count, () => this.take(this.roomy, 1));
  }

  /** A key is never in sight of its gate, so that a vault is something to come back to. */
  key(gate: Spot): Spot | null {
    const far = this.roomy.filter((spot) => apart(spot, gate) > SIGHT_RADIUS);
    return this.take(far, 1);
  }

  /** Every other trap bars a short cut, where there is one. The rest lie in the open. */
  traps(count: number): Spot[] {
    return this.several(
      count,
      (index) => (index % 2 === 0 ? this.barShortCut() : null) ?? this.obstruct(2),
    );
  }

  private barShortCut(): Spot | null {
    const { blueprint, rows } = this;
    const narrows = this.ground.filter(
      (spot) =>
        !blueprint.is(spot, '+') &&
        [1, WIDTH].some((side) => blueprint.isFlanked(spot, side)) &&
        isCorridor(rows, pointOf(spot)) &&
        this.taken.every((other) => apart(spot, other) > 1),
    );
    for (const spot of this.random.shuffled(narrows).slice(0, SHORT_CUTS_TRIED)) {
      const steps = blueprint.stepsFrom(this.ends.start, SIDES, [...this.obstacles, spot]);
      const ways = SIDES.map((step) => spot + step).filter((next) => blueprint.isWalkable(next));
      if (ways.length < 2 || ways.some((next) => steps[next] === -1)) continue;
      this.taken.push(spot);
      this.obstacles.push(spot);
      return spot;
    }
    return null;
  }

  /** Obstacles in open space that do not touch each other can always be walked round. */
  private obstruct(clearance: number): Spot | null {
    const spot = this.take(this.open, clearance);
    if (spot !== null) this.obstacles.push(spot);
    return spot;
  }

  /** Of a few free cells with `clearance` round them, takes the one farthest from `rivals`. */
  private take(choices: readonly Spot[], clearance: number, rivals = this.taken): Spot | null {
    const gap = (spot: Spot, others: readonly Spot[]): number =>
      Math.min(...others.map((other) => apart(spot, other)));
    const samples: Spot[] = [];
    for (let tries = 0; tries < choices.length && samples.length < SAMPLES; tries++) {
      const spot = this.random.pick(choices);
      if (gap(spot, this.taken) >= clearance) samples.push(spot);
    }
    const spot = best(samples, (sample) => gap(sample, rivals)) ?? null;
    if (spot !== null) this.taken.push(spot);
    return spot;
  }

  private several(count: number, place: (index: number) => Spot | null): Spot[] {
    const spots: Spot[] = [];
    while (spots.length < count) {
      const spot = place(spots.length);
      if (spot === null) break;
      spots.push(spot);
    }
    return spots;
  }
}
