import { type Rect, clamp, columns, rows } from '../../widgets';
import type { Size } from './camera';

/** Room for a name of 24 columns between the borders. */
export const SIDE_WIDTH = 26;
const WIDEST_SIDE = 40;
const LOG_HEIGHT = 5;
const PACK_HEIGHT = 6;
const SIGHT_HEIGHT = 12;
const ALMANAC = { width: 66, height: 11 };
const NARROWEST_LOG = 44;

/** A side panel keeps a margin inside its border only when it has columns to spare. */
export const marginOf = ({ width }: Rect): number => (width >= SIDE_WIDTH + 4 ? 1 : 0);

export interface MapLayout {
  header: Rect;
  map: Rect;
  party: Rect;
  sight: Rect;
  /** Only a tall terminal has room for it. */
  pack: Rect | null;
  log: Rect;
  /** Only a terminal that is both wide and tall has room for it. */
  almanac: Rect | null;
}

/** The map grows until the whole floor shows. Then the side takes its share, and the log the rest. */
export function layOut(
  area: Rect,
  floor: Size,
  partyHeight: number,
  leastLog = LOG_HEIGHT,
): MapLayout {
  const [header, body] = rows(area, [1, '*']);
  const mapHeight = Math.min(floor.height + 2, body.height - leastLog);
  const scale = area.width - SIDE_WIDTH >= 2 * floor.width + 2 ? 2 : 1;
  const sideWidth = clamp(area.width - scale * floor.width - 2, SIDE_WIDTH, WIDEST_SIDE);
  if (body.height < floor.height + 2 + LOG_HEIGHT) {
    const [top, log] = rows(body, [mapHeight, '*']);
    const [map, side] = columns(top, ['*', sideWidth]);
    const [party, sight] = rows(side, [partyHeight, '*']);
    return { header, map, party, sight, pack: null, log, almanac: null };
  }
  const [main, side] = columns(body, ['*', sideWidth]);
  const [map, below] = rows(main, [mapHeight, '*']);
  const roomy = below.width >= ALMANAC.width + NARROWEST_LOG && below.height >= ALMANAC.height;
  const almanacWidth = roomy ? Math.max(ALMANAC.width, below.width >> 1) : 0;
  const [log, almanac] = columns(below, ['*', almanacWidth]);
  const sightHeight = Math.max(SIGHT_HEIGHT, floor.height + 2 - partyHeight);
  const roomForPack = side.height - partyHeight - sightHeight >= PACK_HEIGHT;
  const [party, sight, pack] = rows(side, [
    partyHeight,
    roomForPack ? sightHeight : side.height,
    '*',
  ]);
  return {
    header,
    map,
    party,
    sight,
    pack: roomForPack ? pack : null,
    log,
    almanac: roomy ? almanac : null,
  };
}
