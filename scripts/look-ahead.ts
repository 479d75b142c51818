// Plays Descents with a slow bot that tries its options out to the end of the battle, to see whether
// looking further ahead than the expert finds a trick that always wins.
//   npm run look-ahead -- [first seed] [last seed]
import { healthWorth, wizardWorth } from '../src/bots/descent/appraise';
import { itemWorth } from '../src/bots/descent/consequences';
import { isEscape, rateActions } from '../src/bots/descent/tactics';
import { WEIGHTS } from '../src/bots/descent/weights';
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
/** An option that the expert rates this far below its best is not worth the time, unless it is a dodge. */
const MARGIN = 3;
/** Rollouts are noisy, so they must favour another option by this much to overrule the expert. */
const CONVICTION = 2;

/** The game as the player might imagine it: other dice, and a guess at each unchecked weakness. */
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
          Weaknesses: { ...dealWeaknesses(guess), ...Object.fromEntries(known) },
        },
      },
    },
    SHIPPED,
  );
}

function worthAfter({ outcome, view, events }: Frame): number {
  if (outcome !== null || !('hero' in view)) return outcome === 'won' ? 0 : -WEIGHTS.death;
  const fled = events.some((event) => event.type === 'battle-ended' && event.result === 'fled');
  return (
    healthWorth(view.hero.hp, view.hero.maxHp) +
    view.hero.stamina * WEIGHTS.stamina +
    view.revives * WEIGHTS.fall * 2 +
    sum(view.wizards.map(({ hp, maxHp }) => wizardWorth(hp, maxHp, false))) +
    sum(
      Object.entries(view.items).map(
        ([item, count]) => count * itemWorth({ ...view, items: {} }, item) * 0.7,
      ),
    ) +
    Object.keys(view.bestiary.families).length * WEIGHTS.lore * (11 - view.depth) -
    (fled ? WEIGHTS.flee : 0)
  );
}

function rollOut(real: Snapshot, first: Action, guess: string): number {
  const game = imagine(real, guess);
  const expert = makeBot('descent', 'expert', { seed: guess });
  game.submit(first);
  for (let frame = game.frame(); ; frame = game.frame()) {
    if (frame.outcome !== null || frame.view.scene !== 'battle') return worthAfter(frame);
    game.submit(expert(frame.view, frame.actions));
  }
}

function ponder(game: Game, view: DescentBattleView, instinct: Action): Action {
  const { actions, seed, step } = game.frame();
  const rated = rateActions(
    view,
    actions.filter(({ type }) => type !== 'abandon'),
    null,
  ).sort((a, b) => b.worth - a.worth);
  const floor = (rated[0]?.worth ?? 0) - MARGIN;
  const close = rated
    .filter(({ worth }) => worth >= floor)
    .slice(0, OPTIONS)
    .map(({ action }) => action);
  // Stalling and running away are where a trick would be, so they are tried whenever the hero is hurt.
  const hurt = view.hero.hp < view.hero.restLimit - 10;
  const dodges = hurt
    ? actions.filter(
        (action) => action.type === 'skip' || (view.phase === 'hero' && isEscape(action)),
      )
    : [];
  const options = [...new Set([instinct, ...close, ...dodges])];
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
  const plain = playOut(startGame(setup, SHIPPED), makeBot('descent', 'expert', setup));
  const game = startGame(setup, SHIPPED);
  const expert = makeBot('descent', 'expert', setup);
  const pondered = playOut(game, (view, actions) => {
    const instinct = expert(view, actions);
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
