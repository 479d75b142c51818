import { query } from 'bitecs';
import { attach, get, makeWorld, sole, the, type World } from '../../components/world';
import { restore, snapshotOf, type Snapshot } from '../../components/world/stored';
import type { Ruleset } from '../../content/ruleset';
import { copy } from '../../core/copy';
import { normalizeSeed, Random } from '../../core/random';
import { musterChoices, rollCandidates } from '../../systems/descent/muster';
import { hasHero } from '../../systems/descent/party';
import { isAtFork, waysBelow } from '../../systems/descent/ways';
import { moveByTactic } from '../../systems/duel/rounds';
import { TACTICS } from '../../systems/duel/tactics';
import { runEntity, runOf, seedOf, streamsFrom } from '../../systems/run';
import { sampled } from './belief';
import { reimagineFloor } from './reimagine-floor';

/*
 * A belief is enough for one battle. To play on to the end of a run takes a whole world, so here a
 * real one has each of its secrets dealt again. Later floors and decks follow from the new seed.
 */

/** Any weakness that fits what has been learned. */
export function guessWeaknesses(world: World, families: readonly string[]): void {
  const { Lore, Weaknesses } = world.components;
  const guess = sampled(Random.stream(seedOf(world), 'weaknesses'));
  const learned = the(world, Lore).families;
  const unknown = { vulnerability: null, resistance: null };
  const guessed = families.map((family) => [family, guess.weakness(learned[family] ?? unknown)]);
  attach(world, runEntity(world), Weaknesses, Object.fromEntries(guessed));
}

/** A bot chooses its move again, and a person is taken to choose as the expert would. */
export function guessSealedMoves(world: World): void {
  const { Duellist, SealedMove } = world.components;
  for (const hero of query(world, [SealedMove])) {
    const { player } = get(Duellist, hero);
    const tactic = TACTICS[player === 'human' ? 'expert' : player];
    get(SealedMove, hero).move = moveByTactic(world, hero, tactic);
  }
}

/** Deals again all but the floor, which takes far longer and has no bearing on a battle. */
export function reimagineRun(world: World, seed: string): void {
  const { Candidates, Dice, Stairs, Weaknesses } = world.components;
  const [run, { setup }, { ruleset }] = [runEntity(world), runOf(world), world];
  if (setup.mode === 'descent' && isAtFork(world))
    attach(world, run, Stairs, { ways: waysBelow(world) });

  setup.seed = normalizeSeed(seed);
  attach(world, run, Dice, streamsFrom(seed));
  guessSealedMoves(world);
  // The Campaign's weaknesses are a part of its rules, and the same under every seed.
  if (setup.mode === 'campaign') attach(world, run, Weaknesses, copy(ruleset.campaignWeaknesses));
  if (setup.mode === 'descent') guessWeaknesses(world, ruleset.families);
  if (sole(world, Candidates) && musterChoices(world).length > 0)
    attach(world, run, Candidates, { heroes: rollCandidates(ruleset, seed) });
}

/** Two games that differ only in what the player cannot know give the same result. */
export function reimagine(snapshot: Snapshot, ruleset: Ruleset, seed: string): Snapshot {
  const world = restore(makeWorld(ruleset), snapshot);
  reimagineRun(world, seed);
  if (hasHero(world)) reimagineFloor(world);
  return snapshotOf(world);
}
