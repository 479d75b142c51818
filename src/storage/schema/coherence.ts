import { COMPONENT_NAMES, DEFINITIONS } from '../../components';
import type { Role } from '../../components/world/define';
import { rolesOf } from '../../components/world/disclosure';
import type { Snapshot, StoredParts } from '../../components/world/stored';
import type { Ruleset } from '../../content/ruleset';
import type { RulesId } from '../../content/schema/rules';
import { samePoint, type Point } from '../../core/grid';
import type { Mode } from '../../core/modes';
import { Damage } from '../journal/format';

/*
 * Each component of a forged world may pass its schema, and the whole still make no sense. These
 * are the facts that the systems take for granted.
 */

type Entities = Snapshot['entities'];

const MAX_MONSTERS = 20;

const ROLES_IN: Readonly<Record<Mode, readonly Role[]>> = {
  duel: ['run', 'battle', 'duellist'],
  campaign: ['run', 'battle', 'wizard', 'monster'],
  descent: ['run', 'battle', 'floor', 'hero', 'duellist', 'wizard', 'monster', 'thing'],
};

const MODE_OF_RULES: Readonly<Record<RulesId, Mode>> = {
  knockout: 'duel',
  classic: 'duel',
  campaign: 'campaign',
  'campaign-boss': 'campaign',
  pack: 'descent',
  lair: 'descent',
  'last-stand': 'descent',
};

function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Damage(complaint.slice(0, 120));
}

function checkParts(id: string, parts: StoredParts, mode: Mode): void {
  const roles = rolesOf(id, parts);
  const isOneOf = (allowed: readonly Role[] = []): boolean =>
    roles.some((role) => allowed.includes(role));
  demand(isOneOf(ROLES_IN[mode]), `${id} has no place in a ${mode}`);
  for (const name of COMPONENT_NAMES) {
    const { always, sometimes } = DEFINITIONS[name];
    if (parts[name]) demand(isOneOf(always) || isOneOf(sometimes), `${id} cannot have ${name}`);
    else demand(!isOneOf(always), `${id} lacks its ${name}`);
  }
  const { Health, Stamina, Unbounded, Element, Pack } = parts;
  for (const pool of Unbounded ? [] : [Health, Stamina]) {
    demand(!pool || (pool.current >= 0 && pool.max > 0), `${id} has less than nothing`);
  }
  demand(!Element || Element.element === id, `${id} is of another element`);
  demand(!Pack || Pack.monsters.length <= MAX_MONSTERS, `${id} is too large a pack`);
  demand(Pack?.monsters.length !== 0, `${id} is an empty pack`);
}

function checkBattle(entities: Entities, mode: Mode): void {
  const { Battle, Battlefield, Reinforcements } = entities.battle ?? {};
  const monsters = Object.keys(entities).filter((id) => entities[id]?.Monster);
  if (!Battle) {
    demand(mode === 'descent', 'its battle is missing');
    return demand(monsters.length === 0 && !entities.a && !entities.b, 'its battle is missing');
  }
  const sealed = MODE_OF_RULES[Battle.rules] === 'duel';
  const againstRival = Object.values(entities).some(({ Visited, Rival }) => Visited && Rival);
  const fitting = againstRival ? 'duel' : mode;
  demand(MODE_OF_RULES[Battle.rules] === fitting, `a ${fitting} has no ${Battle.rules} rules`);
  const mayCome = fitting === 'descent' ? MAX_MONSTERS : -1;
  demand(!Reinforcements || Reinforcements.kinds.length <= mayCome, 'too many monsters are coming');
  const choosers = sealed
    ? ['a', 'b']
    : mode === 'descent'
      ? ['deploy', 'hero', 'wizard']
      : ['wizard'];
  for (const turn of Battle.turns) demand(choosers.includes(turn), `${turn} has no turn here`);
  for (const seat of ['a', 'b']) {
    demand(seat in entities === sealed, `${seat} is ${sealed ? 'missing' : 'in no duel'}`);
  }
  if (sealed) {
    for (const seat of ['a', 'b'] as const) {
      const accounted = Battle.turns.includes(seat) || entities[seat]?.SealedMove;
      demand(accounted || Battle.turns.length === 0, `the move of ${seat} is missing`);
    }
    return demand(monsters.length === 0, 'a duel has no monsters');
  }

  const held = Object.values(entities).some(({ OnField, Health }) => OnField && Health?.current);
  demand(held || !Battle.turns.includes('deploy'), 'nobody holds the field');
  demand(monsters.length > 0, 'its battle has no monster');
  demand(monsters.length <= MAX_MONSTERS, 'its battle has too many monsters');
  demand(mode !== 'descent' || entities[Battlefield?.pack ?? '']?.Pack, 'its pack is missing');
  for (const id of Battle.attackers) demand(monsters.includes(id), `${id} is no monster`);
  demand(
    !Battle.block || (entities.hero && monsters.includes(Battle.block.against)),
    'its block is against nobody',
  );
  for (const id of monsters) {
    const number = Number(/^m(\d+)$/.exec(id)?.[1]);
    demand(number <= Battle.arrivals, `${id} never entered the battle`);
    for (const { target } of entities[id]?.Intent?.blows ?? []) {
      demand(entities[target]?.Growth, `${id} aims at nobody`);
    }
  }
}

