import { sole, spawn, type Entity, type World } from '../../components/world';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { seedOf } from '../run';
import { pickPacks } from './pack-making';
import { floorOf, partyPosition } from './sightings';

const HUNTERS = 3;

/** The pack that the alarm sends, if it is time for one. It finds the party wherever that is. */
export function dueHunter(world: World): Entity | undefined {
  const { ruleset } = world;
  const [alarm, { depth, theme }] = [sole(world, world.components.Alarm), floorOf(world)];
  const [region, watch] = [ruleset.regions[theme], ruleset.descent.watch];
  if (!alarm || !region || !watch || alarm.level < alarm.hunterAt) return undefined;
  const random = Random.stream(seedOf(world), `hunter:${depth}:${alarm.hunterAt}`);
  alarm.hunterAt = alarm.level + watch.hunterEvery;
  const monsters = at(pickPacks(region, random, [HUNTERS]), 0);
  return spawn(world, 'hunter', ruleset.monster(at(monsters, 0)).name, {
    Thing: { kind: 'pack', what: '', gold: 0 },
    Position: { ...partyPosition(world) },
    Pack: {
      monsters,
      rank: 'elite',
      state: 'hunting',
      heading: 'n',
      timer: 0,
      trait: random.pick(ruleset.traits),
    },
    Hunter: {},
  });
}
