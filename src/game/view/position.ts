import { getRelationTargets, query } from 'bitecs';
import type { PackRank } from '../../components/map';
import { Fighting } from '../../components/relations';
import { get, inOrder, sole, the, type World } from '../../components/world';
import type { Ruleset } from '../../content/ruleset';
import type { ThingKind } from '../../core/events';
import { samePoint } from '../../core/grid';
import { sum } from '../../core/lists';
import type { Outcome } from '../../core/modes';
import { terrainOf } from '../../core/terrain';
import { inBattle } from '../../systems/battle/state';
import { hasDraft } from '../../systems/descent/drafts';
import { standingBoons } from '../../systems/descent/obelisks';
import { hasHero } from '../../systems/descent/party';
import { floorOf } from '../../systems/descent/sightings';
import { relicOffer, visitedKind } from '../../systems/descent/sites';
import { isAtFork } from '../../systems/descent/ways';
import { runOf } from '../../systems/run';
import { beliefOf, type Belief } from '../fork/belief';
import { MODE_PARTS } from '../modes';
import type { MapView, PartyView, View } from '../views';
import { partyView } from './descent';

/** Something on the floor that the party has seen, wherever it lies. */
export interface KnownThing {
  kind: ThingKind;
  what: string;
  pack?: { monsters: readonly string[]; rank: PackRank };
  /** The party is visiting it, or fighting it. */
  here: boolean;
  isHunter: boolean;
  isSentry: boolean;
}

export interface KnownFloor {
  things: KnownThing[];
  /** How many cells of open ground have been seen. */
  ground: number;
  /** A floor's plan tells of its boss before that is seen. One that is being fought is not ahead. */
  bossAhead: boolean;
  /** The statuses that the keeper of the stairs has from the obelisks that still stand. */
  boons: string[];
  alarm?: { level: number; hunterAt: number };
}

/**
 * All that the player knows of how a run stands, in any scene. Unlike a frame, it tells of the floor
 * during a battle, and leaves out the map's routes, which are slow to find.
 */
export interface Position {
  ruleset: Ruleset;
  outcome: Outcome | null;
  difficulty: number;
  view: Exclude<View, MapView> | (PartyView & { scene: 'map' });
  floor: KnownFloor | null;
  /** It must be asked for before the game moves on. */
  belief(): Belief;
}

function knownFloor(world: World): KnownFloor {
  const { Alarm, Hunter, Memory, Pack, Position, Seen, Thing, Visited } = world.components;
  const battle = world.byId.get('battle');
  const fought = battle === undefined ? [] : getRelationTargets(world, battle, Fighting);
  const things = inOrder(world, query(world, [Thing])).flatMap((thing): KnownThing[] => {
    const here = Visited[thing] !== undefined || fought.includes(thing);
    if (!here && !Seen[thing]) return [];
    const [{ kind, what }, pack] = [get(Thing, thing), Pack[thing]];
    return [
      {
        kind,
        what,
        here,
        isHunter: Hunter[thing] !== undefined,
        isSentry: pack?.rank === 'elite' && samePoint(get(Position, thing), floorOf(world).stairs),
        pack: pack && { monsters: [...pack.monsters], rank: pack.rank },
      },
    ];
  });
  const alarm = sole(world, Alarm);
  const openIn = (row: string): number => [...row].filter((it) => terrainOf(it).walkable).length;
  // A watched floor is known whole, so there is nothing to count.
  const ground = alarm ? Infinity : sum(the(world, Memory).rows.map(openIn));
  const bossAhead = query(world, [Pack]).some(
    (it) => get(Pack, it).rank === 'boss' && !fought.includes(it),
  );
  return { things, ground, bossAhead, boons: standingBoons(world), alarm: alarm && { ...alarm } };
}

function viewOf(world: World): Position['view'] {
  const { mode } = runOf(world).setup;
  const stops = [inBattle, hasDraft, isAtFork, relicOffer, visitedKind];
  if (hasHero(world) && !stops.some((holds) => holds(world)))
    return { ...partyView(world), scene: 'map' };
  return MODE_PARTS[mode].view(world);
}

export function positionOf(world: World): Position {
  const { setup, ending } = runOf(world);
  return {
    ruleset: world.ruleset,
    outcome: ending?.outcome ?? null,
    difficulty: (setup.mode === 'descent' && setup.difficulty) || 0,
    view: viewOf(world),
    floor: hasHero(world) ? knownFloor(world) : null,
    belief: () => beliefOf(world),
  };
}
