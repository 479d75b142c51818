import type { ThemeId } from '../content/themes';
import type { ThingKind } from '../core/events';
import type { Direction, Point } from '../core/grid';
import type { HeroStats } from '../core/modes';
import type { Tag } from './units';

export type PackState = 'asleep' | 'wandering' | 'hunting' | 'dazed' | 'guarding';
export type PackRank = 'common' | 'elite' | 'boss';

export interface Ware {
  kind: 'item' | 'relic';
  id: string;
  price: number;
  sold: boolean;
}

/** The Descent's floor, on the entity `floor`, and what stands on it. */
export interface MapComponents {
  Floor: { depth: number; theme: ThemeId; terrain: string[]; stairs: Point };
  /** The terrain as the party remembers it. */
  Memory: { rows: string[] };
  Position: Point;
  /** `what` is the id of an item or a trap, or a captive's element. `gold` is a pile's or a pack's. */
  Thing: { kind: ThingKind; what: string; gold: number };
  Seen: Tag;
  Pack: { monsters: string[]; rank: PackRank; state: PackState; heading: Direction; timer: number };
  /** Where a pack was, and what it was doing, when the party last saw it. */
  Sighting: Point & { state: PackState };
  /** Relics to choose from: kept by an altar or a pack, and on `run` while the player chooses. */
  Offer: { relics: string[] };
  Shop: { wares: Ware[] };
  Rival: HeroStats & { prize: string };
  /** The merchant, campfire or rival that the party is at. */
  Visited: Tag;
  /** The hero has taken the stairs. */
  Descending: Tag;
}
