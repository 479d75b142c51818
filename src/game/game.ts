import { snapshotOf, worldFrom, type Snapshot } from '../components/snapshot';
import { makeWorld, read, type World } from '../components/world';
import type { Ruleset } from '../content/ruleset';
import { isSameAction } from '../core/actions';
import { copy } from '../core/copy';
import type { Seat, Setup } from '../core/modes';
import { normalizeSeed } from '../core/random';
import { nextTurn } from '../systems/battle/state';
import { Flow } from './flow';
import { MODE_PARTS, populateWorld } from './modes';
import { oddsOf } from './previews';
import { scoreOf } from './score';
import type { Frame, Game, GameOptions, Submission } from './types';
import { publicEntities } from './view/entities';

/** The one door to the rules. People, bots and replays all come through it. */

function frameOf(world: World): Frame {
  const { setup, step, ending } = read(world, 'run', 'Run');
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

function run(world: World, ruleset: Ruleset, { onTransition }: GameOptions): Game {
  const progress = read(world, 'run', 'Run');
  const { machine, view } = MODE_PARTS[progress.setup.mode];
  const flow = new Flow(
    machine,
    world,
    onTransition && ((transition) => onTransition(transition, game)),
  );
  let frame: Frame | undefined;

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
    return { accepted: true, action, frame };
  }

  const game: Game = {
    setup: copy(progress.setup),
    frame: () => (frame ??= frameOf(world)),
    submit,
    ruleset,
    odds: () => oddsOf(view(world)),
    snapshot: (earlier) => snapshotOf(world, earlier),
    score: () => scoreOf(world),
    view: () => view(world),
    entities: () => publicEntities(world),
    eventCount: () => world.events.length,
    activeStates: () => flow.activeStates(),
  };
  flow.start();
  return game;
}

export function startGame(setup: Setup, ruleset: Ruleset, options: GameOptions = {}): Game {
  const world = makeWorld();
  populateWorld(world, { ...copy(setup), seed: normalizeSeed(setup.seed) });
  return run(world, ruleset, options);
}

/** Carries on from a snapshot. Nothing is simulated: the machines find their place from the world. */
export function restoreGame(snapshot: Snapshot, ruleset: Ruleset, options: GameOptions = {}): Game {
  const game = run(worldFrom(snapshot), ruleset, options);
  // A snapshot that makes no sense fails here, rather than when it is first drawn.
  game.frame();
  return game;
}
