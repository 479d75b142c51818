import type { PackRank } from '../components/map';
import { attach, entityOf, get, inOrder, makeWorld, query, type World } from '../components/world';
import { snapshotOf, type Snapshot } from '../components/world/stored';
import type { Ruleset } from '../content/ruleset';
import { hasCaptain } from '../content/schema/monsters';
import type { GameEvent } from '../core/events';
import { at } from '../core/lists';
import type { DescentSetup } from '../core/modes';
import { Random } from '../core/random';
import { restoreGame } from '../game/game';
import { populateWorld } from '../game/modes';
import type { Game } from '../game/types';
import { dealDraft, draft, draftChoices, hasDraft } from '../systems/descent/drafts';
import { engage } from '../systems/descent/encounters';
import { enterFloor } from '../systems/descent/floors';
import { relicDealer } from '../systems/descent/loot';
import { pickHero } from '../systems/descent/muster';
import { meetSequel } from '../systems/descent/tales';
import { experienceNeeded, gainLevel } from '../systems/levelling';
import { livingMonsters, theHero } from '../systems/roster';
import { runEntity } from '../systems/run';
import { changeGold } from '../systems/satchel';
import { inflict } from '../systems/statuses';
import type { Thing } from './format';
import { give } from './gifts';
import { settingOf, throughRegion, type Setting } from './setting';

/* A game that begins at the battle or the event in which one thing can be seen. */

const STATUS_POINTS = 3;
const EVENT_GOLD = 100;

function rankOf(ruleset: Ruleset, monsters: string[] = []): PackRank {
  if (monsters.some((id) => ruleset.monster(id).boss)) return 'boss';
  return hasCaptain(ruleset, monsters) ? 'elite' : 'common';
}

/** The first floor of the region's act that has such a pack. */
function depthFor(ruleset: Ruleset, { region = '', monsters }: Setting): number {
  const act = ruleset.regions[region]?.act ?? 1;
  const floors = ruleset.floors.flatMap((plan, index) =>
    plan.fork?.act === act ? { ...plan, depth: index + 1 } : [],
  );
  const homes = {
    boss: floors.at(-1),
    elite: floors.find(({ captain }) => captain),
    common: floors.find(({ packs }) => packs.includes(monsters?.length ?? 2)),
  };
  return (homes[rankOf(ruleset, monsters)] ?? at(floors, 0)).depth;
}

/** Gives the party about what it would have earned on each floor above. */
function season(world: World, depth: number, random: Random): void {
  const party = inOrder(world, query(world, [world.components.Growth]));
  for (let floor = 1; floor < depth; floor++) {
    const learner = at(party, (floor - 1) % party.length);
    if (experienceNeeded(world, learner) !== null) gainLevel(world, learner);
    for (const id of relicDealer(world, floor)(1)) give(world, { kind: 'relics', id });
    for (dealDraft(world, ['technique', 'spell']); hasDraft(world);)
      draft(world, random.pick(draftChoices(world).filter((it) => it.type === 'draft')));
  }
}

function equip(world: World, thing: Thing): void {
  const { ruleset } = world;
  const { kind, id } = thing;
  const room = ruleset.descent.builds?.mostTechniques ?? 0;
  if (kind === 'classes') {
    const own = Object.keys(ruleset.techniques).filter((it) => ruleset.move(it).class === id);
    const others = own.filter((it) => it !== ruleset.heroClass(id).technique);
    for (const id of others.slice(0, room - 1)) give(world, { kind: 'techniques', id });
  }
  if (kind === 'spells') {
    const { element, needsLevel, cost } = ruleset.spell(id);
    const wizard = entityOf(world, element);
    const wanted = Math.max(needsLevel, cost ? ruleset.wizards.slots[cost.slot].needsLevel : 1);
    while (get(world.components.Level, wizard).level < wanted) gainLevel(world, wizard);
  }
  give(world, thing);
}

function meetEvent(world: World, tale: string, depth: number): void {
  changeGold(world, EVENT_GOLD);
  for (const { needs: { item, relic } = {} } of world.ruleset.tale(tale).options) {
    if (item) give(world, { kind: 'items', id: item });
    if (relic) give(world, { kind: 'relics', id: relic });
  }
  attach(world, runEntity(world), world.components.Sequels, { due: [{ tale, depth }] });
  meetSequel(world, depth);
}

/** One of the floor's own packs is given the monsters, so that the run can go on afterwards. */
function meetPack(world: World, monsters: string[] | undefined): void {
  const { Pack, Position } = world.components;
  const rank = rankOf(world.ruleset, monsters);
  const all = inOrder(world, query(world, [Pack]));
  const packs = all.filter((it) => get(Pack, it).rank === rank && !get(Pack, it).trait);
  const entity = packs.find((it) => get(Pack, it).monsters.length > 1) ?? packs[0] ?? at(all, 0);
  const pack = get(Pack, entity);
  Object.assign(pack, { monsters: [...(monsters ?? pack.monsters)], rank, state: 'guarding' });
  engage(world, entity, get(Position, entity));
}

export interface Showcase {
  snapshot: Snapshot;
  /** What happened as the battle or the event began. */
  events: GameEvent[];
}

/** `start` gives the seed, the hero's name and the marks of the mods. */
export function showcase(
  base: Ruleset,
  modded: Ruleset,
  thing: Thing,
  start: DescentSetup,
): Showcase {
  const setting = settingOf(base, modded, thing);
  const { class: heroClass = at(Object.keys(modded.classes), 0), wizards = ['fire', 'ice'] } =
    setting.party;
  const world = makeWorld(throughRegion(modded, setting.region));
  populateWorld(world, { ...start, ...setting.party, class: heroClass, wizards });
  pickHero(world, 0);
  const depth = depthFor(modded, setting);
  season(world, depth, Random.stream(start.seed, 'showcase'));
  enterFloor(world, depth);
  world.events.length = 0;
  equip(world, thing);
  if (thing.kind === 'events') meetEvent(world, thing.id, depth);
  else meetPack(world, setting.monsters);
  // A status may be meant for either side.
  if (thing.kind === 'statuses')
    for (const unit of [theHero(world), ...livingMonsters(world).slice(0, 1)])
      inflict(world, unit, thing.id, STATUS_POINTS);
  return { snapshot: snapshotOf(world), events: world.events };
}

export const playFrom = ({ snapshot, events }: Showcase, ruleset: Ruleset): Game =>
  restoreGame(snapshot, ruleset, { events });