function checkDraft(entities: Entities, ruleset: Ruleset): void {
  const { kind, choices = [] } = entities.run?.Draft ?? {};
  demand(!kind || choices.length > 0, 'its draft is empty');
  for (const choice of choices) {
    const learner =
      kind === 'level' ? choice : kind === 'spell' ? ruleset.spell(choice).element : 'hero';
    demand(
      entities[learner]?.[kind === 'technique' ? 'Book' : 'Growth'],
      `${choice} is for nobody`,
    );
  }
}

function checkFloor(entities: Entities, ruleset: Ruleset): void {
  const { Floor, Memory } = entities.floor ?? {};
  if (entities.run?.Candidates) {
    return demand(Object.keys(entities).length === 1, 'it has begun without a hero');
  }
  demand(entities.hero, 'its hero is missing');
  checkDraft(entities, ruleset);
  demand(Floor && Memory, 'its floor is missing');
  const [width, height] = [Floor.terrain[0]?.length ?? 0, Floor.terrain.length];
  for (const rows of [Floor.terrain, Memory.rows]) {
    const even = rows.length === height && rows.every((row) => row.length === width);
    demand(even, 'its map is ragged');
  }
  const isOnMap = (place?: Point): boolean => !place || (place.x < width && place.y < height);
  demand(isOnMap(Floor.stairs), 'its stairs are off the map');
  for (const [id, { Position, Sighting }] of Object.entries(entities)) {
    demand(isOnMap(Position) && isOnMap(Sighting), `${id} is off the map`);
  }
}

/** The facts of a floor that was reached by a route, and is watched. */
function checkWatch(entities: Entities, ruleset: Ruleset): void {
  const { run, floor, battle } = entities;
  const [depth, last] = [floor?.Floor?.depth ?? 0, ruleset.floors.length];
  for (const [id, { Hunter }] of Object.entries(entities)) {
    demand(Boolean(Hunter) === (id === 'hunter'), `${id} is mistaken for the hunter`);
    demand(!Hunter || battle?.Battlefield?.pack === id, 'its hunter is in no battle');
  }
  if (!floor || !ruleset.descent.watch) return;
  demand(floor.Alarm, 'its floor has no alarm');
  demand(
    depth <= last && (run?.Route?.ways.length ?? 0) <= depth,
    'its route leads to another floor',
  );
  const barred = Object.values(entities).some(
    ({ Pack, Position }) =>
      Pack?.rank === 'boss' && Position && floor.Floor && samePoint(Position, floor.Floor.stairs),
  );
  demand(depth < last || (barred && !entities.hero?.Descending), 'its last floor has a way down');
}

function checkStage(entities: Entities, { campaign }: Ruleset): void {
  const battle = entities.run?.Stage?.battle ?? 0;
  demand(campaign.battles[battle - 1], `the Campaign has no battle ${battle}`);
  for (const { joins } of campaign.battles.slice(battle)) {
    demand(!joins || !entities[joins], `${joins} has joined too soon`);
  }
}

/** Entities that are the very ones of the world before have had their own parts checked. */
export function checkCoherence(
  { entities }: Snapshot,
  before: Snapshot | undefined,
  ruleset: Ruleset,
): void {
  const mode = entities.run?.Run?.setup.mode;
  demand(mode, 'its run is missing');
  for (const [id, parts] of Object.entries(entities)) {
    if (parts !== before?.entities[id]) checkParts(id, parts, mode);
  }
  demand(
    mode === 'duel' ||
      Object.values(entities).some(({ Element }) => Element) ||
      entities.run?.Candidates,
    'its party is missing',
  );
  checkBattle(entities, mode);
  if (mode === 'campaign') checkStage(entities, ruleset);
  if (mode !== 'descent') return;
  checkFloor(entities, ruleset);
  checkWatch(entities, ruleset);
}
