import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { CLASSES } from '../content/standard/classes';
import { LADDER } from '../content/standard/ladder';
import { ELEMENTS, type Element } from '../core/elements';
import {
  BOT_NAMES,
  DUEL_FORMATS,
  MODES,
  RULESET_IDS,
  type DuelFormat,
  type Mode,
  type Opponent,
  type RulesetId,
} from '../core/modes';
import { THEME_NAMES, type ThemeName } from '../storage/settings/types';
import { matchWord } from '../storage/spelling';

const RUNGS = LADDER.ladder?.length ?? 0;

/** The options of all three modes, as they were typed. */
export interface ModeFlags {
  seed?: string;
  daily?: boolean;
  name?: string;
  ruleset?: RulesetId;
  class?: string;
  wizards?: Element[];
  difficulty?: number;
  mod?: string[];
  format?: DuelFormat;
  hero?: string[];
  opponent?: Opponent;
}

export interface PlayFlags {
  ruleset?: RulesetId;
  plain?: boolean;
  ascii?: boolean;
  theme?: ThemeName;
  /** `true` unless `--no-animation` was given. */
  animation: boolean;
  /** A port, or `true` for any that is free. */
  inspect?: number | true;
}

export const FLAGS_OF_MODE: Record<Mode, (keyof ModeFlags)[]> = {
  descent: ['seed', 'daily', 'name', 'ruleset', 'class', 'wizards', 'difficulty', 'mod'],
  campaign: ['seed'],
  duel: ['seed', 'format', 'hero', 'opponent'],
};

/** Like commander's `choices`, but in any letter case. */
function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = matchWord(text, words);
    if (word === undefined) throw new InvalidArgumentError(`Choose from ${words.join(', ')}.`);
    return word;
  };
}

export function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, `${description}: ${words.join(', ')}`).argParser(oneOf(words));
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max)
      return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function modeArgument(syntax = '<MODE>'): Argument {
  return new Argument(syntax, MODES.join(', ')).argParser(oneOf(MODES));
}

function wizardPair(text: string): Element[] {
  const wizards = text.split(',').map(oneOf(ELEMENTS));
  if (wizards.length === 2 && wizards[0] !== wizards[1]) return wizards;
  throw new InvalidArgumentError('Give two different elements, as in fire,ice.');
}

function modeOption(flag: keyof ModeFlags): Option {
  switch (flag) {
    case 'seed':
      return new Option('--seed <TEXT>', 'any text; one seed gives one game');
    case 'daily':
      return new Option('--daily', "today's Descent, by the UTC date").conflicts('seed');
    case 'name':
      return new Option('--name <NAME>', "the name of the Descent's hero");
    case 'ruleset':
      return choice('--ruleset <NAME>', "the Descent's rules", RULESET_IDS);
    case 'class':
      // A mod can add classes and rungs, so this and the difficulty are checked once it has loaded.
      return new Option(
        '--class <CLASS>',
        `the hero's, under the standard rules: ${Object.keys(CLASSES).join(', ')}, or a mod's`,
      ).argParser((id) => id.trim().toLowerCase());
    case 'wizards':
      return new Option(
        '--wizards <A,B>',
        'the two to start with, under the standard rules',
      ).argParser(wizardPair);
    case 'difficulty':
      return new Option(
        '--difficulty <N>',
        `from 0 to ${RUNGS}, under the standard rules`,
      ).argParser((text) =>
        /^\d+$/.test(text.trim()) ? Number(text) : wholeNumber(0, RUNGS)(text),
      );
    case 'mod':
      return new Option(
        '--mod <PATH>',
        'play a new Descent with this mod; it can be repeated',
      ).argParser((path, earlier: string[] = []) => [...earlier, path]);
    case 'format':
      return choice('--format <FORMAT>', 'how a Duel ends', DUEL_FORMATS);
    case 'opponent':
      return choice('--opponent <WHO>', 'who plays the second hero', ['human', ...BOT_NAMES]);
    case 'hero':
      return new Option(
        '--hero <NAME[:STRENGTH:AGILITY]>',
        "a Duel's hero, once or twice; rolled without numbers",
      ).argParser((hero, earlier: string[] = []) => [...earlier, hero]);
  }
}

/** Without `modes`, the options of all three, for a command that takes the mode as an argument. */
export function addModeOptions(command: Command, modes: readonly Mode[] = MODES): Command {
  for (const flag of new Set(modes.flatMap((mode) => FLAGS_OF_MODE[mode]))) {
    // These two need no command, so they belong to the whole program.
    if (flag !== 'ruleset' && flag !== 'mod') command.addOption(modeOption(flag));
  }
  return command;
}

export function addPlayOptions(command: Command): Command {
  return command
    .addOption(modeOption('ruleset'))
    .addOption(modeOption('mod'))
    .option('--plain', 'lines of text with numbered choices')
    .option('--ascii', 'draw with ASCII only')
    .addOption(choice('--theme <NAME>', 'colours', THEME_NAMES))
    .option('--no-animation', 'show each result at once')
    .option('--inspect [PORT]', 'serve the inspector to a browser', wholeNumber(0, 65535));
}
