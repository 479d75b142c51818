import { query } from 'bitecs';
import { get, idOf, inOrder, the, type World } from '../../components/world';
import { ELEMENTS } from '../../core/elements';
import { cellAt } from '../../core/grid';
import { terrainOf } from '../../core/terrain';
import { isCorridor } from '../../dungeon/paths';
import { visibleRows, type Sight } from '../../dungeon/sight';
import { heldCaptive } from '../../systems/descent/party';
import { knownStairs } from '../../systems/descent/routes';
import { floorOf, knownPlaceOf, partyPosition, sightOf } from '../../systems/descent/sightings';
import type { MapView, PartyView, ThingView } from '../views';

function thingViews(world: World, sight: Sight): ThingView[] {
  const { Pack, Sighting, Thing } = world.components;
  const { terrain } = floorOf(world);
  const views: ThingView[] = [];
  for (const thing of inOrder(world, query(world, [Thing]))) {
    const place = knownPlaceOf(world, thing);
    if (!place) continue;
    const { kind, what } = get(Thing, thing);
    const view: ThingView = {
      id: idOf(world, thing),
      kind,
      what,
      x: place.x,
      y: place.y,
      inSight: sight.has(place),
    };
    const pack = Pack[thing];
    if (pack) {
      view.pack = {
        monsters: [...pack.monsters],
        state: get(Sighting, thing).state,
        rank: pack.rank,
        ground: terrainOf(cellAt(terrain, place)).ground,
        corridor: isCorridor(terrain, place),
      };
    }
    views.push(view);
  }
  return views;
}

export function mapScene(world: World): Omit<MapView, keyof PartyView> {
  const { Memory, Thing } = world.components;
  const sight = sightOf(world);
  const stairs = knownStairs(world);
  const captive = heldCaptive(world);
  const held = captive === undefined ? null : get(Thing, captive).what;
  return {
    scene: 'map',
    position: { ...partyPosition(world) },
    map: [...the(world, Memory).rows],
    visible: visibleRows(floorOf(world).terrain, sight),
    things: thingViews(world, sight),
    stairs: stairs && { ...stairs },
    captive: ELEMENTS.find((element) => element === held) ?? null,
  };
}
