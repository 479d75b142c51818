import { emit, find, get, has, idOf, peek, type Entity, type World } from '../components/world';
import { D20, REST_DICE } from '../content/heroes';
import { rollDice, splitDice } from '../core/dice';
import type { Move } from '../core/events';
import { clamp } from '../core/lists';
import { moveValue, staminaCost } from './formulas';
import { draw, roll } from './run';

export interface MadeMove {
  move: Move;
  value: number;
  /** The d20, or 0 for a rest. */
  face: number;
}

export function changeStamina(world: World, hero: Entity, amount: number): void {
  const stamina = get(world, hero, 'Stamina');
  const change = clamp(stamina.current + amount, 0, stamina.max) - stamina.current;
  if (change === 0) return;
  stamina.current += change;
  emit(world, { type: 'stamina', unit: idOf(world, hero), amount: change });
}

function rest(world: World, hero: Entity): MadeMove {
  const unit = idOf(world, hero);
  const dice = draw(world, 'combat', (random) => rollDice(random, REST_DICE));
  const { highest, others } = splitDice(dice);
  const health = get(world, hero, 'Health');
  const stamina = get(world, hero, 'Stamina');
  const limit = peek(world, 'battle', 'Battle')?.restLimit ?? Infinity;
  const room = has(world, hero, 'Unbounded') ? Infinity : stamina.max - stamina.current;
  const gained = {
    health: clamp(limit - health.current, 0, highest),
    stamina: Math.min(others, room),
  };
  health.current += gained.health;
  stamina.current += gained.stamina;
  emit(world, { type: 'move', unit, move: 'rest', value: 0, dice });
  emit(world, { type: 'rested', unit, ...gained });
  return { move: 'rest', value: 0, face: 0 };
}

/** Pays for a hero's move and rolls it. A move that cannot be paid for becomes a rest. */
export function makeMove(
  world: World,
  hero: Entity,
  move: 'attack' | 'defend',
  relics: readonly string[],
  target?: string,
): MadeMove {
  const stamina = get(world, hero, 'Stamina');
  const cost = staminaCost(move, relics);
  if (stamina.current < cost) return rest(world, hero);
  stamina.current -= cost;

  const { strength, agility } = get(world, hero, 'Attributes');
  const face = roll(world, D20);
  const value = moveValue(
    move,
    move === 'attack' ? strength : agility,
    face,
    relics,
    find(world, hero, 'Statuses'),
  );
  const dice = [{ sides: D20.max, value: face }];
  emit(world, {
    type: 'move',
    unit: idOf(world, hero),
    move,
    value,
    dice,
    ...(target && { target }),
  });
  return { move, value, face };
}
