import type { Ruleset } from '../../../content/ruleset';
import { MODES, type Mode } from '../../../core/modes';
import { at } from '../../../core/lists';
import { recordOf } from '../../../storage/statistics';
import type { ModeRecord, RunEntry, RunList } from '../../../storage/types';
import type { App } from '../app-context';
import {
  type Canvas,
  type KeyHint,
  type Rect,
  type Scene,
  type Text,
  bar,
  centered,
  columns,
  drawHeader,
  fit,
  inform,
  inset,
  rows,
  span,
  widthOf,
} from '../../widgets';
import { MODE_NAMES } from '../../text/names';
import { count, percent } from '../../text/phrases';
import { openRunMenu } from './run-menu';
import { RunTable } from './run-table';

/** Room for a Duel between two of the longest names, and for its winner. */
const PAGE_WIDTH = 160;

interface Tab {
  name: string;
  title: string;
  empty: string;
  table: RunTable;
}

function recordLines(
  { wins, finished, winRate, streak, bestStreak, highScores }: ModeRecord,
  width: number,
): Text[] {
  const [top] = highScores;
  const score: Text[] = top ? [[span('High score ', 'dim'), span(top.score, 'gold')]] : [];
  if (winRate === null) return [span('No wins or losses yet', 'dim'), ...score];
  return [
    [
      span('Win rate ', 'dim'),
      bar(wins, finished, width - 14, 'good'),
      fit(percent(winRate), 5, 'right'),
    ],
    `${count(wins, 'win')} in ${count(finished, 'run')}`,
    [span('Streak ', 'dim'), `${streak}`, span(', best ', 'dim'), `${bestStreak}`],
    ...score,
  ];
}

function historyOf(
  app: App,
  ruleset: Ruleset,
  { runs, problems }: RunList,
): Pick<Scene, 'draw' | 'key' | 'hints'> {
  const open = (run: RunEntry): void => openRunMenu(app, ruleset, run);
  const records = MODES.map((mode): [Mode, ModeRecord] => [mode, recordOf(runs, mode)]);
  const tabs: Tab[] = [
    {
      name: 'All runs',
      title: 'Runs, newest first',
      empty: 'No runs yet. Each one that you play is kept here.',
      table: new RunTable(ruleset, runs, false, open),
    },
    ...records.map(([mode, { highScores }]) => ({
      name: MODE_NAMES[mode],
      title: `High scores: ${MODE_NAMES[mode]}`,
      empty: `Finish a ${MODE_NAMES[mode]} to set a score.`,
      table: new RunTable(ruleset, highScores, true, open),
    })),
  ];
  let shown = 0;
  const showProblems = (): void =>
    inform(app.ui, 'Files that could not be read', problems.join('\n\n'), 76);

  function drawTabs(canvas: Canvas, rect: Rect): void {
    let x = rect.x + 1;
    tabs.forEach(({ name }, index) => {
      const label =
        index === shown
          ? span(`[ ${name} ]`, { role: 'accent', bold: true })
          : span(`  ${name}  `, 'dim');
      canvas.onClick({ ...rect, x, width: widthOf(label) }, () => (shown = index));
      x = canvas.write(x, rect.y, label) + 1;
    });
    if (problems.length === 0) return;
    const rest = { ...rect, x, width: rect.x + rect.width - x - 1 };
    canvas.line(rest, 0, span(`${count(problems.length, 'file')} unreadable`, 'warn'), {
      align: 'right',
    });
    canvas.onClick(rest, showProblems);
  }

  return {
    draw(canvas, area) {
      const [header, top, strip, body] = rows(centered(area, PAGE_WIDTH, area.height), [
        1,
        6,
        1,
        '*',
      ]);
      drawHeader(canvas, header, ['History'], [count(runs.length, 'run')]);
      columns(top, ['*', '*', '*']).forEach((rect, index) => {
        const [mode, record] = at(records, index);
        const onClick = (): void => void (shown = index + 1);
        const inside = inset(
          canvas.panel(rect, { title: span(MODE_NAMES[mode], 'heading'), onClick }),
          1,
        );
        canvas.lines(inside, recordLines(record, inside.width));
      });
      drawTabs(canvas, strip);
      const { title, empty, table } = at(tabs, shown);
      const inside = canvas.panel(body, { title, note: table.position, focused: true });
      if (table.current) table.draw(canvas, inside);
      else
        canvas.line(centered(inside, inside.width, 1), 0, span(empty, 'dim'), { align: 'center' });
    },
    key(key) {
      const { command } = key;
      if (command === 'right' || command === 'next-panel') shown = (shown + 1) % tabs.length;
      else if (command === 'left' || command === 'previous-panel')
        shown = (shown + tabs.length - 1) % tabs.length;
      else if (command === 'unreadable' && problems.length > 0) showProblems();
      else return at(tabs, shown).table.key(key);
      return true;
    },
    hints(): KeyHint[] {
      const list: KeyHint[] = at(tabs, shown).table.current
        ? [
            ['select', 'open'],
            [['up', 'down'], 'move'],
          ]
        : [];
      const trouble: KeyHint[] = problems.length > 0 ? [['unreadable', 'unreadable files']] : [];
      return [...list, [['left', 'right'], 'high scores'], ...trouble];
    },
  };
}

/** Past runs, each mode's record and its high scores. Keys wait while the runs are listed. */
export function historyScene(app: App): Scene {
  let history: ReturnType<typeof historyOf> | undefined;
  app.attempt(
    async () => (history = historyOf(app, await app.store.ruleset(), await app.store.listRuns())),
  );
  const scene: Scene = {
    contexts: ['menu', 'run'],
    draw(canvas, area) {
      if (history) history.draw(canvas, area);
      else drawHeader(canvas, area, ['History']);
    },
    key(key) {
      if (key.command !== 'back') return history?.key(key) ?? false;
      app.ui.close(scene);
      return true;
    },
    hints: () => [...(history?.hints() ?? []), ['help', 'help'], ['back', 'back']],
  };
  return scene;
}
