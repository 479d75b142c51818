import { PassThrough, Writable } from 'node:stream';
import type { RulesetId } from '../../../src/core/modes';
import { Random } from '../../../src/core/random';
import { homeAt } from '../../../src/storage/home';
import { loadSettings } from '../../../src/storage/settings/file';
import type { Preferences } from '../../../src/storage/settings/types';
import type { ModeOptions, Start } from '../../../src/ui/launch';
import { runPlain } from '../../../src/ui/plain';
import { summarize } from '../../../src/ui/text/summary';
import { CLASSIC_RULES } from '../../support/rules';
import { analystsOf } from '../../support/analysts';
import { scratchFolder } from '../../support/scratch';
import { openStore } from '../../support/storage';

/** Answers what was said since the last answer. `undefined` ends the input. */
export type Player = (said: string) => string | undefined;

export const newRun = (options: ModeOptions): Start => ({ at: 'new-run', options });

/** A player's files, and conversations with the plain front end over them. */
export function openPlain(
  {
    rules = 'classic',
    isTTY = false,
    ...flags
  }: Partial<Preferences> & { rules?: RulesetId; isTTY?: boolean } = {},
  folder = scratchFolder(),
  ruleset = CLASSIC_RULES,
) {
  const home = homeAt(folder);
  const store = openStore({ home, loadSummarize: async () => summarize }, ruleset);

  /** `replies[0]` is the opening, and `replies[n]` what the nth answer brought. */
  async function talk(start: Start, answers: string[] | Player) {
    const script = Array.isArray(answers) ? [...answers] : [];
    const player = Array.isArray(answers) ? () => script.shift() : answers;
    const input = Object.assign(new PassThrough(), { isTTY });
    const replies = [''];
    const output = new Writable({
      write(chunk: Buffer, _encoding, done) {
        const text = chunk.toString();
        // Without a terminal, the prompt is an empty line.
        if (text !== (isTTY ? '> ' : '\n')) replies[replies.length - 1] += text;
        else {
          const answer = player(replies.at(-1) ?? '');
          if (answer === undefined) input.end();
          else {
            replies.push('');
            input.write(`${answer}\n`);
          }
        }
        done();
      },
    });
    const settings = await loadSettings(home.settingsFile, { flags });
    await runPlain(
      {
        start,
        store,
        settings,
        rules,
        version: '1',
        inspectorUrl: null,
        hireAnalyst: analystsOf(store),
      },
      { input, output },
    );
    return { replies, last: replies.at(-1) ?? '', all: replies.join('') };
  }

  const runs = async () => (await store.listRuns()).runs;
  return { home, store, talk, runs };
}

function choicesIn(said: string) {
  return [...said.matchAll(/^ {2}(\d+)\. (.*)$/gm)].map(([, number = '', label = '']) => ({
    number,
    label,
  }));
}

/** Knows only the text. It picks among the numbered choices, and stops when the game ends. */
export function wanderer(seed: string, prefer: RegExp, limit = 5000): Player {
  const random = Random.stream(seed, 'wanderer');
  let answers = 0;
  return (said) => {
    if (said.includes('What next?') || answers++ > limit) return undefined;
    const choices = choicesIn(said).filter(({ label }) => !/^(Forfeit|Flee)/.test(label));
    if (choices.length === 0) return '';
    const liked = choices.filter(({ label }) => prefer.test(label));
    return random.pick(liked.length > 0 && random.chance(85) ? liked : choices).number;
  };
}
