import { read, type World } from '../../components/world';
import { copy } from '../../core/copy';
import type { DuelSeat } from '../../core/modes';
import { duelFormatOf, duellistOf } from '../../systems/duel/rounds';
import type { DuellistView, DuelScene } from '../views';

function duellistView(world: World, id: DuelSeat): DuellistView {
  const { player, dice } = read(world, id, 'Duellist');
  return {
    id,
    name: read(world, id, 'Identity').name,
    ...duellistOf(world, id),
    dice: copy(dice),
    player,
  };
}

export function duelScene(world: World): DuelScene {
  return {
    scene: 'duel',
    round: read(world, 'battle', 'Battle').round,
    format: duelFormatOf(world),
    heroes: [duellistView(world, 'a'), duellistView(world, 'b')],
  };
}
