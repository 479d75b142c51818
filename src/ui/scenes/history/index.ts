import type { Ruleset } from '../../../content/ruleset';
import { sum } from '../../../core/lists';
import { recordOf } from '../../../storage/statistics';
import type { ModeRecord, RunEntry, RunList } from '../../../storage/types';
import { bestRungsLine, boardsFor } from '../../text/history';
import { BOARD_NAMES } from '../../text/names';
import { count, percent } from '../../text/phrases';
import {
  bar,
  bold,
  fit,
  fitting,
  Header,
  inform,
  Pane,
  Scene,
  sideBySide,
  span,
  widthOf,
  wrap,
  type Canvas,
  type Text,
} from '../../widgets';
import type { App } from '../app-context';
import { openRunMenu } from './run-menu';
import { RunTable } from './run-table';

/** Room for a Duel between two of the longest names, and for its winner. */
const PAGE_WIDTH = 160;
const CARD_WIDTH = 20;

const firstWord = (name: string): string => name.replace(/ .*/, '');

function recordLines(
  { wins, finished, winRate, streak, bestStreak, highScores }: ModeRecord,
  width: number,
): Text[] {
  const [top] = highScores;
  const score: Text[] = top ? [[span('High score ', 'dim'), span(top.score, 'gold')]] : [];
  const current: Text = [span('Streak ', 'dim'), `${streak}`];
  if (winRate === null) return [...wrap(span('No wins or losses yet', 'dim'), width), ...score];
  return [
    [
      span('Win rate ', 'dim'),
      bar(wins, finished, width - 14, 'good'),
      fit(percent(winRate), 5, 'right'),
    ],
    fitting(width, `${count(wins, 'win')} in ${count(finished, 'run')}`, `${wins} of ${finished}`),
    fitting(width, [current, span(', best ', 'dim'), `${bestStreak}`], current),
    ...score,
  ];
}

/** Fills the page, and returns the tables. One shows at a time, and Tab goes to the next. */
function addHistory(
  app: App,
  page: Pane,
  ruleset: Ruleset,
  { runs, problems }: RunList,
): RunTable[] {
  const open = (run: RunEntry): void => openRunMenu(app, ruleset, run);
  const review = (run: RunEntry): void => app.review(app.store.openReplay(run.file), run);
  const showProblems = (): unknown =>
    problems.length > 0 &&
    inform(app.ui, 'Files that could not be read', problems.join('\n\n'), 76);
  let shown = 0;
  const turn = (by: number) => (): number => (shown = (shown + by + tabs.length) % tabs.length);
  const parent = new Pane({
    parent: page,
    top: 1,
    commands: {
      right: turn(1),
      'next-panel': turn(1),
      left: turn(-1),
      'previous-panel': turn(-1),
      unreadable: showProblems,
    },
    hints: { horizontal: 'high scores', unreadable: problems.length > 0 && 'unreadable files' },
    arrange() {
      // Five cards do not fit at 80 columns, so the last takes the first one's place when it is chosen.
      const room = Math.floor(page.width / CARD_WIDTH);
      const inView = cards.slice(Math.max(0, shown - room)).slice(0, room);
      for (const card of cards) card.hidden = !inView.includes(card);
      sideBySide(inView, { height: 6 });
      tables.forEach((table, index) => (table.hidden = index !== shown));
    },
  });

  const boards = boardsFor(runs);
  const records = boards.map((it) => ({ name: BOARD_NAMES[it], record: recordOf(runs, it) }));
  const cards = records.map(
    ({ name, record }, index) =>
      new Pane({
        parent,
        border: 'line',
        // Four cards leave room for only one word at 80 columns.
        label: () =>
          fitting(
            page.width / boards.length - 7,
            span(name, 'heading'),
            span(firstWord(name), 'heading'),
          ),
        paint: (canvas) => canvas.lines(recordLines(record, canvas.width)),
        onClick: () => (shown = index + 1),
      }),
  );

  const rungs = bestRungsLine(runs);
  const top = rungs ? 7 : 6;
  if (rungs)
    new Pane({ parent, left: 1, top: 6, height: 1, paint: (canvas) => canvas.line(0, rungs) });

  const tabs = [
    'All runs',
    ...records.map(({ name }) => (boards.length > 4 ? firstWord(name) : name)),
  ];
  const warning = problems.length > 0 ? `${count(problems.length, 'file')} unreadable` : '';
  const paint = (canvas: Canvas): void => canvas.line(0, span(warning, 'warn'), { align: 'right' });
  const strip = new Pane({
    parent,
    left: 1,
    right: 1,
    top,
    height: 1,
    paint,
    onClick: showProblems,
  });
  tabs.forEach((name, index) => {
    const current = bold(`[ ${name} ]`, 'accent');
    new Pane({
      parent: strip,
      left: sum(strip.children.map(({ width }) => width + 1)),
      width: widthOf(current),
      paint: (canvas) => canvas.line(0, index === shown ? current : span(`  ${name}`, 'dim')),
      onClick: () => (shown = index),
    });
  });

  const tables = [null, ...boards].map(
    (board) => new RunTable({ parent, top: top + 1 }, { ruleset, runs, board, open, review }),
  );
  return tables;
}

/** Past runs, each board's record and its high scores. Keys wait while the runs are listed. */
export function historyScene(app: App): Scene {
  const scene: Scene = new Scene({
    screen: app.ui.screen,
    contexts: ['menu', 'run'],
    commands: { back: () => scene.destroy() },
    hints: { help: 'help', back: 'back' },
  });
  const page = new Pane({ parent: scene, centred: [PAGE_WIDTH, Infinity] });
  let list: RunList | undefined;
  new Header(page, ['History'], () => (list ? [count(list.runs.length, 'run')] : []));
  app.attempt(async () => {
    const ruleset = await app.store.ruleset('standard');
    list = await app.store.listRuns();
    if (!scene.destroyed) scene.setPanels(...addHistory(app, page, ruleset, list));
  });
  return scene;
}
