import type { Action } from '../../core/actions';
import { eventsOf } from '../../core/events';
import type { ShownFrame } from '../../game/shown';
import type { Session } from '../../storage/types';
import { isLegal } from '../menus/entry';
import { isGuarded } from '../menus/hero-menu';
import { menuOf, quitEntry } from '../menus/menu';
import { isMereNews } from '../scenes/map/stops';
import { PRACTICE_NOTE } from '../text/coach/advice';
import { promptOf } from '../text/heading';
import { takeHint } from '../text/hints';
import { living, unitName } from '../text/names';
import { lastLines, narrate } from '../text/narration';
import { capital, count } from '../text/phrases';
import type { SignPage } from '../text/signs';
import type { Tutor } from '../text/tutorial';
import type { Text } from '../widgets/text';
import { optionOf, type Answer } from './answers';
import { battleOptions, currentTarget, isAiming, lastingTarget } from './battle-options';
import { sayAdvice } from './coaching';
import type { Context } from './context';
import { inspectSession, type PlainInspector } from './inspector';
import { mapOptions, stepOptions } from './map-options';
import { News } from './news';
import { normalize, type Option } from './options';
import { choose, confirm, quit, telling, type Commands, type Question } from './questions';
import { reportCommands } from './reports';
import { mayLeave, settleSaving } from './saving';
import { editSettings } from './settings';
import { factsOf } from './situation';

const LOG_LINES = 20;
const RECAP_LINES = 5;
const SELF_EXPLAINING = ['battle', 'map'];

/** The shared menu, with what a full screen does by arrows and pointing added as choices. */
export function gameOptions(frame: ShownFrame, target: string | undefined): Option<Answer>[] {
  const { view } = frame;
  if (view.scene === 'battle' && target) return battleOptions(frame, view, target);
  return view.scene === 'map' ? mapOptions(frame, view) : menuOf(frame).map(optionOf);
}

/** What is drawn on a screen is in words here, and needs no key. */
function signLines({ intro, signs }: SignPage): Text[] {
  const lines = signs.flatMap(({ look, meaning, drawn }): Text[] =>
    drawn ? [] : [['  "', look, `": ${meaning}`]],
  );
  return lines.length > 0 ? [`Tutor: ${intro}`, ...lines] : [];
}

/** Plays one game: tell what happened, ask, submit, and round again. */
class PlainGame {
  private readonly news = new News();
  private readonly lessons = new News();
  /** For each kind of menu, the lines that it had last time. */
  private readonly menus = new Map<string, News>();
  private target: string | undefined;
  private brief = false;

  constructor(
    private readonly context: Context,
    private readonly session: Session,
    private readonly inspector: PlainInspector,
    private readonly tutor?: Tutor,
    private readonly moreCommands?: Commands<Answer>,
  ) {}

  /** Returns the last frame, or `null` if the player left for the title. */
  async run(): Promise<ShownFrame | null> {
    const { session, tutor } = this;
    const { io } = this.context;
    await settleSaving(io, session);
    let frame = session.shown();
    io.say(
      `Seed ${frame.seed}. Type help at any time.`,
      ...(session.practice ? [PRACTICE_NOTE] : []),
      ...lastLines(session.recentFrames(), RECAP_LINES),
    );
    while (!frame.outcome && !tutor?.isFinished(frame)) {
      const signs = tutor?.prepare(frame).flatMap(signLines) ?? [];
      io.say(...signs, ...this.news.among(factsOf(frame)), ...this.advice(frame));
      const action = await this.ask(frame);
      if (!action) return null;
      await this.take(action);
      frame = session.shown();
    }
    return frame;
  }

  /** As on the full screen, a walk to a chosen place goes on past whatever is only news. */
  private async take(action: Action): Promise<void> {
    const { session } = this;
    const { io } = this.context;
    const before = session.shown();
    const result = session.submit(action);
    await settleSaving(io, session);
    if (!result.accepted) return io.say(result.reason);
    const frame = session.shown();
    await this.inspector.halt(frame.step);
    const isAimed =
      action.type === 'travel' || (action.type === 'descend' && 'alarm' in before.view);
    const goesOn = isAimed && isMereNews(frame, before) && isLegal(frame, action);
    const events = frame.events.filter(({ type }) => !(goesOn && type === 'stopped'));
    this.tell({ ...frame, events }, before, action);
    if (goesOn) await this.take(action);
  }

