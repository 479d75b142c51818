import { query } from 'bitecs';
import { entityOf, get, idOf, inOrder, the, type World } from '../../components/world';
import { ELEMENTS } from '../../core/elements';
import { cellAt } from '../../core/grid';
import { terrainOf } from '../../core/terrain';
import { isCorridor } from '../../dungeon/paths';
import { visibleRows, type Sight } from '../../dungeon/sight';
import { allyOf } from '../../systems/descent/allies';
import { boonsOf } from '../../systems/descent/obelisks';
import { heldCaptive } from '../../systems/descent/party';
import { postsOf } from '../../systems/descent/posts';
import { knownStairs } from '../../systems/descent/routes';
import { floorOf, knownPlaceOf, partyPosition, sightOf } from '../../systems/descent/sightings';
import { tripTo } from '../../systems/descent/trips';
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
        ...(pack.rank === 'elite' && pack.trait && { trait: pack.trait }),
        ground: terrainOf(cellAt(terrain, place)).ground,
        corridor: isCorridor(terrain, place),
      };
    }
    views.push(view);
  }
  return views;
}

/** What a watched floor adds: the alarm, what each pack hears, and what each trip would cost. */
function watchView(
  world: World,
  { things, stairs }: Pick<MapView, 'things' | 'stairs'>,
): Pick<MapView, 'things' | 'alarm'> {
  const { Alarm, Hindered, Thing } = world.components;
  const posts = postsOf(world);
  const costed = (view: ThingView): ThingView => {
    const thing = entityOf(world, view.id);
    const trip = view.kind === 'trap' ? undefined : tripTo(world, posts, view, thing);
    const ally = view.pack && allyOf(world, thing);
    const boons = view.pack ? boonsOf(world, thing) : [];
    const pack = view.pack && {
      ...view.pack,
      ...(boons.length > 0 && { boons }),
      earshot: posts.find((post) => post.pack === thing)?.earshot ?? [],
      ...(ally !== undefined && { ally: idOf(world, ally) }),
      ...(Hindered[thing] && { hindered: true }),
    };
    return {
      ...view,
      ...(view.kind === 'gold' && { gold: get(Thing, thing).gold }),
      ...(trip && { trip }),
      ...(pack && { pack }),
    };
  };
  const down = stairs && tripTo(world, posts, stairs);
  return {
    things: things.map(costed),
    alarm: { ...the(world, Alarm), ...(down && { stairs: down }) },
  };
}

export function mapScene(world: World): Omit<MapView, keyof PartyView> {
  const { Memory, Thing } = world.components;
  const sight = sightOf(world);
  const stairs = knownStairs(world);
  const captive = heldCaptive(world);
  const held = captive === undefined ? null : get(Thing, captive).what;
  const scene = {
    scene: 'map' as const,
    position: { ...partyPosition(world) },
    map: [...the(world, Memory).rows],
    visible: visibleRows(floorOf(world).terrain, sight),
    things: thingViews(world, sight),
    stairs: stairs && { ...stairs },
    captive: ELEMENTS.find((element) => element === held) ?? null,
  };
  return world.ruleset.descent.watch ? { ...scene, ...watchView(world, scene) } : scene;
}
