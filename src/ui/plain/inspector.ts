import { explain, topicFor } from '../../inspector/explain';
import { instantLines } from '../../inspector/explain/instant';
import type { Topic } from '../../inspector/explain/line';
import { storyLines, warningAt } from '../../inspector/explain/turn';
import { inspect, type Inspection } from '../../inspector/inspection';
import { Recording } from '../../inspector/recording';
import { replaySteps } from '../../inspector/steps';
import { endOf, type Place } from '../../inspector/timeline';
import { Mistake, orMistake, quoted } from '../../inspector/vocabulary';
import type { Replay, Session, Store } from '../../storage/types';
import { NARRATOR } from '../scenes/inspector/narrator';
import type { Dialogue } from './dialogue';
import { entityList, INSPECTOR_HELP, pathLines, spokenLines } from './inspector-text';
import { choose, type Commands } from './questions';

function numberIn(typed: string, what: string, least: number, most: number): number {
  if (/^\d+$/.test(typed) && +typed >= least && +typed <= most) return +typed;
  throw new Mistake(`There is no ${what} ${quoted(typed)}. Give one from ${least} to ${most}.`);
}

const answer = (subject: Inspection, topic: Topic): string[] =>
  spokenLines(explain(subject, topic));

function why(subject: Inspection): string[] {
  const warning = warningAt(subject.cursor);
  return [...answer(subject, { about: 'instant' }), ...(warning ? [warning] : [])];
}

/** What can follow the word "inspector". Each is given the rest of what was typed. */
const WORDS: Record<string, (subject: Inspection, rest: string) => string[]> = {
  help: () => INSPECTOR_HELP,
  entities: (subject) => [...entityList(subject), 'Type inspector and an id for its values.'],
  turn(subject, step) {
    const { cursor, timeline } = subject;
    if (step) cursor.moveTo(endOf(timeline, numberIn(step, 'step', timeline.first, timeline.last)));
    return answer(subject, { about: 'turn' });
  },
  why(subject, number) {
    const { chart, cursor } = subject;
    const { turn } = cursor;
    const { step, instants } = turn;
    if (number)
      cursor.moveTo({ step, index: numberIn(number, 'transition', 1, instants.length) - 1 });
    if (number || turn.coarse) return why(subject);
    return cursor.path.flatMap((instant, index) =>
      spokenLines(instantLines(chart, { turn, instant, place: { step, index } })),
    );
  },
  next(subject) {
    if (!subject.cursor.behind) return ['That was the latest transition.'];
    subject.cursor.forward();
    return why(subject);
  },
  back(subject) {
    subject.cursor.back();
    return why(subject);
  },
  break({ breakpoints }, typed) {
    if (typed) return [`The display will stop at the breakpoint "${breakpoints.add(typed)}".`];
    const { all } = breakpoints;
    return [all.length > 0 ? `Breakpoints: ${all.join('; ')}.` : 'No breakpoint is set.'];
  },
  clear: ({ breakpoints }, typed) => [`The breakpoint "${breakpoints.remove(typed)}" is gone.`],
  continue(subject) {
    const { cursor, breakpoints } = subject;
    if (cursor.runTo(breakpoints)) return stopLines(subject);
    return [`No breakpoint was met. The inspector is at step ${cursor.place.step}.`];
  },
  if(subject, number) {
    const { step, choices } = subject.cursor.turn;
    if (choices.length === 0) return answer(subject, { about: 'choices' });
    if (!number)
      return [...answer(subject, { about: 'choices' }), 'Type inspector if and a number.'];
    const choice = numberIn(number, 'choice', 1, choices.length) - 1;
    return spokenLines(subject.whatIf({ step, choice }));
  },
};

function stopLines(subject: Inspection): string[] {
  const { cursor, breakpoints } = subject;
  const earlier = spokenLines(storyLines({ instants: cursor.path.slice(0, -1) }));
  return [
    ...earlier,
    `Stopped at the breakpoint "${breakpoints.metBy(cursor.instant)}".`,
    ...why(subject),
  ];
}

function reply(subject: Inspection, typed: string): string[] {
  if (!typed) return [...pathLines(subject), 'Type inspector help for what else it can tell.'];
  const [first = '', ...rest] = typed.split(/\s+/);
  const word = Object.hasOwn(WORDS, first.toLowerCase()) ? WORDS[first.toLowerCase()] : undefined;
  return word ? word(subject, rest.join(' ')) : answer(subject, topicFor(subject, typed));
}

/** The inspector as lines of text, for `--plain`. */
export class PlainInspector {
  private inspection: Inspection | undefined;

  /** Nothing is opened until the first question. */
  constructor(
    private readonly io: Dialogue,
    private readonly open: () => Inspection,
  ) {}

  get subject(): Inspection {
    return (this.inspection ??= this.open());
  }

  /** The word "inspector". A query has punctuation that matters, so it is read as it was typed. */
  get command(): Commands<never>[string] {
    return (_, typed) => {
      const lines = orMistake(() => reply(this.subject, typed.replace(/^\S+\s*/, '')));
      this.io.say(...(lines instanceof Mistake ? [lines.message] : lines));
      return undefined;
    };
  }

  /** Call before a step is told. It waits at each of that turn's breakpoints. */
  async halt(step: number): Promise<void> {
    const { inspection, io } = this;
    if (!inspection) return;
    const { cursor, breakpoints, timeline } = inspection;
    const hitFrom = (index: number): Place | undefined =>
      breakpoints.firstHit(timeline, { step, index }, step);
    for (let hit = hitFrom(0); hit; hit = hitFrom(hit.index + 1)) {
      cursor.moveTo(hit);
      io.say(...stopLines(inspection));
      await choose(io, {
        title: 'In mid-turn. Ask the inspector, or press Enter to go on:',
        options: [{ name: 'continue', value: true }],
        fallback: true,
        commands: { inspector: this.command },
      });
    }
    cursor.resume();
  }
}

export function inspectSession(io: Dialogue, session: Session): PlainInspector {
  const markAssisted = (): void => session.markAssisted();
  return new PlainInspector(io, () =>
    inspect(new Recording(session), { narrator: NARRATOR, markAssisted }),
  );
}

/** `present` gives the step that is being watched. */
export function inspectReplay(
  io: Dialogue,
  store: Store,
  replay: Replay,
  present: () => number,
): PlainInspector {
  const markAssisted = (): void => store.markAssisted(replay.entry);
  return new PlainInspector(io, () =>
    inspect(replaySteps(replay), { narrator: NARRATOR, markAssisted, present }),
  );
}
