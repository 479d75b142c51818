import { ELEMENTS } from '../../../core/elements';
import { type SWITCHES, THEME_NAMES } from '../../../storage/settings/types';
import type { App } from '../app-context';
import { applySettings } from './looks';
import {
  type Canvas,
  Menu,
  type MenuItem,
  type Rect,
  type Scene,
  bar,
  centered,
  columns,
  drawHeader,
  inset,
  rows,
  span,
} from '../../widgets';
import { VIGNETTE_WIDTH, drawVignette } from '../title/backdrop';
import { rebindingScene } from './rebinding';

type Setting = MenuItem & { about: string; turn?(by: number): void };

const SWITCH_WORDS: Record<(typeof SWITCHES)[number], [string, string]> = {
  animation: ['Animation', 'Hits flash and bars drain. Any key skips an animation.'],
  mouse: ['Mouse', 'Click and scroll. Turn it off to select text as usual.'],
  hints: ['Hints', 'A line of advice, once, when a thing first matters.'],
  ascii: [
    'ASCII only',
    'For fonts without box drawing. A locale that is not UTF-8 turns it on too.',
  ],
  plain: [
    'Plain text',
    'From the next start: lines of text and numbered choices, for screen readers.',
  ],
};

function drawPreview(canvas: Canvas, rect: Rect): void {
  const [picture, , text] = rows(rect, [11, 1, '*']);
  drawVignette(canvas, picture);
  const health = [9, 4, 2].map((value) => [bar(value, 10, 8), '  ']);
  canvas.lines(text, [ELEMENTS.map((element) => span(`${element}  `, element)), health], {
    align: 'center',
  });
}

export function settingsScene(app: App): Scene {
  const { ui, settings, store } = app;
  let hintsForgotten = false;

  function turnTheme(by: number): void {
    const next = (THEME_NAMES.indexOf(settings.current.theme) + by) % THEME_NAMES.length;
    applySettings(app, settings.change('theme', THEME_NAMES.at(next) ?? 'dark'));
  }

  function switchFor(name: keyof typeof SWITCH_WORDS): Setting {
    const [label, about] = SWITCH_WORDS[name];
    const on = settings.current[name];
    const turn = (): void => applySettings(app, settings.change(name, !on));
    return {
      label,
      about,
      detail: on ? span('● on', 'good') : span('○ off', 'dim'),
      turn,
      choose: turn,
    };
  }

  const menu = new Menu((): Setting[] => [
    {
      label: 'Theme',
      detail: span(`◀ ${settings.current.theme} ▶`, 'accent'),
      about: 'dark, light, colorblind or mono. NO_COLOR turns colour off in all of them.',
      turn: turnTheme,
      choose: () => turnTheme(1),
    },
    ...(Object.keys(SWITCH_WORDS) as (keyof typeof SWITCH_WORDS)[]).map(switchFor),
    {
      label: 'Show hints again',
      detail: hintsForgotten ? span('done', 'good') : ' ',
      about: 'Forget which hints you have seen.',
      choose() {
        store.profile.forgetHints();
        hintsForgotten = true;
      },
    },
    {
      label: 'Rebind keys',
      about: 'Give any command other keys.',
      choose: () => ui.push(rebindingScene(app)),
    },
  ]);

  const scene: Scene = {
    draw(canvas, area) {
      const [header, body, foot] = rows(centered(area, 96, 23), [1, '*', 6]);
      const [list, preview] = columns(body, ['*', VIGNETTE_WIDTH + 4]);
      drawHeader(canvas, header, ['Settings']);
      menu.draw(canvas, inset(canvas.panel(list, { focused: true }), 1, 1));
      drawPreview(canvas, inset(canvas.panel(preview, { title: 'Preview' }), 1));
      const about = [menu.current?.about ?? '', span(`\nKept in ${settings.file}`, 'dim')];
      canvas.paragraph(inset(canvas.panel(foot), 1), about);
    },
    key(key) {
      if (key.command === 'back') ui.close(scene);
      else if (key.command === 'left') menu.current?.turn?.(-1);
      else if (key.command === 'right') menu.current?.turn?.(1);
      else return menu.key(key);
      return true;
    },
    hints: () => [
      [['up', 'down'], 'move'],
      ['select', 'change'],
      ['help', 'help'],
      ['back', 'back'],
    ],
  };
  return scene;
}
