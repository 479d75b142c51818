import { snapshotOf } from '../../components/world/stored';
import type { Action, ItemAction } from '../../core/actions';
import { same } from '../../core/copy';
import type { GameEvent } from '../../core/events';
import { inBattle } from '../../systems/battle/state';
import { spendItem } from '../../systems/satchel';
import { act, type Trial } from '../fork/trial';

const SKIP: Action = { type: 'skip' };

/** Whether using an item comes, under every roll, to the same as throwing it away. */
export function isWasted(trial: Trial, action: ItemAction): boolean {
  const { world } = trial;
  const fighting = inBattle(world);
  const [thrownAway] = trial.each(
    () => {
      spendItem(world, action.item);
      if (fighting) act(world, SKIP);
    },
    () => snapshotOf(world),
  );
  // A fork has no floor, so what an item does to the floor shows only in its events.
  const changesNothing = (events: GameEvent[]): boolean =>
    (fighting || events.every(({ type }) => type === 'item-used')) &&
    same(snapshotOf(world), thrownAway?.value);
  return trial.each(() => act(world, action), changesNothing).every(({ value }) => value);
}
