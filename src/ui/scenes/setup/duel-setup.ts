import type { Ruleset } from '../../../content/ruleset';
import { keysOf } from '../../../core/lists';
import type { DuelFormat, DuelSetup, HeroSetup, HeroStats, Opponent } from '../../../core/modes';
import { DEFAULT_NAMES, secondName } from '../../../game/defaults';
import { MAX_STAT, nameProblem, parseStat } from '../../../storage/names';
import type { ModeOptions } from '../../launch';
import { span, type Ui } from '../../widgets';
import { introduceDuellists } from './duellists';
import { askChoice, askText, type Field, type Page } from './questions';

/** The answers so far. */
type Draft = Omit<ModeOptions, 'ruleset'> & { seed: string; ruleset: Ruleset };

const OPPONENTS: Record<Opponent, [string, string]> = {
  naive: ['The naive bot', 'a fair first fight'],
  expert: ['The expert bot', 'knows the odds'],
  random: ['The random bot', 'tosses a coin'],
  human: ['A friend', 'at this keyboard, with secret moves'],
};

const FORMATS: Record<DuelFormat, [string, string]> = {
  knockout: ['Knockout', 'until a hero falls'],
  classic: ['Classic', 'two rounds, and the higher health wins'],
};

function pageFor({ opponent, format }: Draft, title: string, intro: string): Page {
  const answers = [opponent && OPPONENTS[opponent][0], format && FORMATS[format][0]];
  return { place: ['Duel', ...answers.flatMap((answer) => answer ?? [])], title, intro };
}

function askOneOf<Answer extends string>(
  ui: Ui,
  page: Page,
  answers: Record<Answer, [string, string]>,
  done: (answer: Answer) => void,
): void {
  const items = keysOf(answers).map((answer) => ({
    label: answers[answer][0],
    detail: span(answers[answer][1], 'dim'),
    choose: () => done(answer),
  }));
  askChoice(ui, page, items);
}

function askNumbers(ui: Ui, page: Page, done: (stats: HeroStats) => void): void {
  const field = (label: string): Field => ({
    label,
    problem: (text) =>
      parseStat(text) === null ? `${label} is a whole number from 0 to ${MAX_STAT}.` : null,
  });
  askText(ui, page, [field('Strength'), field('Agility')], ([strength, agility]) =>
    done({ strength: Number(strength), agility: Number(agility) }),
  );
}

/** `first` is the hero who has been made already, if this is the second. */
function askHero(
  ui: Ui,
  draft: Draft,
  first: HeroSetup | null,
  done: (hero: HeroSetup) => void,
): void {
  const { stock } = draft.ruleset.heroes;
  function askMaking(name: string): void {
    const page = pageFor(
      draft,
      first && draft.opponent !== 'human' ? `Make ${name}, the bot's hero` : `Make ${name}`,
      'Strength is added to every attack, and agility to every defence.',
    );
    const made = (stats: HeroStats | null): void => done({ name, stats });
    askOneOf(
      ui,
      page,
      {
        rolled: ['Roll the dice', 'a d12, a d10 and a d8'],
        typed: ['Type the numbers', `each from 0 to ${MAX_STAT}`],
        stock: ['Take the stock hero', `strength ${stock.strength}, agility ${stock.agility}`],
      },
      (way) =>
        way === 'typed' ? askNumbers(ui, page, made) : made(way === 'stock' ? stock : null),
    );
  }
  const fallback = first ? secondName(first.name) : DEFAULT_NAMES.a;
  if (first && draft.opponent !== 'human') return askMaking(fallback);
  const title = draft.opponent !== 'human' ? 'Your hero' : `The ${first ? 'second' : 'first'} hero`;
  const page = pageFor(draft, title, 'Name the hero, or press Enter to keep this name.');
  askText(ui, page, [{ label: 'Name', fallback, problem: nameProblem }], ([name = '']) =>
    askMaking(name),
  );
}

/** Asks the first question that is still open, and calls itself with the answer. */
export function askForDuel(
  ui: Ui,
  draft: Draft,
  start: (setup: DuelSetup) => void,
  asked = false,
): void {
  const { seed, opponent, format, heroes = [] } = draft;
  const next = (answer: Partial<Draft>): void =>
    askForDuel(ui, { ...draft, ...answer }, start, true);
  const [a, b = { name: secondName(a?.name ?? ''), stats: null }] = heroes;
  if (!opponent) {
    const intro = 'Two heroes choose in secret, and both moves land at once.';
    askOneOf(ui, pageFor(draft, 'Who is your opponent?', intro), OPPONENTS, (it) =>
      next({ opponent: it }),
    );
  } else if (!format && (asked || !a)) {
    // The format has a default, so it is not worth a screen when nothing else is missing.
    const intro = 'Health is judged only when a round is over.';
    askOneOf(ui, pageFor(draft, 'How long do you fight?', intro), FORMATS, (it) =>
      next({ format: it }),
    );
  } else if (!a) {
    askHero(ui, draft, null, (first) =>
      askHero(ui, draft, first, (second) => next({ heroes: [first, second] })),
    );
  } else {
    const setup: DuelSetup = {
      mode: 'duel',
      seed,
      opponent,
      format: format ?? 'knockout',
      heroes: [a, b],
    };
    if (asked)
      introduceDuellists(ui, draft.ruleset, pageFor(draft, '', '').place, setup, () =>
        start(setup),
      );
    else start(setup);
  }
}
