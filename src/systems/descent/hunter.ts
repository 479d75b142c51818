import { Not } from 'bitecs';
import { despawn, query, sole, spawn, the, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { samePoint } from '../../core/grid';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { closeBattle } from '../battle/lifecycle';
import { spreadRumours } from '../battle/rumours';
import { seedOf } from '../run';
import { pickPacks } from './pack-making';
import { floorOf, partyPosition } from './sightings';

const system = systemsIn('descent/hunter.ts');

const HUNTERS = 3;
/** A hunter that was fled from is back after this share of the usual wait. */
const WAIT_AFTER_FLIGHT = 1 / 4;

/** The pack that the alarm sends, if it is time for one. It finds the party wherever that is. */
export function dueHunter(world: World): Entity | undefined {
  const { ruleset } = world;
  const [alarm, { depth, theme }] = [sole(world, world.components.Alarm), floorOf(world)];
  const [region, watch] = [ruleset.regions[theme], ruleset.descent.watch];
  if (!alarm || !region || !watch || alarm.level < alarm.hunterAt) return undefined;
  // The stairs are safe, so that nobody is caught one step after a boss.
  if (samePoint(partyPosition(world), floorOf(world).stairs)) return undefined;
  const random = Random.stream(seedOf(world), `hunter:${depth}:${alarm.hunterAt}`);
  alarm.hunterAt = alarm.level + watch.hunterEvery;
  const monsters = at(pickPacks(ruleset, region, random, [HUNTERS]), 0);
  return spawn(world, 'hunter', ruleset.monster(at(monsters, 0)).name, {
    Thing: { kind: 'pack', what: '', gold: 0 },
    Position: { ...partyPosition(world) },
    Pack: {
      monsters,
      rank: 'elite',
      state: 'hunting',
      heading: 'n',
      timer: 0,
      ...(ruleset.traits.length > 0 && { trait: random.pick(ruleset.traits) }),
    },
    Hunter: {},
  });
}

/** Ends a battle with the hunter. It counts for nothing, not even in the score, so waiting for one never pays. */
export const shakeOffHunter = system(
  'shakeOffHunter',
  (world, hunter: Entity, result: 'won' | 'fled'): void => {
    const { Alarm, Down, Gone, Monster, Summoned, Tally } = world.components;
    const [tally, alarm] = [the(world, Tally), sole(world, Alarm)];
    const slain = query(world, [Monster, Down, Not(Gone), Not(Summoned)]).length;
    tally.kills = Math.max(0, tally.kills - slain);
    if (result === 'won') tally.battles -= 1;
    else if (alarm) {
      const wait = world.ruleset.descent.watch?.hunterEvery ?? 0;
      alarm.hunterAt = alarm.level + Math.ceil(wait * WAIT_AFTER_FLIGHT);
    }
    closeBattle(world);
    spreadRumours(world);
    despawn(world, hunter);
  },
);
