import type { FloorPlan } from '../schema/dungeon';

type Branches = NonNullable<FloorPlan['fork']>['branches'];

/* No branch has everything: a rest, a relic, a wizard and a merchant are each found in place of another. */

const OPENING: Branches = [{ sites: ['altar', 'campfire', 'tale'] }];
const EARLY: Branches = [
  { sites: ['campfire', 'rival'], captive: true },
  { sites: ['campfire', 'tale'], vault: true },
  { sites: ['merchant', 'tale'], captive: true },
];
const ARRIVAL: Branches = [
  { sites: ['merchant', 'tale'] },
  { sites: ['tale', 'rival'], captive: true },
  { sites: ['tale'], vault: true },
];
const MIDWAY: Branches = [
  { sites: ['campfire', 'merchant'] },
  { sites: ['rival'], vault: true },
  { sites: ['altar', 'tale'] },
];
/** A finished build has no use for another draft, so only a relic draws it into a fight. */
const DEEP: Branches = [
  { sites: ['altar', 'merchant'] },
  { sites: ['altar', 'tale'], captive: true },
  { sites: ['tale', 'rival'], vault: true },
];
const LAIR: Branches = [
  { sites: ['campfire', 'tale'] },
  { sites: ['campfire', 'rival'], captive: true },
  { sites: ['merchant'], vault: true },
];
const THRONE: Branches = [{ sites: ['altar', 'campfire', 'merchant'] }];

function floor(
  act: number,
  branches: Branches,
  packs: number[],
  hp: number,
  [min, max]: [number, number],
  armour: number,
  keepers: Pick<FloorPlan, 'sentries' | 'captain' | 'obelisks'> = {},
): FloorPlan {
  const [fork, blow] = [
    { act, branches },
    { min, max },
  ];
  return { themes: [], sites: [], fork, packs, hp, blow, armour, ...keepers };
}

/**
 * Three acts of three floors, each with a boss at its end, and then the last boss. Sentries hold the other
 * stairs, or a party with all that it wants could cross those floors with nothing at stake. Obelisks
 * give such a party a reason to leave the shortest way.
 */
// prettier-ignore
export const FLOORS: FloorPlan[] = [
  floor(1, OPENING, [2, 2],       32, [8, 10], 2, { sentries: 2 }),
  floor(1, EARLY,   [2, 2],       35, [9, 11], 2, { sentries: 2, captain: true }),
  floor(1, LAIR,    [3, 2, 3, 2], 40, [15, 17], 2),
  floor(2, ARRIVAL, [3, 3, 2],    53, [14, 16], 2, { sentries: 3 }),
  floor(2, MIDWAY,  [3, 3, 2, 2], 58, [16, 19], 3, { sentries: 3, captain: true }),
  floor(2, LAIR,    [3, 3, 2],    58, [21, 24], 3, { obelisks: true }),
  floor(3, DEEP,    [3, 3, 3],    74, [24, 28], 3, { sentries: 3 }),
  floor(3, MIDWAY,  [3, 3, 3],    70, [20, 23], 3, { sentries: 3, captain: true, obelisks: true }),
  floor(3, LAIR,    [3, 3, 3],    86, [26, 30], 3, { obelisks: true }),
  floor(4, THRONE,  [3, 3, 3],    98, [25, 29], 3, { obelisks: true }),
];
