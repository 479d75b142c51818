import { attach, detach, emit, entityOf, get, read, type World } from '../../components/world';
import type { DuelFormat, DuelSeat } from '../../core/modes';
import { unblocked } from '../formulas';
import { hurt } from '../health';
import { draw } from '../run';
import { makeMove, type MadeMove } from '../stamina';
import type { Duellist } from './situation';
import { TACTICS } from './tactics';

const SEATS = ['a', 'b'] as const;
const otherSeat = (seat: DuelSeat): DuelSeat => (seat === 'a' ? 'b' : 'a');

export function duelFormatOf(world: World): DuelFormat {
  return read(world, 'battle', 'Battle').rules === 'classic' ? 'classic' : 'knockout';
}

export function duellistOf(world: World, seat: DuelSeat): Duellist {
  return {
    ...read(world, seat, 'Attributes'),
    health: read(world, seat, 'Health').current,
    stamina: read(world, seat, 'Stamina').current,
  };
}

/** Nothing is paid or rolled yet: a change in stamina would give the move away. */
function seal(world: World, seat: DuelSeat, move: 'attack' | 'defend'): void {
  const battle = read(world, 'battle', 'Battle');
  battle.turns = battle.turns.filter((turn) => turn !== seat);
  attach(world, entityOf(world, seat), 'SealedMove', { move });
}

/** Bots seal as the round begins, before there is any other move that they could see. */
export function sealBotMoves(world: World): void {
  for (const seat of SEATS) {
    const { player } = read(world, seat, 'Duellist');
    if (player === 'human') continue;
    const situation = {
      round: read(world, 'battle', 'Battle').round,
      format: duelFormatOf(world),
      self: duellistOf(world, seat),
      foe: duellistOf(world, otherSeat(seat)),
    };
    seal(
      world,
      seat,
      draw(world, 'opponent', (random) => TACTICS[player](situation, random)),
    );
  }
}

export function sealMove(world: World, move: 'attack' | 'defend'): void {
  const seat = read(world, 'battle', 'Battle').turns[0] === 'b' ? 'b' : 'a';
  seal(world, seat, move);
  emit(world, { type: 'sealed', unit: seat });
}

/** Both moves are rolled before either lands, and no relic has a say in a Duel. */
export function revealMoves(world: World): void {
  const reveal = (seat: DuelSeat): MadeMove => {
    const hero = entityOf(world, seat);
    const { move } = get(world, hero, 'SealedMove');
    detach(world, hero, 'SealedMove');
    return makeMove(world, hero, move, []);
  };
  const made = { a: reveal('a'), b: reveal('b') };
  for (const source of SEATS) {
    if (made[source].move !== 'attack') continue;
    const target = otherSeat(source);
    const blocked = made[target].move === 'defend' ? made[target].value : 0;
    const amount = unblocked(made[source].value, blocked);
    if (amount === 0) emit(world, { type: 'dodged', source, target });
    else
      hurt(world, entityOf(world, target), {
        source,
        amount,
        cause: 'attack',
        ...(blocked > 0 && { blocked }),
      });
  }
}
