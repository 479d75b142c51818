import type { Mode } from '../../../core/modes';
import { TOUR_BLURB, TOUR_NAME } from '../../../inspector/tour';
import { dailySeed } from '../../../storage/seeds';
import type { RunEntry, RunList } from '../../../storage/types';
import type { App } from '../app-context';
import { Menu, type MenuItem, Pane, Scene, choose, inform, span } from '../../widgets';
import { BOARD_NAMES, CLASSIC_BLURB, MODE_BLURBS, MODE_NAMES } from '../../text/names';
import { VIGNETTE_WIDTH, addBackdrop, paintVignette } from './backdrop';
import { BANNER_HEIGHT, paintBanner } from './banner';

const LEAST_HEIGHT = 23;

async function offerRuns(app: App, { runs, problems }: RunList): Promise<void> {
  const resume = (run: RunEntry): void => app.play(app.store.continueRun(run.file));
  const [only] = runs;
  // A file that cannot be read may be the very run that was meant, so it is not passed over unsaid.
  const [problem] = problems;
  if (!only) return inform(app.ui, 'No run can be continued', problem ?? '');
  if (runs.length === 1 && !problem) return resume(only);
  const { dayOf, runTitle } = await import('../../text/history');
  const items = runs.map((run) => ({
    label: runTitle(run),
    detail: span(`${dayOf(run)}  seed ${run.seed}`, 'dim'),
    choose: () => resume(run),
  }));
  choose(app.ui, { title: 'Continue which run?', body: problem, items });
}

function entries(app: App, unfinished: RunList): MenuItem[] {
  const mode = (id: Mode): MenuItem => ({
    label: MODE_NAMES[id],
    command: id,
    about: MODE_BLURBS[id],
    choose: () => app.newRun({ mode: id }),
  });
  const classic: MenuItem = {
    label: BOARD_NAMES['classic-descent'],
    about: CLASSIC_BLURB,
    choose: () => app.newRun({ mode: 'descent', ruleset: 'classic' }),
  };
  const [latest, ...others] = unfinished.runs;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return [
    mode('descent'),
    mode('campaign'),
    mode('duel'),
    {
      label: 'Tutorial',
      command: 'tutorial',
      detail: app.store.profile.tutorialDone ? undefined : span('★ new? start here', 'gold'),
      about: 'The first battles, drafts and floors, with a guide at your shoulder.',
      choose: () => app.attempt(async () => (await import('../tutorial')).startTutorial(app)),
    },
    {
      label: 'Continue',
      command: 'continue',
      detail: latest && span(MODE_NAMES[latest.mode] + more, 'good'),
      disabled: latest || unfinished.problems.length > 0 ? undefined : 'no unfinished run',
      about: 'Every step is saved. Pick up a run exactly where you left it.',
      choose: () => app.attempt(() => offerRuns(app, unfinished)),
    },
    {
      label: 'Daily Descent',
      command: 'daily',
      about: `The same ${app.rules === 'classic' ? 'dungeon' : 'dungeon, class and difficulty'} for everyone, until midnight UTC.`,
      choose: () => app.newRun({ mode: 'descent', seed: dailySeed(), daily: true }),
    },
    ...(app.rules === 'classic' ? [] : [classic]),
    {
      label: 'History',
      command: 'history',
      about: 'Past runs, high scores and replays.',
      choose: () =>
        app.attempt(async () => app.ui.push((await import('../history')).historyScene(app))),
    },
    {
      label: 'Compendium',
      command: 'compendium',
      about: 'Every class, technique, spell, relic, item and monster, with a search.',
      choose: () => app.showCompendium(),
    },
    {
      label: TOUR_NAME,
      command: 'engine-tour',
      about: TOUR_BLURB,
      choose: () => app.attempt(async () => (await import('../inspector/tour')).startTour(app)),
    },
    {
      label: 'Settings',
      command: 'settings',
      about: 'Themes, keys, mouse and hints.',
      choose: () => app.showSettings(),
    },
    {
      label: 'Help',
      command: 'help',
      about: 'The rules, the keys and every term.',
      choose: () => app.showHelp(),
    },
    { label: 'Quit', command: 'quit', about: 'The dungeon will keep.', choose: () => app.quit() },
  ];
}

export function titleScene(app: App, version: string): Scene {
  const { tutorialDone, lastName } = app.store.profile;
  const seemsNew = !tutorialDone && lastName === null;
  let unfinished: RunList = { runs: [], problems: [] };
  app.attempt(async () => {
    // Reading the runs waits until the title has been painted.
    await new Promise(setImmediate);
    unfinished = await app.store.unfinishedRuns();
    if (seemsNew && (await app.store.listRuns()).runs.length > 0) menu.selected = 0;
  });
  const grand = (): boolean => scene.width >= 144 && scene.height >= 34;
  const scene: Scene = new Scene({
    screen: app.ui.screen,
    contexts: ['menu', 'title', 'main'],
    hints: { vertical: 'move', select: 'choose', help: 'help', quit: 'quit' },
    arrange() {
      const [gap, height] = grand() ? [2, 2 * BANNER_HEIGHT] : [1, BANNER_HEIGHT];
      const top = page.height > LEAST_HEIGHT ? 1 : 0;
      const below = top + height + gap;
      // Where the menu is long, the gap above it gives way, and after that it scrolls.
      const room = page.height - below - 2;
      const rows = Math.min(entries(app, unfinished).length + 2, room);
      const menuTop = below + 1 + Math.min(gap, room - rows);
      logo.position = { left: 1, right: 1, top, height };
      motto.position = { top: below, height: 1 };
      body.position = {
        left: 'center',
        width: grand() ? 88 : 78,
        top: menuTop,
        height: rows,
      };
      about.position = {
        left: 1,
        right: 1,
        top: Math.min(menuTop + rows + gap - 1, page.height - 1),
      };
    },
  });
  const page = new Pane({
    parent: addBackdrop(scene, 0),
    opaque: true,
    centred: () => (grand() ? [142, 33] : [80, LEAST_HEIGHT + 2]),
  });
  const logo = new Pane({
    parent: page,
    paint: (canvas) => paintBanner(canvas, ['BATTLE', 'flame'], ['CODE', 'frost']),
  });
  const line = app.inspectorUrl
    ? `The inspector is at ${app.inspectorUrl}`
    : 'BattleCode: a roguelike of dice, spells and statecharts';
  const motto = new Pane({
    parent: page,
    paint: (canvas) => canvas.line(0, line, { align: 'center', style: 'dim' }),
  });
  const body = new Pane({ parent: page });
  new Pane({ parent: body, left: 1, top: 1, width: VIGNETTE_WIDTH, paint: paintVignette });
  const menu = new Menu(
    { parent: body, left: '100%-40', border: 'line', note: `v${version}` },
    () => entries(app, unfinished),
  );
  if (seemsNew)
    menu.selected = entries(app, unfinished).findIndex(({ command }) => command === 'tutorial');
  const about = new Pane({
    parent: page,
    paint: (canvas) =>
      canvas.paragraph(menu.current?.about ?? '', { align: 'center', style: 'info' }),
  });
  scene.setPanels(menu);
  return scene;
}
