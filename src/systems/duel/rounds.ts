import { attach, detach, emit, get, idOf, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { at } from '../../core/lists';
import type { DuelFormat } from '../../core/modes';
import { unblocked } from '../battle/damage';
import { battleOf, nextTurn } from '../battle/state';
import { hurt } from '../health';
import type { MadeMove } from '../measures';
import { duellists } from '../roster';
import { draw } from '../run';
import { makeMove, type MoveName } from '../stamina';
import type { Duellist, Tactic } from './situation';
import { TACTICS } from './tactics';

const system = systemsIn('duel/rounds.ts');

export function duelFormatOf(world: World): DuelFormat {
  return battleOf(world).rules === 'classic' ? 'classic' : 'knockout';
}

export function duellistOf(world: World, hero: Entity): Duellist {
  const { Attributes, Health, Stamina } = world.components;
  return {
    ...get(Attributes, hero),
    health: get(Health, hero).current,
    stamina: get(Stamina, hero).current,
  };
}

/** Nothing is paid or rolled yet: a change in stamina would give the move away. */
function seal(world: World, hero: Entity, move: MoveName): void {
  const battle = battleOf(world);
  battle.turns = battle.turns.filter((turn) => turn !== idOf(world, hero));
  attach(world, hero, world.components.SealedMove, { move });
}

/** The move that a tactic would choose for a duellist. It cannot see the other's. */
export function moveByTactic(world: World, hero: Entity, tactic: Tactic): MoveName {
  const [a, b] = duellists(world);
  const situation = {
    ruleset: world.ruleset,
    round: battleOf(world).round,
    format: duelFormatOf(world),
    self: duellistOf(world, hero),
    foe: duellistOf(world, hero === a ? b : a),
  };
  return draw(world, 'opponent', (dice) => tactic(situation, dice));
}

/** Bots seal as the round begins, before there is any other move that they could see. */
export const sealBotMoves = system('sealBotMoves', (world): void => {
  for (const hero of duellists(world)) {
    const { player } = get(world.components.Duellist, hero);
    if (player !== 'human') seal(world, hero, moveByTactic(world, hero, TACTICS[player]));
  }
});

export const sealMove = system('sealMove', (world, move: MoveName): void => {
  const [a, b] = duellists(world);
  const hero = nextTurn(world) === 'b' ? b : a;
  seal(world, hero, move);
  emit(world, { type: 'sealed', unit: idOf(world, hero) });
});

/** What one duellist's move does to the other, given the answer to it. */
export function duelDamage(move: MadeMove, answer: MadeMove): number {
  return move.move === 'attack'
    ? unblocked(move.value, answer.move === 'defend' ? answer.value : 0)
    : 0;
}

/** Both moves are rolled before either lands. */
export const revealMoves = system('revealMoves', (world): void => {
  const { SealedMove } = world.components;
  const sides = duellists(world).map((hero) => {
    const { move } = get(SealedMove, hero);
    detach(world, hero, SealedMove);
    return { hero, id: idOf(world, hero), made: makeMove(world, hero, move) };
  });
  sides.forEach(({ id: source, made }, index) => {
    const foe = at(sides, 1 - index);
    if (made.move !== 'attack') return;
    const amount = duelDamage(made, foe.made);
    const blocked = made.value - amount;
    if (amount === 0) emit(world, { type: 'dodged', source, target: foe.id });
    else
      hurt(world, foe.hero, { source, amount, cause: 'attack', ...(blocked > 0 && { blocked }) });
  });
});
