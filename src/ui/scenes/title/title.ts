import type { Mode } from '../../../core/modes';
import { dailySeed } from '../../../storage/seeds';
import type { RunEntry } from '../../../storage/types';
import type { App } from '../app-context';
import {
  Menu,
  type MenuItem,
  type Scene,
  centered,
  choose,
  columns,
  inset,
  rows,
  span,
} from '../../widgets';
import { MODE_BLURBS, MODE_NAMES } from '../../text/names';
import { VIGNETTE_WIDTH, drawMotes, drawVignette } from './backdrop';
import { BANNER_HEIGHT, drawBanner } from './banner';

type Entry = MenuItem & { about: string };

async function offerRuns(app: App, runs: readonly RunEntry[]): Promise<void> {
  const resume = async (run: RunEntry): Promise<void> =>
    app.play(await app.store.continueRun(run.file));
  const [only] = runs;
  if (only && runs.length === 1) return resume(only);
  const { runTitle } = await import('../../text/history');
  const items = runs.map((run) => ({
    label: runTitle(run),
    detail: span(`${run.played.slice(0, 10)}  seed ${run.seed}`, 'dim'),
    choose: () => app.attempt(() => resume(run)),
  }));
  choose(app.ui, { title: 'Continue which run?', items });
}

function entries(app: App, unfinished: readonly RunEntry[]): Entry[] {
  const mode = (id: Mode): Entry => ({
    label: MODE_NAMES[id],
    command: id,
    about: MODE_BLURBS[id],
    choose: () => app.newRun({ mode: id }),
  });
  const [latest] = unfinished;
  const more = unfinished.length > 1 ? ` and ${unfinished.length - 1} more` : '';
  return [
    mode('descent'),
    mode('campaign'),
    mode('duel'),
    {
      label: 'Tutorial',
      command: 'tutorial',
      detail: app.store.profile.tutorialDone ? undefined : span('★ new? start here', 'gold'),
      about: 'A first battle and a first floor, with a guide at your shoulder.',
      choose: () => app.attempt(async () => (await import('../tutorial')).startTutorial(app)),
    },
    {
      label: 'Continue',
      command: 'continue',
      detail: latest && span(MODE_NAMES[latest.mode] + more, 'good'),
      disabled: latest ? undefined : 'no unfinished run',
      about: 'Every step is saved. Pick up a run exactly where you left it.',
      choose: () => app.attempt(() => offerRuns(app, unfinished)),
    },
    {
      label: 'Daily Descent',
      command: 'daily',
      about: 'The same dungeon for everyone, until midnight UTC.',
      choose: () => app.newRun({ mode: 'descent', seed: dailySeed() }),
    },
    {
      label: 'History',
      command: 'history',
      about: 'Past runs, high scores and replays.',
      choose: () =>
        app.attempt(async () => app.ui.push((await import('../history')).historyScene(app))),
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
  let unfinished: readonly RunEntry[] = [];
  const menu = new Menu(() => entries(app, unfinished));
  app.attempt(async () => {
    // Reading the runs waits until the title has been painted.
    await new Promise(setImmediate);
    unfinished = await app.store.unfinishedRuns();
  });
  return {
    contexts: ['menu', 'title', 'main'],
    draw(canvas, area) {
      const grand = area.width >= 144 && area.height >= 34;
      const page = grand ? centered(area, 140, 32) : centered(area, 78, 23);
      const [gap, logoHeight] = grand ? [2, 2 * BANNER_HEIGHT] : [1, BANNER_HEIGHT];
      const [, logo, , motto, , body, about] = rows(page, [1, logoHeight, gap, 1, gap, 12, '*']);
      const [, picture, , list] = columns(centered(body, grand ? 88 : 78, 12), [
        1,
        VIGNETTE_WIDTH,
        '*',
        40,
      ]);
      drawMotes(canvas, area, inset(page, -1));
      drawBanner(canvas, logo, ['BATTLE', 'flame'], ['CODE', 'frost']);
      const line = app.inspectorUrl
        ? `The inspector is at ${app.inspectorUrl}`
        : 'BattleCode: a roguelike of dice, spells and statecharts';
      canvas.line(motto, 0, line, { align: 'center', style: 'dim' });
      drawVignette(canvas, picture);
      menu.draw(canvas, inset(canvas.panel(list, { focused: true, note: `v${version}` }), 1));
      canvas.paragraph(inset(about, 0, gap - 1), menu.current?.about ?? '', {
        align: 'center',
        style: 'info',
      });
    },
    key: (key) => menu.key(key),
    hints: () => [
      [['up', 'down'], 'move'],
      ['select', 'choose'],
      ['help', 'help'],
      ['quit', 'quit'],
    ],
  };
}
