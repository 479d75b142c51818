import { each, find, get, idOf, read, type World } from '../../components/world';
import { terrainOf } from '../../content/terrain';
import { ELEMENTS } from '../../core/elements';
import { cellAt } from '../../core/grid';
import { isCorridor } from '../../dungeon/paths';
import { visibleRows, type Sight } from '../../dungeon/sight';
import { heldCaptive } from '../../systems/descent/party';
import { knownStairs } from '../../systems/descent/routes';
import { knownPlaceOf, partyPosition, sightOf } from '../../systems/descent/sightings';
import type { MapView, PartyView, ThingView } from '../views';

function thingViews(world: World, sight: Sight): ThingView[] {
  const { terrain } = read(world, 'floor', 'Floor');
  const views: ThingView[] = [];
  for (const thing of each(world, 'Thing')) {
    const place = knownPlaceOf(world, thing);
    if (!place) continue;
    const { kind, what } = get(world, thing, 'Thing');
    const view: ThingView = {
      id: idOf(world, thing),
      kind,
      what,
      x: place.x,
      y: place.y,
      inSight: sight.has(place),
    };
    const pack = find(world, thing, 'Pack');
    if (pack) {
      view.pack = {
        monsters: [...pack.monsters],
        state: get(world, thing, 'Sighting').state,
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
  const sight = sightOf(world);
  const stairs = knownStairs(world);
  const captive = heldCaptive(world);
  const held = captive === undefined ? null : get(world, captive, 'Thing').what;
  return {
    scene: 'map',
    position: { ...partyPosition(world) },
    map: [...read(world, 'floor', 'Memory').rows],
    visible: visibleRows(read(world, 'floor', 'Floor').terrain, sight),
    things: thingViews(world, sight),
    stairs: stairs && { ...stairs },
    captive: ELEMENTS.find((element) => element === held) ?? null,
  };
}
