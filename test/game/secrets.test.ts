import { describe, expect, it } from 'vitest';
import { restoreGame } from '../../src/game/game';
import type { Game } from '../../src/game/types';
import { goldenFrames, goldenGames } from '../golden/games';
import { cast, stage } from '../support/campaign';
import { arena, newDescent } from '../support/descent';
import { BRUTE } from '../support/content';
import { erraticGame, GAMES } from '../support/games';
import { withOtherSecrets } from '../support/secrets';
import { duel, only } from '../support/table';

/** Every preview that a screen could ask for. A few of a battle's actions stand for the rest. */
function previewsOf(game: Game) {
  const { view, actions, step, seat } = game.frame();
  if (view.scene === 'duel' && seat) return game.odds().duel(seat === 'b' ? 'b' : 'a');
  const asked = view.scene === 'battle' ? actions.filter((_, index) => index % 6 === step % 6) : [];
  const { preview, forecast, workings } = game.odds();
  return asked.map((action) => [preview(action), forecast(action), workings(action)]);
}

// A fork is made of the belief alone, so what no belief holds cannot reach a preview or a bot.
function allThatIsShown(game: Game) {
  const { entities: believed } = game.belief();
  return JSON.stringify(
    [game.frame(), game.entities(), game.activeStates(), game.score(), believed, previewsOf(game)],
    null,
    1,
  );
}

it('a belief does not hold the seed, from which the weaknesses could be dealt again', () => {
  const { entities } = newDescent('a seed to hide').game.belief();
  expect(JSON.stringify(entities)).not.toContain('a seed to hide');
});

it('the inspector shows all of a build, and not the relics that wait on the floor', () => {
  const table = arena([BRUTE], {
    heroClass: 'spellblade',
    spells: ['sparks'],
    relics: ['counting-frame', 'vanguard-banner'],
  });
  table.wizard(cast('fire'));
  const shown = Object.fromEntries(table.game.entities().map((it) => [it.id, it.components]));
  expect(shown).toMatchObject({
    run: { Counters: { 'counting-frame': 1 }, Dealt: 'secret', Dice: 'secret' },
    battle: { Fired: { 'vanguard-banner': 1 } },
    hero: { Class: { id: 'spellblade' }, Edge: { element: 'fire' } },
    fire: { Book: { keys: ['sparks', 'hellish-rebuke', 'fireball'] } },
  });
});

describe.each(GAMES)('throughout a %s', (mode, games) => {
  const steps = function* () {
    for (let seed = 0; seed < games; seed++) yield* erraticGame(mode, `secret-${seed}`, 30);
  };

  it('nothing that is shown depends on a secret', () => {
    for (const { game, snapshot } of steps()) {
      const other = withOtherSecrets(snapshot);
      expect(allThatIsShown(restoreGame(other, game.ruleset))).toBe(
        allThatIsShown(restoreGame(snapshot, game.ruleset)),
      );
    }
  });
});

it.each(['campaign', 'descent'] as const)(
  'the events of a %s call a hit doubled or halved only if the player knew why',
  (mode) => {
    let told = 0;
    for (const { name } of goldenGames(mode).slice(0, mode === 'descent' ? 3 : 20)) {
      const frames = goldenFrames(mode, name);
      frames.slice(1).forEach(({ events }, step) => {
        const { view } = frames[step];
        for (const { affinity, element, target } of only(events, 'damage')) {
          if (!affinity || view.scene !== 'battle') continue;
          const monster = view.monsters.find(({ id }) => id === target);
          const banes = [monster?.vulnerability, ...(monster?.exposedTo ?? [])];
          expect(affinity === 'resisted' ? [monster?.resistance] : banes).toContain(element);
          told++;
        }
      });
    }
    expect(told).toBeGreaterThan(0);
  },
);

it('a doubled, a plain and a halved roll that do the same damage look the same', () => {
  const hit = (vulnerability: string, resistance: string, face: number) => {
    const table = stage({ monsters: [2] }).set('run', 'Weaknesses', {
      'level-2': { vulnerability, resistance },
    });
    table.play(cast('fire'), face, 1);
    return allThatIsShown(table.game);
  };
  expect(hit('fire', 'ice', 1)).toBe(hit('ice', 'radiant', 2));
  expect(hit('ice', 'fire', 5)).toBe(hit('ice', 'radiant', 2));
});

it("the second duellist learns nothing of the first one's choice, even one that will be a rest", () => {
  const [attacking, defending] = (['attack', 'defend'] as const).map((type) => {
    const table = duel().set('a', 'Stamina', { current: 5 });
    table.play({ type });
    return allThatIsShown(table.game);
  });
  expect(attacking).toBe(defending);
});
