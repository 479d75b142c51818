// Plays Descents with a slow bot that tries its options out to the end of the battle, to see whether
// looking further ahead than the expert finds a trick that always wins.
//   npm run look-ahead -- [first seed] [last seed]
import { allowed } from '../src/bots/bot';
import { isEscape } from '../src/bots/descent/tactics';
import { makeBot } from '../src/bots/registry';
import { playOut } from '../src/bots/simulator/play';
import { SHIPPED } from '../src/content/shipped';
import type { Action } from '../src/core/actions';
import { best, sum } from '../src/core/lists';
import { Random } from '../src/core/random';
import { restoreGame, startGame } from '../src/game/game';
import type { Snapshot } from '../src/game/snapshot';
import type { Frame, Game } from '../src/game/types';
import type { DescentBattleView } from '../src/game/views';
import { dealWeaknesses } from '../src/systems/weaknesses';

const ROLLOUTS = 6;
const OPTIONS = 3;
/** Rollouts are noisy, so they must favour another option by this much to overrule the expert. */
const CONVICTION = 2;

/** What things are worth when a battle is over, in the hero's health. It owes nothing to the expert's. */
const WORTH = {
  death: 300,
  flight: 25,
  wizard: 12,
  wizardHp: 0.3,
  stamina: 0.25,
  price: 0.15,
  lore: 0.4,
};

/**
 * The game as the player might imagine it: other dice, and a guess at each unchecked weakness.
 * It is a whole game and not a fork, because the expert needs frames to play from.
 */
function imagine(real: Snapshot, guess: string): Game {
  const { run } = real.entities;
  const known = Object.entries(run?.Weaknesses ?? {}).filter(
    ([family]) => run?.Lore?.families[family],
  );
  const dice = Random.stream(guess, 'dice').state();
  return restoreGame(
    {
      entities: {
        ...real.entities,
        run: {
          ...run,
          Dice: { combat: dice, map: dice, opponent: dice },
          Weaknesses: { ...dealWeaknesses(SHIPPED.classic, guess), ...Object.fromEntries(known) },
        },
      },
    },
    SHIPPED.classic,
  );
}

function worthAfter({ outcome, view, events }: Frame): number {
  if (outcome !== null || !('hero' in view)) return outcome === 'won' ? 0 : -WORTH.death;
  const fled = events.some((event) => event.type === 'battle-ended' && event.result === 'fled');
  const { hero, wizards, items, revives, bestiary, depth } = view;
  return (
    // The square root makes health dearer the less there is of it.
    2 * Math.sqrt(hero.hp * hero.maxHp) +
    hero.stamina * WORTH.stamina +
    (revives + wizards.filter(({ hp }) => hp > 0).length) * WORTH.wizard +
    sum(wizards.map(({ hp }) => hp)) * WORTH.wizardHp +
    sum(Object.entries(items).map(([id, count]) => count * SHIPPED.classic.item(id).price)) *
      WORTH.price +
    Object.keys(bestiary.families).length * WORTH.lore * (SHIPPED.classic.floors.length - depth) -
    (fled ? WORTH.flight : 0)
  );
}

function rollOut(real: Snapshot, first: Action, guess: string): number {
  const game = imagine(real, guess);
  const expert = makeBot('descent', 'expert', { seed: guess });
  game.submit(first);
  for (let frame = game.frame(); ; frame = game.frame()) {
    if (frame.outcome !== null || frame.view.scene !== 'battle') return worthAfter(frame);
    game.submit(expert(game));
  }
}

/** The expert's first choice, then what it would do without that one, and so on. */
function favourites(game: Game, instinct: Action): Action[] {
  const frame = game.frame();
  const chosen = [instinct];
  while (chosen.length < OPTIONS) {
    const actions = allowed(frame.actions, null).filter((action) => !chosen.includes(action));
    if (actions.length === 0) break;
    chosen.push(
      makeBot('descent', 'expert', frame)({ ...game, frame: () => ({ ...frame, actions }) }),
    );
  }
  return chosen;
}

function ponder(game: Game, view: DescentBattleView, instinct: Action): Action {
  const { actions, seed, step } = game.frame();
  // Stalling and running away are where a trick would be, so they are tried whenever the hero is hurt.
  const hurt = view.hero.hp < view.hero.restLimit - 10;
  const dodges = hurt
    ? actions.filter(
        (action) =>
          action.type === 'skip' || (view.phase === 'hero' && isEscape(SHIPPED.classic, action)),
      )
    : [];
  const options = [...new Set([...favourites(game, instinct), ...dodges])];
  if (options.length === 1) return instinct;

  const real = game.snapshot();
  const guesses = Array.from({ length: ROLLOUTS }, (_, index) => `${seed} ${step} ${index}`);
  const worth = (action: Action): number =>
    sum(guesses.map((guess) => rollOut(real, action, guess))) / ROLLOUTS +
    (action === instinct ? CONVICTION : 0);
  return best(options, worth) ?? instinct;
}

const [first = 1, last = 100] = process.argv.slice(2).map(Number);
const totals = {
  runs: 0,
  expertWins: 0,
  lookAheadWins: 0,
  decisions: 0,
  overruled: {} as Record<string, number>,
};
for (let run = first; run <= last; run++) {
  const setup = { mode: 'descent', seed: `report-${run}`, name: 'Ada' } as const;
  const plain = playOut(startGame(setup, SHIPPED.classic), makeBot('descent', 'expert', setup));
  const game = startGame(setup, SHIPPED.classic);
  const expert = makeBot('descent', 'expert', setup);
  const pondered = playOut(game, () => {
    const { view } = game.frame();
    const instinct = expert(game);
    if (view.mode !== 'descent' || view.scene !== 'battle' || view.phase === 'fall')
      return instinct;
    const choice = ponder(game, view, instinct);
    totals.decisions += 1;
    if (choice !== instinct)
      totals.overruled[choice.type] = (totals.overruled[choice.type] ?? 0) + 1;
    return choice;
  });
  totals.runs += 1;
  if (plain.outcome === 'won') totals.expertWins += 1;
  if (pondered.outcome === 'won') totals.lookAheadWins += 1;
  console.error(`${setup.seed}: expert ${plain.outcome}, look-ahead ${pondered.outcome}`);
}
console.log(JSON.stringify(totals, null, 2));