  private tell(frame: ShownFrame, previous: ShownFrame, action: Action): void {
    const walked = eventsOf(frame.events, 'walked').map(
      ({ steps }) => `You walk ${count(steps, 'step')}.`,
    );
    const waited = action.type === 'wait' ? ['You wait.'] : [];
    this.context.io.say(...walked, ...waited, ...narrate(frame, previous).map(({ text }) => text));
    this.target = lastingTarget(frame, action, this.target);
  }

  private advice(frame: ShownFrame): Text[] {
    const { store, settings } = this.context;
    if (this.tutor) {
      const lesson = this.tutor.advise(frame);
      return this.lessons.among(lesson ? [['Tutor: ', lesson]] : []);
    }
    const hint = settings.current.hints && takeHint(store.profile, frame);
    return hint ? [`Hint: ${hint}`] : [];
  }

  private async ask(frame: ShownFrame): Promise<Action | null> {
    const { io } = this.context;
    for (;;) {
      const move = await choose(io, this.question(frame));
      if (move === 'title') return null;
      if ('target' in move) this.target = move.target;
      // Answers that come down a pipe were written with no question about an item in mind.
      else if (move.action.type === 'use' && !io.atTerminal) return move.action;
      else if (!move.confirm || (await confirm(io, move.confirm))) return move.action;
    }
  }

  private question(frame: ShownFrame): Question<Answer> {
    const { view } = frame;
    const target = view.scene === 'battle' ? currentTarget(frame, view, this.target) : undefined;
    const aiming = view.scene === 'battle' && isAiming(view) && living(view.monsters).length > 1;
    const secret = view.scene === 'duel' && view.heroes.every(({ player }) => player === 'human');
    const guard = target && isGuarded(frame, target) ? ', which a bodyguard shields' : '';
    const prompt = `${promptOf(frame)}${aiming && target ? `, aiming at ${unitName(view, target)}${guard}` : ''}${secret ? ' (what you type is not shown)' : ''}`;
    return {
      title: prompt.endsWith('?') ? prompt : `${prompt}:`,
      options: gameOptions(frame, target),
      commands: this.commands(frame, target),
      explained: !SELF_EXPLAINING.includes(view.scene),
      secret,
      filter: (available, unavailable) => {
        const kind = `${view.scene} ${'phase' in view ? view.phase : ''}`;
        const menu = this.menus.get(kind) ?? new News();
        this.menus.set(kind, menu);
        const changed = menu.among([...available, ...unavailable]);
        return this.brief
          ? changed
          : [...available, ...unavailable.filter((line) => changed.includes(line))];
      },
    };
  }

  /** Options that can be typed by name, and are not worth a line in the menu. */
  private unlisted(options: readonly Option<Answer>[]): Commands<Answer> {
    const commands = options.flatMap(({ name, aliases = [], value, disabled }) => {
      const command = (): Answer | undefined => {
        if (disabled) this.context.io.say(`${capital(name)} is not available: ${disabled}.`);
        return value;
      };
      return [normalize(name), ...aliases].map((word) => [word, command] as const);
    });
    return Object.fromEntries(commands);
  }

  private commands(frame: ShownFrame, target: string | undefined): Commands<Answer> {
    const { context, session } = this;
    const { io } = context;
    const giveUp = quitEntry(frame);
    return {
      ...this.unlisted([
        ...(giveUp ? [{ ...optionOf(giveUp), aliases: ['forfeit', 'abandon'] }] : []),
        ...(frame.view.scene === 'map' ? stepOptions(frame, frame.view) : []),
      ]),
      ...reportCommands(io, {
        frame,
        target,
      }),
      coach: telling(() => sayAdvice(context, session)),
      advice: telling(() => sayAdvice(context, session)),
      inspector: this.inspector.command,
      log: telling(() => io.say(...lastLines(session.recentFrames(), LOG_LINES))),
      brief: telling(() => {
        this.brief = !this.brief;
        io.say(
          this.brief
            ? 'Only the choices that have changed will be said. Enter says them all.'
            : 'Every choice will be said.',
        );
      }),
      ...this.moreCommands,
      settings: telling(() => editSettings(context)),
      title: async () => ((await mayLeave(context, session)) ? 'title' : undefined),
      quit: async () => ((await mayLeave(context, session)) ? quit() : undefined),
    };
  }
}

/** Plays until the game or the lesson ends, and returns that frame, or `null` if the player left. */
export async function play(
  context: Context,
  session: Session,
  tutor?: Tutor,
  moreCommands?: Commands<Answer>,
): Promise<ShownFrame | null> {
  const inspector = inspectSession(context.io, session);
  try {
    return await new PlainGame(context, session, inspector, tutor, moreCommands).run();
  } finally {
    session.close();
  }
}
