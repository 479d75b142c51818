import type { World } from '../../components/world';
import { checkpoint } from '../../components/world/checkpoint';
import type { Action } from '../../core/actions';
import type { Dice } from '../../core/dice';
import type { GameEvent } from '../../core/events';
import { EXACT, WalkingDice } from '../../core/every-roll';
import { eventFor } from '../../machines/events';
import { changeField } from '../../systems/battle/field';
import { hasAttackerLeft, moveNextMonster } from '../../systems/battle/monster-turns';
import { endRound } from '../../systems/battle/rounds';
import { battleResult, inBattle, nextTurn, rulesOf } from '../../systems/battle/state';
import { flee, takeTurn } from '../../systems/battle/turns';
import { useItem } from '../../systems/items';
import { theHero } from '../../systems/roster';
import { imagine, NEUTRAL, type Belief } from './belief';
import type { Chance } from './chances';

/** Something to try: it calls the real systems on a fork's world. */
export type Play = (world: World) => void;

/**
 * A fork on which one thing after another is tried and taken back. It calls the systems itself,
 * since a machine cannot be wound back, and would cost more than the rules do.
 */
export class Trial {
  readonly world: World;
  private dice: Dice = new WalkingDice(EXACT);
  /** Puts the world back as it stands now. It is kept for as long as things are tried from here. */
  private putBack: (() => void) | undefined;

  constructor(belief: Belief, guess = NEUTRAL) {
    this.world = imagine(belief, guess, () => this.dice);
  }

  /**
   * Plays something once for each way that its dice can fall. `look` is called with the world as
   * that left it, and may try something further. Afterwards the world is as it was.
   */
  each<Seen>(play: Play, look: (events: GameEvent[]) => Seen, outcomes = EXACT): Chance<Seen>[] {
    const putBack = this.putBack ?? checkpoint(this.world);
    const dice = new WalkingDice(outcomes);
    const results: Chance<Seen>[] = [];
    do {
      this.dice = dice;
      this.putBack = undefined;
      play(this.world);
      results.push({ chance: dice.weight, value: look(this.world.events.splice(0)) });
      putBack();
    } while (dice.advance());
    this.putBack = putBack;
    return results;
  }

  /** Plays something for good, with these dice. What is tried next starts from where that ends. */
  keep(play: Play, dice: Dice): void {
    this.dice = dice;
    this.putBack = undefined;
    play(this.world);
    this.world.events.length = 0;
  }
}

/** What an action does at once, up to the monsters' turn. */
export function act(world: World, action: Action): void {
  const event = eventFor(action);
  switch (event.type) {
    case 'ACT':
      return takeTurn(world, event.action);
    case 'USE':
      return inBattle(world)
        ? takeTurn(world, event.action)
        : useItem(world, theHero(world), event.action);
    case 'DEPLOY':
      return (nextTurn(world) === 'deploy' ? takeTurn : changeField)(world, event.action);
    case 'REVIVE':
    case 'DECLINE':
      return changeField(world, event.action);
    case 'FLEE':
      return flee(world);
  }
}

/**
 * Plays on from the monsters' turn as the battle machine would, and returns whether the round is
 * over. It stops before a monster that has yet to roll its blow, so that those can be tried in turn.
 */
export function playOutRound(world: World): boolean {
  while (battleResult(world) === null) {
    if (!hasAttackerLeft(world)) {
      endRound(world);
      break;
    }
    if (!rulesOf(world).intents) return false;
    moveNextMonster(world);
  }
  return true;
}
