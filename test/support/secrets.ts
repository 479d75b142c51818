import { distance, type Point } from '../../src/core/grid';
import { SIGHT_RADIUS } from '../../src/dungeon/sight';
import type { Snapshot } from '../../src/game/snapshot';

/** The same world as far as the player knows, with every secret in it changed. */
export function withOtherSecrets(snapshot: Snapshot) {
  const { entities } = structuredClone(snapshot);
  const { Dealt, Dice, Weaknesses = {}, Lore } = entities.run;
  Dealt?.relics.reverse();
  for (const state of Object.values(Dice ?? {})) state.reverse();
  for (const [family, truth] of Object.entries(Weaknesses)) {
    for (const fact of ['vulnerability', 'resistance'] as const) {
      if (!Lore?.families[family]?.[fact]) truth[fact] = truth[fact] === 'ice' ? 'fire' : 'ice';
    }
  }
  for (const { SealedMove, Thing, Seen, Position, Offer, Floor, Memory } of Object.values(
    entities,
  )) {
    if (SealedMove) SealedMove.move = SealedMove.move === 'attack' ? 'defend' : 'attack';
    if (Thing && !Seen && Position) Object.assign(Position, { x: 0, y: 0 });
    if (Thing) Offer?.relics.reverse();
    if (Thing?.kind === 'pack' && Thing.gold > 0) Thing.gold += 1;
    const party = entities.hero?.Position;
    if (!Floor || !party) continue;
    // The map promises whether a pack stands in a corridor, which tells of the cells beside it.
    const sightings = Object.values(entities).flatMap(({ Sighting }) => Sighting ?? []);
    const isHidden = (cell: Point) =>
      Memory?.rows[cell.y][cell.x] === ' ' &&
      distance(cell, party) > SIGHT_RADIUS &&
      sightings.every((pack) => distance(cell, pack) > 1);
    Floor.terrain = Floor.terrain.map((row, y) =>
      row.replace(/./g, (cell, x: number) => (isHidden({ x, y }) ? '~' : cell)),
    );
  }
  return { entities };
}
