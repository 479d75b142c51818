/**
 * Records the golden games in test/fixtures/golden. Bots play many seeds, and the games that
 * together meet the most of the rules and the content are kept, as lists of actions.
 */
import { writeFileSync } from 'node:fs';
import { BOT_NAMES, DUEL_FORMATS, type Mode, type Setup } from '../../src/core/modes';
import { digestOf, stepsOf } from '../../test/golden/digest';
import { fileOf, type GoldenGame } from '../../test/golden/games';
import { play, type Played, type Player } from './players';

function playSeeds(count: number, name: string, setup: object, player: Player): Played[] {
  return Array.from({ length: count }, (_, index) => {
    const played = play({ ...setup, seed: `${name}-${index}` } as Setup, player);
    played.features.add(`group ${name}`);
    return played;
  });
}

function duels(): Played[] {
  const rolled = ['Ada', 'Bram'].map((name) => ({ name, stats: null }));
  const given = [
    { name: 'Ada', stats: { strength: 12, agility: 4 } },
    { name: 'Bram', stats: { strength: 5, agility: 11 } },
  ];
  return DUEL_FORMATS.flatMap((format) =>
    ['human', ...BOT_NAMES].flatMap((opponent) => {
      const name = `duel-${format}-${opponent}`;
      const setup = { mode: 'duel', format, opponent, heroes: rolled };
      return [
        ...BOT_NAMES.flatMap((bot) => playSeeds(10, `${name}-${bot}`, setup, { bot })),
        ...playSeeds(2, `${name}-given`, { ...setup, heroes: given }, { bot: 'random' }),
        ...playSeeds(1, `${name}-quits`, setup, { bot: 'random', quitsAt: 3 }),
      ];
    }),
  );
}

function campaigns(): Played[] {
  const setup = { mode: 'campaign' };
  return BOT_NAMES.flatMap((bot) => [
    ...playSeeds(30, `campaign-${bot}`, setup, { bot }),
    ...playSeeds(10, `campaign-${bot}-mixed`, setup, { bot, whims: 20 }),
    ...playSeeds(2, `campaign-${bot}-quits`, setup, { bot, quitsAt: 12 }),
  ]);
}

function descents(): Played[] {
  const setup = { mode: 'descent', name: 'Ada' };
  return [
    ...playSeeds(70, 'descent-expert', setup, { bot: 'expert' }),
    ...playSeeds(30, 'descent-naive', setup, { bot: 'naive' }),
    ...playSeeds(20, 'descent-random', setup, { bot: 'random' }),
    ...playSeeds(90, 'descent-mixed', setup, { bot: 'expert', whims: 4 }),
    ...playSeeds(60, 'descent-wild', setup, { bot: 'expert', whims: 15 }),
    ...playSeeds(4, 'descent-quits', setup, { bot: 'naive', quitsAt: 40 }),
  ];
}

/** Takes the game that meets the most that is new for its length, until nothing new is left. */
function cover(games: Played[]): Played[] {
  const met = new Set<string>();
  const chosen: Played[] = [];
  // A game costs something however short it is, which keeps the choice from being many tiny ones.
  const worth = ({ features, choices }: Played) =>
    [...features].filter((feature) => !met.has(feature)).length / (choices.length + 200);
  for (;;) {
    const [best] = games
      .map((game) => ({ game, worth: worth(game) }))
      .sort((one, other) => other.worth - one.worth);
    if (!best?.worth) return chosen;
    chosen.push(best.game);
    for (const feature of best.game.features) met.add(feature);
  }
}

/** The first cover is the quick set. Further covers, of the games left over, make up the count. */
function record(mode: Mode, played: Played[], count: number): void {
  const quick = cover(played);
  const kept = [...quick];
  while (kept.length < count) kept.push(...cover(played.filter((game) => !kept.includes(game))));
  const lines = kept.slice(0, Math.max(count, quick.length)).map((game) => {
    const { name, setup, choices } = game;
    const listed = { name, setup, quick: quick.includes(game), actions: choices.join(' ') };
    const golden: GoldenGame = { ...listed, ...digestOf(stepsOf(listed)) };
    return `${JSON.stringify(golden)}\n`;
  });
  writeFileSync(fileOf(mode), lines.join(''));
  const met = new Set(quick.flatMap(({ features }) => [...features]));
  console.log(`${mode}: ${lines.length} games, of which ${quick.length} meet ${met.size} features`);
}

record('duel', duels(), 120);
record('campaign', campaigns(), 40);
record('descent', descents(), 60);
