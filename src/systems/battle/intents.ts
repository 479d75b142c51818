import { addComponent, removeComponent } from 'bitecs';
import { Facing } from '../../components/relations';
import {
  attach,
  detach,
  emit,
  get,
  idOf,
  inOrder,
  query,
  sole,
  unlink,
  type Entity,
  type World,
} from '../../components/world';
import { blowsIn, type Blow } from '../../components/world/links';
import { systemsIn } from '../../components/world/system';
import { moveOf, type MonsterMove, type StrikeAim } from '../../content/schema/monsters';
import type { Passive } from '../../content/vocabulary/passives';
import { total } from '../../core/figure';
import { best, sum } from '../../core/lists';
import { preventer } from '../passives';
import { field, fieldedWizards, kindOf, livingMonsters, standingHero, theHero } from '../roster';
import { draw, roll } from '../run';
import { blowDamage } from './damage';
import { battleOf, rulesOf } from './state';

const system = systemsIn('battle/intents.ts');

function oneOf(world: World, units: Entity[]): Entity[] {
  return units.length > 1 ? [draw(world, 'combat', (dice) => dice.pick(units))] : units;
}

function chooseVictims(world: World, aim: StrikeAim): Entity[] {
  switch (aim) {
    case 'hero':
      return standingHero(world);
    case 'wizard': {
      const wizards = fieldedWizards(world);
      return wizards.length > 0 ? oneOf(world, wizards) : standingHero(world);
    }
    case 'any':
      return oneOf(world, field(world));
    case 'weakest': {
      const weakest = best(field(world), (unit) => -get(world.components.Health, unit).current);
      return weakest === undefined ? [] : [weakest];
    }
    case 'both':
      return field(world);
  }
}

export const dropIntent = system('dropIntent', (world, monster: Entity): void => {
  detach(world, monster, world.components.Intent);
  unlink(world, monster, Facing);
});

function intend(
  world: World,
  monster: Entity,
  move: MonsterMove,
  victims: Entity[] = [],
  blow = 0,
): void {
  const { kind, name, effects, spends = false } = move;
  const blows = victims.map(() => blow);
  unlink(world, monster, Facing);
  attach(world, monster, world.components.Intent, {
    kind,
    name,
    blows,
    effects,
    spends,
    locked: false,
  });
  for (const victim of victims) addComponent(world, monster, Facing(victim));
}

function idle(world: World, monster: Entity, name: string): void {
  intend(world, monster, { kind: 'idle', name, effects: [] });
}

/** Cancels what a monster meant to do. Returns whether there was anything to cancel. */
export const interrupt = system(
  'interrupt',
  (world, monster: Entity, name: string, postpones = false): boolean => {
    const { Intent, Pattern } = world.components;
    const intent = Intent[monster];
    if (!intent || intent.kind === 'idle') return false;
    const pattern = get(Pattern, monster);
    // A wind-up has to be done again, or the blow would come without its warning.
    if ((postpones || intent.kind === 'wind-up') && pattern.moves > 0) pattern.moves -= 1;
    idle(world, monster, name);
    return true;
  },
);

/** Cancels what a unit meant to do, if this mark or status keeps it from that. */
export function hinderIntent(
  world: World,
  unit: Entity,
  { name, prevents, postpones }: Passive,
): void {
  const kind = world.components.Intent[unit]?.kind;
  const isTrick = kind !== 'strike' && kind !== 'wind-up';
  if (prevents?.includes('moving') || (isTrick && prevents?.includes('tricks')))
    interrupt(world, unit, `is ${name}`, postpones);
}

/** Takes the next move of the monster's pattern, picks its victims and rolls its blow. */
export const planMove = system('planMove', (world, monster: Entity): void => {
  const { Monster, Pattern } = world.components;
  const pattern = get(Pattern, monster);
  const move = moveOf(kindOf(world, monster), pattern.phase, pattern.moves);
  pattern.moves += 1;
  if (move.strike) {
    const victims = chooseVictims(world, move.strike.aim);
    const [{ percent }, { blow: dice }] = [move.strike, get(Monster, monster)];
    const base = roll(world, dice);
    const blow = Math.round((base * percent) / 100);
    const figure = { base, terms: [{ source: move.name, percent: percent - 100 }] };
    world.tracer?.reckoned({
      what: 'Intent',
      from: 'roll',
      by: monster,
      roll: dice,
      figure,
      result: blow,
    });
    intend(world, monster, move, victims, blow);
  } else intend(world, monster, move);
  const hindrance = preventer(world, monster, 'tricks');
  if (hindrance) hinderIntent(world, monster, hindrance);
});

export const showIntents = system('showIntents', (world): void => {
  const battlefield = sole(world, world.components.Battlefield);
  const asleep = battlefield?.ambush && battleOf(world).round === 1;
  const monsters = livingMonsters(world);
  const lookouts = monsters.length >= (rulesOf(world).lookoutAmong ?? Infinity) ? 1 : 0;
  monsters.forEach((monster, place) => {
    const hindrance = preventer(world, monster, 'moving');
    if (asleep && place >= lookouts) idle(world, monster, 'is asleep');
    else if (place >= (battlefield?.reach ?? Infinity)) idle(world, monster, 'cannot reach');
    else if (hindrance) idle(world, monster, `is ${hindrance.name}`);
    else planMove(world, monster);
  });
});

/** What a monster's blows would do as things stand, before any defence or ward. */
export function blowsOf(world: World, monster: Entity): Blow[] {
  const blows = blowsIn(world, monster);
  if (get(world.components.Intent, monster).locked) return blows;
  return blows.map(({ victim, amount }) => {
    const figure = blowDamage(world, monster, victim, amount);
    world.tracer?.reckoned({ what: 'Blow', from: 'intended', by: monster, to: victim, figure });
    return { victim, amount: total(figure) };
  });
}

/** Fixes the blows as shown, so that one monster's curse cannot swell the next one's blow. */
export const lockIntent = system('lockIntent', (world, monster: Entity): void => {
  const intent = get(world.components.Intent, monster);
  intent.blows = blowsOf(world, monster).map(({ amount }) => amount);
  intent.locked = true;
});

/** Whoever takes a wizard's place takes the blows that were meant for them. */
export const redirectBlows = system('redirectBlows', (world, from: Entity, to: Entity): void => {
  for (const monster of inOrder(world, query(world, [Facing(from)]))) {
    removeComponent(world, monster, Facing(from));
    addComponent(world, monster, Facing(to));
  }
});

/** Turns all of a monster's blows on the hero, as one. */
export const taunt = system('taunt', (world, monster: Entity): void => {
  const [intent, hero] = [world.components.Intent[monster], theHero(world)];
  if (!intent || blowsIn(world, monster).every(({ victim }) => victim === hero)) return;
  unlink(world, monster, Facing);
  addComponent(world, monster, Facing(hero));
  intent.blows = [sum(intent.blows)];
  emit(world, { type: 'taunted', unit: idOf(world, monster) });
});

/** Takes so much off each blow that a monster has shown. A blow still does 1. */
export const soften = system('soften', (world, monster: Entity, by: number): void => {
  const intent = world.components.Intent[monster];
  const amount = Math.min(by, Math.max(0, ...(intent?.blows ?? [])) - 1);
  if (!intent || amount <= 0) return;
  intent.blows = intent.blows.map((blow) => Math.max(1, blow - amount));
  emit(world, { type: 'softened', unit: idOf(world, monster), amount });
});
