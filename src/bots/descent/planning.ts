import type { Action } from '../../core/actions';
import { distance } from '../../core/grid';
import { best, sum } from '../../core/lists';
import type { MapView, ThingView } from '../../game/views';
import type { Choice } from '../bot';
import { firstOf, travelTo } from './pick';
import { chooseMapItem } from './provisions';
import { captiveWorth, GOLD, siteWorth, UNSEEN } from './wayfaring';
import { WEIGHTS } from './weights';
import { battlesLeft } from './worth/usual';

/* The expert on a watched floor: it goes for the prize that gives most for its time, while any pays. */

/** The health that a monster of the floor costs, in blows, and how an elite and sleep change that. */
const TOLL = { blows: 0.7, elite: 2.2, asleep: 0.5, roused: 1.5, ally: 0.6 };
/** A walk is this much longer than the straight line. */
const DETOUR = 1.35;

function prizeWorth(thing: ThingView, view: MapView, { ruleset }: Choice): number {
  const vault = siteWorth('altar', view, ruleset) * 0.7;
  switch (thing.kind) {
    case 'item':
      return (ruleset.item(thing.what).price / 25) * WEIGHTS.item;
    case 'gold':
      return (thing.gold ?? 0) * GOLD;
    case 'captive':
      return captiveWorth(view, ruleset);
    case 'key':
      return vault / 2;
    case 'gate':
      return view.hasKey ? vault : -Infinity;
    case 'pack':
      return thing.pack?.rank === 'boss'
        ? -Infinity
        : thing.pack?.rank === 'elite'
          ? siteWorth('altar', view, ruleset)
          : 0;
    case 'trap':
      return -Infinity;
    default:
      return siteWorth(thing.kind, view, ruleset);
  }
}

/** What a battle brings in experience and a draft, less the health that it takes. */
function fightWorth(id: string, level: number, view: MapView, { ruleset }: Choice): number {
  const { pack } = view.things.find((it) => it.id === id) ?? {};
  if (!pack) return 0;
  const { blow } = ruleset.floor(view.depth);
  const { awake = 0, roused = 0 } = ruleset.descent.watch?.marks ?? {};
  const ally = view.things.find((it) => it.id === pack.ally)?.pack?.monsters.length ?? 0;
  const heads = pack.monsters.length + (pack.rank === 'elite' ? TOLL.elite : 0) + ally * TOLL.ally;
  const mood =
    level >= roused ? TOLL.roused : level < awake && pack.state === 'asleep' ? TOLL.asleep : 1;
  const dread = view.hero.maxHp / view.hero.hp;
  const gain =
    (UNSEEN.draft + UNSEEN.level / 3) * battlesLeft({ ruleset, depth: view.depth }) * 0.7 +
    WEIGHTS.item;
  return gain - heads * blow.max * TOLL.blows * mood * dread;
}

export function choosePrize(
  view: MapView,
  choice: Choice,
  visited: ReadonlySet<string>,
): Action | undefined {
  const { actions, ruleset } = choice;
  const { level = 0, hunterAt = Infinity } = view.alarm ?? {};
  const { roused = 0 } = ruleset.descent.watch?.marks ?? {};
  const bossAhead = view.things.some(({ pack }) => pack?.rank === 'boss');
  const rate = (thing: ThingView): number => {
    const { trip } = thing;
    if (!trip || visited.has(thing.id) || !view.stairs) return -Infinity;
    const end = level + trip.alarm + distance(thing, view.stairs) * DETOUR;
    const late =
      (end >= hunterAt ? view.hero.maxHp : 0) +
      (bossAhead && end >= roused ? view.hero.maxHp / 3 : 0);
    const fights = sum(trip.fights.map((id) => fightWorth(id, level + trip.steps, view, choice)));
    const onward = (distance(thing, view.stairs) - distance(view.position, view.stairs)) * DETOUR;
    return (prizeWorth(thing, view, choice) + fights - late) / Math.max(1, trip.alarm + onward / 2);
  };
  const prize = best(view.things, rate);
  if (prize && rate(prize) > 0) return travelTo(view, actions, (thing) => thing === prize);
  return (bossAhead ? chooseMapItem(view, choice, true) : undefined) ?? firstOf(actions, 'descend');
}
