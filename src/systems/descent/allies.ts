import {
  attach,
  despawn,
  emit,
  entityOf,
  get,
  sole,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { distance, samePoint } from '../../core/grid';
import { arrivalOf, monsterAtDepth, spawnMonster } from '../battle/monsters';
import { battleOf } from '../battle/state';
import { fireNature } from '../effects';
import { livingMonsters } from '../roster';
import { depthOf } from '../run';
import { changeGold } from '../satchel';
import { exposeNewcomer } from './hazards';
import { heardBy, listeners } from './posts';

/* A pack that is near a battle joins it. */

const system = systemsIn('descent/allies.ts');

/** The pack that would come to another's aid. */
export function allyOf(world: World, pack: Entity): Entity | undefined {
  const { Hunter, Position } = world.components;
  const { watch } = world.ruleset.descent;
  if (!watch || Hunter[pack]) return undefined;
  const near = listeners(world).filter(
    (other) =>
      other !== pack && distance(get(Position, other), get(Position, pack)) <= watch.joining.steps,
  );
  if (near.length === 0) return undefined;
  const cells = heardBy(world, pack, watch.joining.steps);
  return cells.flatMap((cell) => near.filter((other) => samePoint(get(Position, other), cell)))[0];
}

/** Says who will join the battle that has just begun with this pack. */
export const callAlly = system('callAlly', (world, pack: Entity): void => {
  const { Pack, Reinforcements } = world.components;
  const [ally, { watch }] = [allyOf(world, pack), world.ruleset.descent];
  if (!watch || ally === undefined) return;
  const kinds = [...get(Pack, ally).monsters];
  attach(world, entityOf(world, 'battle'), Reinforcements, { kinds, round: watch.joining.round });
});

/** The ally's monsters come in once their round has come, as far as there is room for them. */
export const reinforce = system('reinforce', (world): void => {
  const { Joined, Reinforcements } = world.components;
  const coming = sole(world, Reinforcements);
  if (!coming || battleOf(world).round < coming.round) return;
  const room = world.ruleset.descent.mostMonsters - livingMonsters(world).length;
  for (const kind of coming.kinds.splice(0, room)) {
    const owner = spawnMonster(world, monsterAtDepth(world.ruleset, kind, depthOf(world)));
    attach(world, owner, Joined, {});
    emit(world, { type: 'reinforced', monster: arrivalOf(world, owner) });
    exposeNewcomer(world, owner);
    fireNature(world, 'arrival', { owner });
  }
});

/** The ally's survivors go back to their own post, so that a flight leaves no prize unguarded. */
export const dismissAlly = system('dismissAlly', (world, pack: Entity): void => {
  const { Joined, Monster, Pack, Reinforcements, Thing } = world.components;
  const [ally, waiting] = [allyOf(world, pack), sole(world, Reinforcements)?.kinds];
  if (ally === undefined || !waiting) return;
  const survivors = livingMonsters(world).filter((monster) => Joined[monster]);
  const monsters = [...survivors.map((monster) => get(Monster, monster).kind), ...waiting];
  get(Pack, ally).monsters = monsters;
  if (monsters.length > 0) return;
  changeGold(world, get(Thing, ally).gold);
  despawn(world, ally);
});
