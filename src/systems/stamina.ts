import { hasComponent } from 'bitecs';
import { emit, get, idOf, the, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import { naming } from '../content/forms';
import type { Ruleset } from '../content/ruleset';
import type { Ability } from '../content/schema/entries';
import type { Stat } from '../content/vocabulary/passives';
import { rollDice, splitFaces, type Reading } from '../core/dice';
import type { Move } from '../core/events';
import { total, type Figure } from '../core/figure';
import { clamp } from '../core/lists';
import { forceTerms, modifiersOf, reckon } from './figures';
import { spendStatus } from './health';
import type { MadeMove, Occasion } from './measures';
import { statusesOf } from './passives';
import { draw } from './run';

const system = systemsIn('stamina.ts');

export type MoveName = keyof Ruleset['heroes']['moves'];

export const changeStamina = system(
  'changeStamina',
  (world, hero: Entity, amount: number): void => {
    const stamina = get(world.components.Stamina, hero);
    const change = clamp(stamina.current + amount, 0, stamina.max) - stamina.current;
    if (change === 0) return;
    stamina.current += change;
    emit(world, { type: 'stamina', unit: idOf(world, hero), amount: change });
  },
);

/** What a move takes, by its key. No modifier makes one free. */
export function costOf(
  world: World,
  owner: Entity,
  key: string,
): { stamina: number; health: number } {
  const { stamina, health = 0 } = world.ruleset.move(key).cost;
  const modifiers = modifiersOf(world, { owner });
  const paid = (base: number, stat: Stat): number =>
    base && total({ base, terms: modifiers(stat), least: 1 });
  return {
    stamina: paid(stamina, key === 'attack' || key === 'defend' ? `${key}-cost` : 'technique-cost'),
    health: paid(health, 'blood-cost'),
  };
}

/** A hero never pays with the last of their health. */
export function canPay(world: World, hero: Entity, key: string): boolean {
  const { Health, Stamina } = world.components;
  const { stamina, health } = costOf(world, hero, key);
  return (
    get(Stamina, hero).current >= stamina && (health === 0 || get(Health, hero).current > health)
  );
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
  emit(world, { type: 'move', unit, move: 'rest', ability: 'rest', value: 0, dice });
  emit(world, { type: 'rested', unit, ...gained });
  return { move: 'rest', value: 0, face: 0, guard: 0 };
}

/** A technique that attacks or blocks counts as an attack or a defence. */
export function kindOfMove({ effects }: Ability): Exclude<Move, 'rest'> {
  if (effects.some((effect) => effect.do === 'block')) return 'defend';
  return effects.some((effect) => effect.do === 'attack') ? 'attack' : 'technique';
}

/** Says what each face of the d20 would make of a hero's move. */
export function moveValues(
  world: World,
  key: string,
  occasion: Occasion & { owner: Entity },
): (face: number) => Figure {
  const ability = world.ruleset.move(key);
  const { plus = 'strength' } = ability;
  const modifiers = modifiersOf(world, { ...occasion, ability });
  const lowest = total({ base: 0, terms: modifiers('lowest-roll') });
  const stat = ({ attack: 'attack', defend: 'block', technique: undefined } as const)[
    kindOfMove(ability)
  ];
  const attribute = { source: plus, add: get(world.components.Attributes, occasion.owner)[plus] };
  const terms = [
    attribute,
    ...(stat ? modifiers(stat) : []),
    ...(stat === 'block' ? forceTerms(occasion) : []),
  ];
  return (face) => ({ base: Math.max(face, lowest), terms });
}

/** The face of the hero's d20, and the guard that meets it. A foretold face is used up. */
function rollMove(
  world: World,
  hero: Entity,
  guarded: boolean,
  valueOf: (face: number) => Figure,
): number[] {
  const { moves, guard, highRoll } = world.ruleset.heroes;
  const foretold = statusesOf(world, hero).find(({ passive }) => passive.foretells);
  if (foretold) spendStatus(world, hero, foretold.id, foretold.points);
  const die = foretold ? { min: foretold.points, max: foretold.points } : moves.attack.roll;
  // Against a rolled guard only the difference counts, so their 400 rolls make few games.
  const difference: Reading = ([face = 0, against = 0]) =>
    `${total(valueOf(face)) - against} ${face >= highRoll}`;
  return draw(world, 'combat', (dice) =>
    dice.together(guarded ? [die, guard] : [die], guard.min < guard.max ? difference : undefined),
  );
}

/** Pays the stamina for a hero's move and rolls it. A move that cannot be paid for becomes a rest. */
export const makeMove = system(
  'makeMove',
  (world, owner: Entity, key: string, { target, force }: Occasion = {}): MadeMove => {
    if (!canPay(world, owner, key)) return rest(world, owner);
    const { Intent, Stamina } = world.components;
    const ability = world.ruleset.move(key);
    const [move, stamina] = [kindOfMove(ability), get(Stamina, owner)];
    const valueOf = moveValues(world, key, { owner, target, force, stamina: stamina.current });
    stamina.current -= costOf(world, owner, key).stamina;

    const guarded = move === 'attack' && target !== undefined && Intent[target]?.kind === 'guard';
    const [face = 0, guard = 0] = ability.plus ? rollMove(world, owner, guarded, valueOf) : [];
    const sides = world.ruleset.heroes.moves.attack.roll.max;
    const named = { what: ability.name, from: `d${sides}`, by: owner };
    const value = face && reckon(world, owner, { ...named, figure: valueOf(face) });
    emit(world, {
      type: 'move',
      unit: idOf(world, owner),
      move,
      ...naming(key),
      value,
      dice: face ? [{ sides, value: face }] : [],
      ...(target !== undefined && { target: idOf(world, target) }),
    });
    return { move, value, face, guard };
  },
);
