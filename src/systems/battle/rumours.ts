import {
  attach,
  detach,
  emit,
  get,
  idOf,
  inOrder,
  query,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { idIn, naming } from '../../content/forms';
import { rumoursAt } from '../../content/rumours';
import { applyEffects } from '../effects';
import { depthOf } from '../run';
import { battleOf } from './state';

/*
 * Deep down, monsters have heard how the party opened its last battle. Without that, a finished
 * build would settle every battle with the same two moves.
 */

const system = systemsIn('battle/rumours.ts');

/** A technique or a spell is about to be used. If the monsters expect it, they answer it first. */
export const watchMove = system('watchMove', (world, owner: Entity, key: string): void => {
  const { Expected, Opening } = world.components;
  const [rumours, id] = [rumoursAt(world.ruleset, depthOf(world)), idIn(key)];
  if (!rumours) return;
  const opened = Opening[owner]?.ids ?? [];
  if (battleOf(world).round <= rumours.rounds && !opened.includes(id))
    attach(world, owner, Opening, { ids: [...opened, id] });

  const expected = Expected[owner]?.ids ?? [];
  if (!expected.includes(id)) return;
  attach(world, owner, Expected, { ids: expected.filter((it) => it !== id) });
  emit(world, { type: 'expected', unit: idOf(world, owner), ...naming(key) });
  applyEffects(world, rumours.answer, {});
});

/** This battle's opening takes the place of the last one's. */
export const spreadRumours = system('spreadRumours', (world): void => {
  const { Expected, Opening } = world.components;
  for (const unit of inOrder(world, query(world, [Expected]))) detach(world, unit, Expected);
  for (const unit of inOrder(world, query(world, [Opening]))) {
    attach(world, unit, Expected, { ids: get(Opening, unit).ids });
    detach(world, unit, Opening);
  }
});
