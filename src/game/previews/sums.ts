import { idOf, type Entity, type World } from '../../components/world';
import { blowsIn } from '../../components/world/links';
import type { Action } from '../../core/actions';
import type { Figure, Sum } from '../../core/figure';
import { blowDamage } from '../../systems/battle/damage';
import { act, type Trial } from '../fork/trial';

/** One sum that the rules work out for an action, on each of the rolls that lead to it. */
export interface Working extends Omit<Sum, 'figure'> {
  figures: Figure[];
}

/** Listens while the real rules work an action out. */
export function workingsOf(trial: Trial, action: Action): Working[] {
  const workings = new Map<string, Working>();
  trial.world.onSum = ({ figure, ...sum }) => {
    const key = `${sum.what} ${sum.unit}`;
    workings.set(key, { ...sum, figures: [...(workings.get(key)?.figures ?? []), figure] });
  };
  trial.each(
    (world) => act(world, action),
    () => null,
  );
  trial.world.onSum = undefined;
  return [...workings.values()];
}

/** How the blows that a monster has shown come about. */
export function blowWorkings(world: World, monster: Entity): Working[] {
  return (world.components.Intent[monster] ? blowsIn(world, monster) : []).map(
    ({ victim, amount }) => ({
      what: 'Blow',
      from: 'intended',
      unit: idOf(world, victim),
      figures: [blowDamage(world, monster, victim, amount)],
    }),
  );
}
