import { makeWorld, type World } from '../components/world';
import { restore, snapshotOf, type Snapshot } from '../components/world/stored';
import type { Ruleset } from '../content/ruleset';
import { isSameAction } from '../core/actions';
import { copy } from '../core/copy';
import type { Seat, Setup } from '../core/modes';
import { normalizeSeed } from '../core/random';
import { nextTurn } from '../systems/battle/state';
import { runOf } from '../systems/run';
import { Flow } from './flow';
import { beliefOf } from './fork/belief';
import { Futures } from './fork/futures';
import { reimagine } from './fork/reimagine';
import { MODE_PARTS, populateWorld } from './modes';
import { oddsOf, type Odds } from './previews';
import { scoreOf } from './score';
import type { Frame, Game, GameOptions, Submission } from './types';
import { publicEntities } from './view/entities';
import { positionOf } from './view/position';

/** The one door to the rules. People, bots and replays all come through it. */

function frameOf(world: World): Frame {
  const { setup, step, ending } = runOf(world);
  const { view, choices } = MODE_PARTS[setup.mode];
  const seat: Seat = setup.mode !== 'duel' ? 'player' : nextTurn(world) === 'b' ? 'b' : 'a';
  return {
    protocol: 1,
    mode: setup.mode,
    seed: setup.seed,
    step,
    seat: ending ? null : seat,
    outcome: ending?.outcome ?? null,
    ending: ending && { ...ending },
    view: view(world),
    events: world.events.splice(0),
    actions: ending ? [] : choices(world),
  };
}

function run(world: World, { onTransition, instrument, events = [] }: GameOptions): Game {
  world.events.push(...events);
  const progress = runOf(world);
  const { machine, view } = MODE_PARTS[progress.setup.mode];
  const flow = new Flow(
    instrument?.(world, machine) ?? machine,
    world,
    onTransition && ((transition) => onTransition(transition, game)),
  );
  let frame: Frame | undefined;
  let odds: Odds | undefined;

  function submit(offered: unknown): Submission {
    const { actions, outcome } = game.frame();
    if (outcome !== null) return { accepted: false, reason: 'The game is over.' };
    const action =
      typeof offered === 'object' && offered !== null
        ? actions.find((legal) => isSameAction(legal, offered))
        : undefined;
    if (!action) return { accepted: false, reason: 'That is not one of the legal actions.' };
    progress.step += 1;
    flow.send(action);
    frame = frameOf(world);
    odds = undefined;
    return { accepted: true, action, frame };
  }

  const game: Game = {
    setup: copy(progress.setup),
    frame: () => (frame ??= frameOf(world)),
    submit,
    ruleset: world.ruleset,
    belief: () => beliefOf(world),
    odds: () => (odds ??= oddsOf(beliefOf(world))),
    snapshot: () => snapshotOf(world),
    reimagine: (seed) => reimagine(snapshotOf(world), world.ruleset, seed),
    position: () => positionOf(world),
    futures: (purpose) => new Futures(snapshotOf(world), world.ruleset, purpose),
    score: () => scoreOf(world),
    view: () => view(world),
    entities: () => publicEntities(world),
    eventCount: () => world.events.length,
    activeStates: () => flow.activeStates(),
  };
  flow.start('START');
  return game;
}

export function startGame(setup: Setup, ruleset: Ruleset, options: GameOptions = {}): Game {
  const world = makeWorld(ruleset, options.dice);
  populateWorld(world, { ...copy(setup), seed: normalizeSeed(setup.seed) });
  return run(world, options);
}

/** Carries on from a snapshot. Nothing is simulated: the machines find their place from the world. */
export function restoreGame(snapshot: Snapshot, ruleset: Ruleset, options: GameOptions = {}): Game {
  const game = run(restore(makeWorld(ruleset, options.dice), snapshot), options);
  // A snapshot that makes no sense fails here, rather than when it is first drawn.
  game.frame();
  return game;
}
