import { get, type Entity, type World } from '../../components/world';
import { copy } from '../../core/copy';
import type { DuelSeat } from '../../core/modes';
import { battleOf } from '../../systems/battle/state';
import { duelFormatOf, duellistOf } from '../../systems/duel/rounds';
import { duellists } from '../../systems/roster';
import type { DuellistView, DuelScene } from '../views';

function duellistView(world: World, id: DuelSeat, hero: Entity): DuellistView {
  const { Duellist, Identity } = world.components;
  const { player, dice } = get(Duellist, hero);
  return {
    id,
    name: get(Identity, hero).name,
    ...duellistOf(world, hero),
    dice: copy(dice),
    player,
  };
}

export function duelScene(world: World): DuelScene {
  const [a, b] = duellists(world);
  return {
    scene: 'duel',
    round: battleOf(world).round,
    format: duelFormatOf(world),
    heroes: [duellistView(world, 'a', a), duellistView(world, 'b', b)],
  };
}
