import type { Ruleset } from '../../content/ruleset';
import type { DuelSetup, HeroSetup, HeroStats, Setup } from '../../core/modes';
import { DEFAULT_NAMES, secondName } from '../../game/defaults';
import { MAX_STAT, nameProblem, parseStat } from '../../storage/names';
import { makeSeed } from '../../storage/seeds';
import { descentSetup, modsToOffer, planDescent, type ModeOptions } from '../launch';
import { dailyLine } from '../text/history';
import { rungRule } from '../text/rules';
import type { Context } from './context';
import type { Dialogue } from './dialogue';
import { askMods } from './mods';
import { askText, chooseName } from './questions';

const FORMATS = [
  { name: 'knockout', label: 'Knockout: until a hero drops' },
  { name: 'classic', label: 'Classic: two rounds, and the higher health wins' },
] as const;

const OPPONENTS = [
  { name: 'naive', label: 'Naive: a bot for a fair first fight' },
  { name: 'expert', label: 'Expert: a bot that plays the odds' },
  { name: 'random', label: 'Random: a bot that tosses a coin' },
  { name: 'human', label: 'Human: two people at this keyboard' },
] as const;

async function askStat(io: Dialogue, stat: keyof HeroStats): Promise<number> {
  const problem = (answer: string): string | null =>
    parseStat(answer) === null ? `Give a whole number from 0 to ${MAX_STAT}.` : null;
  return Number(await askText(io, `What ${stat}, from 0 to ${MAX_STAT}?`, problem));
}

async function askHero(
  { io, store }: Context,
  which: string,
  fallback: string,
): Promise<HeroSetup> {
  const { dice, stock } = (await store.ruleset('classic')).heroes;
  const name = await askText(io, `What is ${which} name?`, nameProblem, fallback);
  const rolled = dice.map((sides) => `d${sides}`).join(', ');
  const ways = [
    { name: 'roll', label: `Roll ${rolled}: the highest is strength, the others agility` },
    { name: 'type', label: 'Type both numbers' },
    { name: 'stock', label: `Stock hero: strength ${stock.strength}, agility ${stock.agility}` },
  ];
  const way = await chooseName(io, `How is ${name} made? (Enter to roll)`, ways, 'roll');
  if (way !== 'type') return { name, stats: way === 'stock' ? stock : null };
  return {
    name,
    stats: { strength: await askStat(io, 'strength'), agility: await askStat(io, 'agility') },
  };
}

async function askDuel(context: Context, options: ModeOptions, seed: string): Promise<DuelSetup> {
  const { io } = context;
  const [first, second] = options.heroes ?? [];
  // The format has a default, so it is not worth a question when nothing else is missing.
  const format =
    options.format ??
    (first && options.opponent
      ? 'knockout'
      : await chooseName(io, 'Which format? (Enter for knockout)', FORMATS, 'knockout'));
  const opponent =
    options.opponent ??
    (await chooseName(io, 'Against whom? (Enter for naive)', OPPONENTS, 'naive'));
  const two = opponent === 'human';
  const a =
    first ?? (await askHero(context, two ? "the first hero's" : "your hero's", DEFAULT_NAMES.a));
  const otherName = secondName(a.name);
  const b =
    second ??
    (two && !first
      ? await askHero(context, "the second hero's", otherName)
      : { name: otherName, stats: null });
  return { mode: 'duel', seed, format, opponent, heroes: [a, b] };
}

async function askName({ io, store }: Context): Promise<string> {
  const fallback = store.profile.lastName ?? DEFAULT_NAMES.hero;
  const name = await askText(io, "What is your hero's name?", nameProblem, fallback);
  store.profile.rememberName(name);
  return name;
}

async function askDifficulty(io: Dialogue, ruleset: Ruleset, highest: number): Promise<number> {
  io.say(
    'Each difficulty adds one rule to all those below it, and a win opens the next.',
    '  0. Ordinary: no rule is added.',
    ...ruleset.ladder
      .slice(0, highest)
      .map(({ name }, index) => `  ${index + 1}. ${name}: ${rungRule(ruleset, index + 1)}`),
  );
  const problem = (answer: string): string | null =>
    /^\d+$/.test(answer) && Number(answer) <= highest
      ? null
      : `Give a whole number from 0 to ${highest}.`;
  return Number(await askText(io, 'Which difficulty?', problem, `${highest}`));
}

async function askDescent(context: Context, given: ModeOptions, seed: string): Promise<Setup> {
  const { io, store, rules } = context;
  // Answers that come down a pipe cannot know which mods are installed, or which rungs are open.
  const installed = io.atTerminal ? await modsToOffer(store, given, rules) : [];
  const modded = installed.length > 0 ? await askMods(context, installed, given) : given;
  const { ruleset, options, highest } = await planDescent(store, modded, rules);
  if (options.daily && options.class) io.say(dailyLine(options));
  const name = options.name || (await askName(context));
  const asked = highest > 0 && io.atTerminal;
  const difficulty = asked ? await askDifficulty(io, ruleset, highest) : options.difficulty;
  return descentSetup({ ...options, difficulty }, seed, name, rules);
}

/** Asks for whatever the options leave out. */
export async function askSetup(context: Context, options: ModeOptions): Promise<Setup> {
  const { mode, seed = makeSeed() } = options;
  if (mode === 'campaign') return { mode, seed };
  return (mode === 'duel' ? askDuel : askDescent)(context, options, seed);
}
