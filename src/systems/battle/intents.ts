import {
  attach,
  each,
  entityOf,
  find,
  get,
  has,
  idOf,
  peek,
  read,
  type Entity,
  type World,
} from '../../components/world';
import { moveOf, type StrikeAim } from '../../content/monsters/kind';
import { MARKS } from '../../content/reactions';
import type { Blow, IntentKind } from '../../core/effects';
import { best } from '../../core/lists';
import { blowDamage } from '../formulas';
import { field, fieldedWizards, kindOf, livingMonsters, standingHero } from '../roster';
import { draw, roll } from '../run';
import { foeOf, sceneOf } from './state';

function oneOf(world: World, units: Entity[]): Entity[] {
  return units.length > 1 ? [draw(world, 'combat', (random) => random.pick(units))] : units;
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
      const weakest = best(field(world), (unit) => -get(world, unit, 'Health').current);
      return weakest === undefined ? [] : [weakest];
    }
    case 'both':
      return field(world);
  }
}

function idle(world: World, monster: Entity, name: string): void {
  attach(world, monster, 'Intent', {
    kind: 'idle',
    name,
    blows: [],
    effects: [],
    spends: false,
    locked: false,
  });
}

/** Whether a dazzled monster would fail at this kind of move. */
export function needsWits(kind: IntentKind): boolean {
  return kind !== 'strike' && kind !== 'wind-up' && kind !== 'idle';
}

export function failFumbledMove(world: World, monster: Entity): void {
  const intent = find(world, monster, 'Intent');
  if (intent && needsWits(intent.kind)) idle(world, monster, 'is dazzled');
}

/** Cancels what a monster meant to do. Returns whether there was anything to cancel. */
export function interrupt(world: World, monster: Entity, name: string): boolean {
  const intent = find(world, monster, 'Intent');
  if (!intent || intent.kind === 'idle') return false;
  const pattern = get(world, monster, 'Pattern');
  // A wind-up has to be done again, or the blow would come without its warning.
  if (intent.kind === 'wind-up' && pattern.moves > 0) pattern.moves -= 1;
  idle(world, monster, name);
  return true;
}

/** Takes the next move of the monster's pattern, picks its victims and rolls its blow. */
export function planMove(world: World, monster: Entity): void {
  const pattern = get(world, monster, 'Pattern');
  const { kind, name, strike, effects, spends } = moveOf(
    kindOf(world, monster),
    pattern.phase,
    pattern.moves,
  );
  pattern.moves += 1;
  let blows: Blow[] = [];
  if (strike) {
    const victims = chooseVictims(world, strike.aim);
    const amount = Math.round(
      (roll(world, get(world, monster, 'Monster').blow) * strike.percent) / 100,
    );
    blows = victims.map((victim) => ({ target: idOf(world, victim), amount }));
  }
  attach(world, monster, 'Intent', {
    kind,
    name,
    blows,
    effects: [...effects],
    spends: spends ?? false,
    locked: false,
  });
  const mark = find(world, monster, 'Mark');
  if (mark && MARKS[mark.element].fumbles) failFumbledMove(world, monster);
}

export function showIntents(world: World): void {
  const battlefield = peek(world, 'battle', 'Battlefield');
  const asleep = battlefield?.ambush && read(world, 'battle', 'Battle').round === 1;
  livingMonsters(world).forEach((monster, place) => {
    if (asleep) idle(world, monster, 'is asleep');
    else if (place >= (battlefield?.reach ?? Infinity)) idle(world, monster, 'cannot reach');
    else if (get(world, monster, 'Statuses').stunned) idle(world, monster, 'is stunned');
    else planMove(world, monster);
  });
}

/** What a monster's blows would do as things stand, before any defence or ward. */
export function blowsOf(world: World, monster: Entity): Blow[] {
  const { blows, locked } = get(world, monster, 'Intent');
  if (locked) return blows.map((blow) => ({ ...blow }));
  const foe = foeOf(world, monster);
  const scene = sceneOf(world);
  return blows.map(({ target, amount }) => ({
    target,
    amount: blowDamage(amount, foe, get(world, entityOf(world, target), 'Statuses'), scene),
  }));
}

/** Fixes the blows as shown, so that one monster's curse cannot swell the next one's blow. */
export function lockIntent(world: World, monster: Entity): void {
  if (!has(world, monster, 'Intent')) return;
  const intent = get(world, monster, 'Intent');
  intent.blows = blowsOf(world, monster);
  intent.locked = true;
}

/** Whoever takes a wizard's place takes the blows that were meant for them. */
export function redirectBlows(world: World, from: string, to: string): void {
  for (const monster of each(world, 'Intent')) {
    for (const blow of get(world, monster, 'Intent').blows) {
      if (blow.target === from) blow.target = to;
    }
  }
}
