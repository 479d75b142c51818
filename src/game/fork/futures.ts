import { getRelationTargets } from 'bitecs';
import { Fighting } from '../../components/relations';
import { get, makeWorld, the, type World } from '../../components/world';
import { restore, snapshotOf, type Snapshot } from '../../components/world/stored';
import type { Ruleset } from '../../content/ruleset';
import { isSameAction, type Action } from '../../core/actions';
import type { Dice } from '../../core/dice';
import { eventsOf, type StopReason } from '../../core/events';
import type { Mode } from '../../core/modes';
import { SpreadDice } from '../../core/spread-dice';
import { nextTurn } from '../../systems/battle/state';
import { hasHero } from '../../systems/descent/party';
import { moveByTactic } from '../../systems/duel/rounds';
import { TACTICS } from '../../systems/duel/tactics';
import { duellists } from '../../systems/roster';
import { runOf } from '../../systems/run';
import { Flow } from '../flow';
import { MODE_PARTS } from '../modes';
import { positionOf, type Position } from '../view/position';
import { guessSealedMoves, guessWeaknesses, reimagineRun } from './reimagine';
import { refurnish, reimagineFloor } from './reimagine-floor';

/**
 * To judge a move, the Campaign's weaknesses are guessed like any others, and a Duel's opponent is
 * taken to be a good one. To forecast it, both are what they really are in every such game.
 */
export type Purpose = 'judge' | 'forecast';

function assumeForJudging(world: World): void {
  const { Duellist, Weaknesses } = world.components;
  const { mode } = runOf(world).setup;
  if (mode === 'campaign') guessWeaknesses(world, Object.keys(the(world, Weaknesses)));
  if (mode !== 'duel') return;
  const opponent = get(Duellist, duellists(world)[1]);
  if (opponent.player !== 'human') opponent.player = 'expert';
}

/** A walk that stops for one of these has not got where it was going. */
const MERE_NEWS: readonly StopReason[] = ['sighted', 'found', 'stairs-found'];
const MOST_LEGS = 4;

/** One world that could be true, with the real machines running on it. */
class Future {
  private readonly flow: Flow;
  private readonly mode: Mode;

  constructor(readonly world: World) {
    this.mode = runOf(world).setup.mode;
    this.flow = new Flow(MODE_PARTS[this.mode].machine, world);
    this.flow.start('START');
    guessSealedMoves(world);
  }

  take(action: Action): void {
    const { flow, world } = this;
    flow.send(action);
    // Between two people, the second has yet to choose, and is taken to choose well.
    if (this.mode === 'duel' && !flow.done && nextTurn(world) === 'b')
      flow.send({ type: moveByTactic(world, duellists(world)[1], TACTICS.expert) });
  }

  /** Takes an action, and takes it again for as long as only news has cut it short. */
  pursue(action: Action): void {
    for (let leg = 0; leg < MOST_LEGS; leg++) {
      const told = this.world.events.length;
      this.take(action);
      const stop = eventsOf(this.world.events.slice(told), 'stopped').at(-1);
      if (!stop || !MERE_NEWS.includes(stop.reason) || !this.allows(action)) return;
    }
  }

  /** On another floor the same words would mean something else. */
  allows(action: Action): boolean {
    const { world } = this;
    if (this.flow.done || eventsOf(world.events, 'floor-entered').length > 0) return false;
    return MODE_PARTS[this.mode].choices(world).some((it) => isSameAction(it, action));
  }
}

/** Samples of what one action may lead to, played by the real machines on worlds that could be true. */
export class Futures {
  /** Every action is tried on the same worlds with the same dice, so that luck cancels between them. */
  private readonly worlds: Snapshot[] = [];
  private readonly seed: string;

  constructor(
    private readonly real: Snapshot,
    private readonly ruleset: Ruleset,
    private readonly purpose: Purpose,
  ) {
    // The errors of the samples must not add up, over the steps of a run or over many runs. Only a
    // forecast can take the run's seed for that, since a judgement may not depend on it.
    const run = real.entities.run?.Run;
    const healths = Object.values(real.entities).flatMap(({ Health }) => Health?.current ?? []);
    this.seed = `${purpose} ${run?.step} ${purpose === 'judge' ? healths.join() : run?.setup.seed}`;
  }

  /** The position at the next decision, in one sample. */
  after(action: Action, sample: number): Position {
    const future = this.open(sample);
    future.take(action);
    return positionOf(future.world);
  }

  /**
   * The same, but a walk goes on to its end, and `sequel` follows if it still can. So an action that
   * only puts off what has to be done is not mistaken for a way round it.
   */
  afterPlan(action: Action, sequel: Action | undefined, sample: number): Position {
    const future = this.open(sample);
    future.pursue(action);
    if (sequel && !isSameAction(sequel, action) && future.allows(sequel)) future.pursue(sequel);
    return positionOf(future.world);
  }

  /** One sample's world and dice, from which `restoreGame` can play on to the end of a battle. */
  sample(sample: number): { world: Snapshot; dice: () => Dice } {
    const dice = new SpreadDice(this.seed, sample);
    return { world: (this.worlds[sample] ??= this.imagine(sample)), dice: () => dice };
  }

  private open(sample: number): Future {
    const { world, dice } = this.sample(sample);
    return new Future(restore(makeWorld(this.ruleset, dice), world));
  }

  private imagine(sample: number): Snapshot {
    const world = restore(makeWorld(this.ruleset), this.real);
    const battle = world.byId.get('battle');
    reimagineRun(world, `${sample} ${this.seed}`);
    if (this.purpose === 'judge') assumeForJudging(world);
    // One action of a battle can bring nothing of the floor to light but the spoils.
    if (hasHero(world) && battle !== undefined)
      refurnish(world, getRelationTargets(world, battle, Fighting));
    else if (hasHero(world)) reimagineFloor(world);
    return snapshotOf(world);
  }
}
