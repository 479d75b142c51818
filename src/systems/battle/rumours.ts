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
import type { Rumours } from '../../content/schema/dungeon';
import { depthOf } from '../run';
import { battleOf, rulesOf } from './state';

/*
 * Deep down, monsters have heard how the party opened its last battle. Without that, a finished
 * build would settle every battle with the same two moves.
 */

const system = systemsIn('battle/rumours.ts');

function rumoursNow(world: World): Rumours | undefined {
  const rumours = rumoursAt(world.ruleset, depthOf(world));
  const watching = rulesOf(world).learns || battleOf(world).round <= (rumours?.rounds ?? 0);
  return watching ? rumours : undefined;
}

/** Notes a technique or a spell as it is used. Returns its share of its strength, if it was expected. */
export const watchMove = system(
  'watchMove',
  (world, owner: Entity, key: string): number | undefined => {
    const { Expected, Opening } = world.components;
    const [rumours, id] = [rumoursNow(world), idIn(key)];
    if (!rumours) return undefined;
    const opened = Opening[owner]?.ids ?? [];
    if (!opened.includes(id)) attach(world, owner, Opening, { ids: [...opened, id] });
    if (!Expected[owner]?.ids.includes(id)) return undefined;
    emit(world, { type: 'expected', unit: idOf(world, owner), ...naming(key) });
    return rumours.percent;
  },
);

export const forgetRumours = system('forgetRumours', (world): void => {
  const { Expected } = world.components;
  for (const unit of inOrder(world, query(world, [Expected]))) detach(world, unit, Expected);
});

/** This battle's opening takes the place of the last one's. */
export const spreadRumours = system('spreadRumours', (world): void => {
  const { Expected, Opening } = world.components;
  forgetRumours(world);
  for (const unit of inOrder(world, query(world, [Opening]))) {
    attach(world, unit, Expected, { ids: get(Opening, unit).ids });
    detach(world, unit, Opening);
  }
});

/** As a round begins. A pack expects nothing after the opening, and a boss expects the last round. */
export const updateRumours = system('updateRumours', (world): void => {
  if (!rumoursNow(world)) forgetRumours(world);
  else if (rulesOf(world).learns && battleOf(world).round > 1) spreadRumours(world);
});
