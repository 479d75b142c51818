import type { Action } from '../../core/actions';
import type { Dice } from '../../core/dice';
import type { GameEvent } from '../../core/events';
import { battleMachine } from '../../machines/battle';
import { battleChoices } from '../../systems/battle/choices';
import { inBattle } from '../../systems/battle/state';
import { Flow } from '../flow';
import { imagine, type Belief, type Guess } from './belief';

/** A battle that is being played in the imagination. It makes no frames, and stops where the battle ends. */
export interface Simulation {
  /** Empty once the battle is over. */
  actions(): Action[];
  /** Takes one of `actions`, and returns what it caused. */
  step(action: Action): GameEvent[];
}

/** Runs the real battle machine and the real systems on a copy of what the player knows. */
export function fork(belief: Belief, guess: Guess, dice: Dice): Simulation {
  const world = imagine(belief, guess, () => dice);
  if (!inBattle(world)) throw new TypeError('Only a battle can be forked.');
  const flow = new Flow(battleMachine, world);
  flow.start('BEGIN');
  return {
    actions: () => (flow.done ? [] : battleChoices(world)),
    step(action) {
      flow.send(action);
      return world.events.splice(0);
    },
  };
}
