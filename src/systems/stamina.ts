import { hasComponent } from 'bitecs';
import { emit, get, idOf, the, type Entity, type World } from '../components/world';
import type { Ruleset } from '../content/ruleset';
import { rollDice, splitFaces } from '../core/dice';
import type { Move } from '../core/events';
import { clamp } from '../core/lists';
import { modified, modifiersOf, total, type Figure } from './figures';
import { draw } from './run';

export type MoveName = keyof Ruleset['heroes']['moves'];

/** A hero's move as it was rolled. */
export interface MadeMove {
  move: Move;
  /** The attribute, the d20 and the modifiers together. It is 0 for a rest. */
  value: number;
  high: boolean;
  /** The d20 of a monster that guards against it, and otherwise 0. */
  guard: number;
}

export function changeStamina(world: World, hero: Entity, amount: number): void {
  const stamina = get(world.components.Stamina, hero);
  const change = clamp(stamina.current + amount, 0, stamina.max) - stamina.current;
  if (change === 0) return;
  stamina.current += change;
  emit(world, { type: 'stamina', unit: idOf(world, hero), amount: change });
}

export function staminaCost(world: World, hero: Entity, move: MoveName): number {
  const { stamina } = world.ruleset.heroes.moves[move].cost;
  return Math.max(1, modified(world, `${move}-cost`, stamina, { owner: hero }));
}

export function mustRest(world: World, hero: Entity, move: MoveName): boolean {
  return get(world.components.Stamina, hero).current < staminaCost(world, hero, move);
}

function rest(world: World, hero: Entity): MadeMove {
  const { Battle, Health, Stamina, Unbounded } = world.components;
  const [health, stamina] = [get(Health, hero), get(Stamina, hero)];
  const limit = the(world, Battle).restLimit ?? Infinity;
  const room = hasComponent(world, hero, Unbounded) ? Infinity : stamina.max - stamina.current;
  const healingBy = (faces: number[]): number =>
    clamp(limit - health.current, 0, splitFaces(faces).highest);
  // No rule looks at stamina again before the round ends, so only the healing sets rolls apart.
  const dice = draw(world, 'combat', (dice) =>
    rollDice(dice, world.ruleset.heroes.restDice, (faces) => String(healingBy(faces))),
  );
  const faces = dice.map(({ value }) => value);
  const gained = { health: healingBy(faces), stamina: Math.min(splitFaces(faces).others, room) };
  health.current += gained.health;
  stamina.current += gained.stamina;
  const unit = idOf(world, hero);
  emit(world, { type: 'move', unit, move: 'rest', value: 0, dice });
  emit(world, { type: 'rested', unit, ...gained });
  return { move: 'rest', value: 0, high: false, guard: 0 };
}

/** Says what each face of the d20 would make of a hero's move. */
export function moveValues(
  world: World,
  move: MoveName,
  hero: Entity,
  target?: Entity,
): (face: number) => Figure {
  const attribute = get(world.components.Attributes, hero)[world.ruleset.heroes.moves[move].plus];
  const modifiers = modifiersOf(world, { owner: hero, target });
  const lowest = total({ base: 0, terms: modifiers('lowest-roll') });
  const terms = modifiers(move === 'attack' ? 'attack' : 'block');
  return (face) => ({ base: attribute + Math.max(face, lowest), terms });
}

/** Pays for a hero's move and rolls it. A move that cannot be paid for becomes a rest. */
export function makeMove(world: World, hero: Entity, move: MoveName, target?: Entity): MadeMove {
  if (mustRest(world, hero, move)) return rest(world, hero);
  const { Intent, Stamina } = world.components;
  const { moves, highRoll } = world.ruleset.heroes;
  get(Stamina, hero).current -= staminaCost(world, hero, move);

  const valueOf = moveValues(world, move, hero, target);
  const guarded = move === 'attack' && target !== undefined && Intent[target]?.kind === 'guard';
  // Only the difference between an attack and a guard counts, so their 400 rolls make few games.
  const [face = 0, guard = 0] = draw(world, 'combat', (dice) =>
    dice.together(
      guarded ? [moves[move].roll, moves.defend.roll] : [moves[move].roll],
      ([face = 0, guard = 0]) => `${total(valueOf(face)) - guard} ${face >= highRoll}`,
    ),
  );
  const value = total(valueOf(face));
  emit(world, {
    type: 'move',
    unit: idOf(world, hero),
    move,
    value,
    dice: [{ sides: moves[move].roll.max, value: face }],
    ...(target !== undefined && { target: idOf(world, target) }),
  });
  return { move, value, high: face >= highRoll, guard };
}
