import type { Setup } from '../../../core/modes';
import type { Frame, Score } from '../../../game/types';
import { makeSeed } from '../../../storage/seeds';
import type { Session } from '../../../storage/types';
import type { App } from '../app-context';
import { showSummary } from '../history/summary';
import type { LogEntry } from '../host';
import { LogPanel } from '../log-panel';
import type { Gradient } from '../../widgets/theme';
import {
  type Canvas,
  FocusRing,
  Menu,
  type MenuItem,
  type Rect,
  type Scene,
  type Text,
  centered,
  columns,
  inset,
  rows,
  span,
  wrap,
} from '../../widgets';
import { endingOf } from '../../text/ending';
import { drawMotes } from '../title/backdrop';
import { BANNER_HEIGHT, drawBanner } from '../title/banner';

const SHORTEST_LOG = 4;
const WIDEST_STORY = 116;

function verdict({ outcome }: Frame, setup: Setup): [string, Gradient] {
  if (outcome === 'draw') return ['DRAW', 'frost'];
  const botWon = outcome === 'b' && setup.mode === 'duel' && setup.opponent !== 'human';
  return outcome === 'lost' || botWon ? ['DEFEAT', 'blood'] : ['VICTORY', 'flame'];
}

/** Between two people, the score is still the first hero's. */
const scorer = (setup: Setup): string =>
  setup.mode === 'duel' && setup.opponent === 'human' ? setup.heroes[0].name : '';

function drawScore(canvas: Canvas, rect: Rect, { parts, total }: Score, progress: number): void {
  const row = (index: number, label: Text, points: Text): void => {
    canvas.line({ ...rect, width: rect.width - 7 }, index, label);
    canvas.line(rect, index, points, { align: 'right' });
  };
  if (parts.length === 0) canvas.line(rect, 0, span('Nothing scored this time.', 'dim'));
  parts
    .slice(0, rect.height - 1)
    .forEach(({ label, points }, index) => row(index, label, `${points}`));
  row(
    rect.height - 1,
    span('Total', 'heading'),
    span(Math.round(total * progress), { role: 'gold', bold: true }),
  );
}

function choices(app: App, session: Session): MenuItem[] {
  const { setup } = session.game;
  const { file, summaryFile } = session;
  const start = (seed: string): void =>
    app.attempt(async () => app.play(await app.store.startRun({ ...setup, seed })));
  const unsaved = file === null || session.saving !== 'on';
  return [
    { label: 'New run', command: 'new-run', choose: () => start(makeSeed()) },
    {
      label: 'Same seed',
      command: 'same-seed',
      detail: span(setup.seed, 'dim'),
      choose: () => start(setup.seed),
    },
    {
      label: 'Replay',
      command: 'watch',
      disabled: unsaved ? 'not saved' : undefined,
      choose: () => app.attempt(async () => app.watch(await app.store.openReplay(file ?? ''))),
    },
    {
      label: 'Summary to share',
      command: 'summary',
      disabled: summaryFile ? undefined : 'not saved',
      choose: () =>
        app.attempt(async () => showSummary(app, (await app.store.openReplay(file ?? '')).entry)),
    },
    { label: 'Title screen', command: 'title-screen', choose: () => app.showTitle() },
    { label: 'Quit', command: 'quit', choose: () => app.quit() },
  ];
}

export function endScene(app: App, session: Session, log: readonly LogEntry[]): Scene {
  const frame = session.shown();
  const ending = endingOf(frame);
  const score = session.game.score();
  const counting = app.ui.animate(600);
  const menu = new Menu(() => choices(app, session));
  const focus = new FocusRing(['menu', 'log']);
  const logPanel = new LogPanel();
  return {
    contexts: ['menu', 'run', 'main'],
    draw(canvas, area) {
      const page = centered(area, 80, 30);
      const storyWidth = Math.min(area.width - 4, WIDEST_STORY);
      const story = ending.lines.flatMap((line) => wrap(line, storyWidth));
      const panels = Math.max(score.parts.length + 1, 6) + 2;
      const spare = page.height - BANNER_HEIGHT - story.length - panels - SHORTEST_LOG;
      const air = (order: number): number => (spare >= order ? 1 : 0);
      const sizes = [air(2), BANNER_HEIGHT + air(3), story.length + air(1), panels, '*'] as const;
      const [, banner, words, middle, foot] = rows(page, sizes);
      const [left, right] = columns(middle, ['*', '*']);
      drawMotes(canvas, area, centered(area, WIDEST_STORY, page.height));
      drawBanner(canvas, banner, verdict(frame, session.game.setup));
      canvas.lines({ ...words, x: area.x, width: area.width }, story, { align: 'center' });
      menu.draw(
        canvas,
        inset(canvas.panel(left, focus.panel('menu', 'What now?')), 1),
        focus.current === 'menu',
      );
      drawScore(
        canvas,
        inset(canvas.panel(right, { title: 'Score', note: scorer(session.game.setup) }), 1),
        score,
        counting.progress,
      );
      if (foot.height > 2) logPanel.draw(canvas, foot, log, focus.panel('log', 'How it ended'));
    },
    key(key) {
      if (focus.key(key) || (focus.current === 'log' && logPanel.key(key))) return true;
      if (key.command !== 'back') return menu.key(key);
      app.showTitle();
      return true;
    },
    hints: () => [
      [['up', 'down'], focus.current === 'log' ? 'scroll' : 'move'],
      ['select', 'choose'],
      ['next-panel', 'next panel'],
      ['help', 'help'],
      ['back', 'title screen'],
    ],
  };
}
