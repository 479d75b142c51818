import type { Action, ActionOf } from '../../core/actions';
import { distance } from '../../core/grid';
import { best } from '../../core/lists';
import type { MapView, ThingView } from '../../game/views';

export function ofType<Type extends Action['type']>(
  actions: readonly Action[],
  type: Type,
): ActionOf<Type>[] {
  return actions.filter((action): action is ActionOf<Type> => action.type === type);
}

/** The first legal action of the first of these types that has one. */
export function firstOf(
  actions: readonly Action[],
  ...types: Action['type'][]
): Action | undefined {
  for (const type of types) {
    const action = actions.find((each) => each.type === type);
    if (action) return action;
  }
  return undefined;
}

/** The walk to the nearest wanted thing that can be reached. */
export function travelTo(
  view: MapView,
  actions: readonly Action[],
  wanted: (thing: ThingView) => boolean,
): Action | undefined {
  const walks = ofType(actions, 'travel');
  const reachable = view.things.filter(
    (thing) => wanted(thing) && walks.some(({ target }) => target === thing.id),
  );
  const nearest = best(reachable, (thing) => -distance(thing, view.position));
  return walks.find(({ target }) => target === nearest?.id);
}
