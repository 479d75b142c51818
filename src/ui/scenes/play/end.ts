import type { Setup } from '../../../core/modes';
import type { Score } from '../../../game/types';
import { makeSeed } from '../../../storage/seeds';
import type { Session } from '../../../storage/types';
import { endingOf, type Epilogue } from '../../text/ending';
import type { LogLine } from '../../text/narration';
import {
  bold,
  Menu,
  Pane,
  Scene,
  span,
  wrapAll,
  type Canvas,
  type Gradient,
  type MenuItem,
  type Text,
} from '../../widgets';
import { partyIn, type App, type ShowsGame } from '../app-context';
import { showSummary } from '../history/run-menu';
import { LogPanel } from '../log-panel';
import { addBackdrop } from '../title/backdrop';
import { BANNER_HEIGHT, paintBanner } from '../title/banner';

const SHORTEST_LOG = 4;
const WIDEST_STORY = 116;

function verdict({ tone }: Epilogue): [string, Gradient] {
  if (tone === 'info') return ['DRAW', 'frost'];
  return tone === 'good' ? ['VICTORY', 'flame'] : ['DEFEAT', 'blood'];
}

/** Between two people, the score is still the first hero's. */
const scorer = (setup: Setup): string =>
  setup.mode === 'duel' && setup.opponent === 'human' ? setup.heroes[0].name : '';

function paintScore(canvas: Canvas, { parts, total }: Score, progress: number): void {
  const row = (index: number, label: Text, points: Text): void => {
    canvas.crop(0, 0, canvas.width - 7).line(index, label);
    canvas.line(index, points, { align: 'right' });
  };
  if (parts.length === 0) canvas.line(0, span('Nothing scored this time.', 'dim'));
  parts
    .slice(0, canvas.height - 1)
    .forEach(({ label, points }, index) => row(index, label, `${points}`));
  row(canvas.height - 1, span('Total', 'heading'), bold(Math.round(total * progress), 'gold'));
}

function choices(app: App, session: Session): MenuItem[] {
  const { setup } = session.game;
  const { file, summaryFile } = session;
  const start = (seed: string): void => app.play(app.store.startRun({ ...setup, seed }));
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
      label: 'Review',
      command: 'review',
      detail: span('dice or choices?', 'dim'),
      disabled: unsaved ? 'not saved' : undefined,
      choose: () => app.review(app.store.openReplay(file ?? '')),
    },
    {
      label: 'Replay',
      command: 'watch',
      disabled: unsaved ? 'not saved' : undefined,
      choose: () => app.watch(app.store.openReplay(file ?? '')),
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

export function endScene(app: App, session: Session, log: readonly LogLine[]): Scene & ShowsGame {
  const shownFrame = session.shown();
  const ending = endingOf(shownFrame);
  const score = session.game.score();
  const counting = app.ui.animate(600);
  const story = (): Text[] => wrapAll(ending.lines, Math.min(scene.width - 4, WIDEST_STORY));
  const scene: Scene = new Scene({
    screen: app.ui.screen,
    contexts: ['menu', 'run', 'main'],
    commands: { back: () => void (scene.focusFirst() || app.showTitle()) },
    onKey: (key) => !menu.focused && menu.press(key),
    hints: {
      select: 'choose',
      'next-panel': 'next panel',
      build: partyIn(shownFrame) && 'build',
      help: 'help',
      back: 'title screen',
    },
  });
  const page: Pane = new Pane({
    parent: addBackdrop(scene, 0),
    opaque: true,
    centred: [WIDEST_STORY, 30],
    arrange() {
      const { length } = story();
      const height = Math.max(score.parts.length + 1, choices(app, session).length) + 2;
      const spare = page.height - BANNER_HEIGHT - length - height - SHORTEST_LOG;
      // Spare rows go under the story first, then over the banner, and then between the two.
      const air = (order: number): number => (spare >= order ? 1 : 0);
      const top = air(2) + BANNER_HEIGHT + air(3);
      banner.position = { top: air(2), height: BANNER_HEIGHT };
      words.position = { top, height: length };
      panels.position = { left: 'center', width: 80, top: top + length + air(1) };
      menu.position.height = scores.position.height = Math.min(height, panels.height);
      logPanel.position.top = height;
      logPanel.hidden = logPanel.height <= 2;
    },
  });
  const banner = new Pane({
    parent: page,
    paint: (canvas) => paintBanner(canvas, verdict(ending)),
  });
  const words = new Pane({
    parent: page,
    paint: (canvas) => canvas.lines(story(), { align: 'center' }),
  });
  const panels = new Pane({ parent: page });
  const menu: Menu = new Menu(
    {
      parent: panels,
      width: '50%',
      border: 'line',
      label: 'What now?',
      hints: { vertical: 'move' },
    },
    () => choices(app, session),
  );
  const scores = new Pane({
    parent: panels,
    left: '50%',
    border: 'line',
    label: 'Score',
    note: session.practice ? 'practice: not counted' : scorer(session.game.setup),
    paint: (canvas) => paintScore(canvas, score, counting.progress),
  });
  // The story above opens with the sentence that the log ends on.
  const lead = log.filter(
    ({ step, event }) => step !== shownFrame.step || shownFrame.events[event]?.type !== 'run-ended',
  );
  const logPanel = new LogPanel({ parent: panels, label: 'How it ended' }, () => lead);
  scene.setPanels(menu, logPanel);
  return Object.assign(scene, { shownFrame });
}
