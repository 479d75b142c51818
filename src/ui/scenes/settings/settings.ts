import { ELEMENTS } from '../../../core/elements';
import { keysOf } from '../../../core/lists';
import { THEME_NAMES, type SWITCHES } from '../../../storage/settings/types';
import { bar, Header, Menu, Pane, Scene, span, type Canvas, type MenuItem } from '../../widgets';
import type { App } from '../app-context';
import { paintVignette, VIGNETTE_WIDTH } from '../title/backdrop';
import { applySettings } from './looks';
import { rebindingScene } from './rebinding';

type Setting = MenuItem & { turn?(by: number): void };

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

function paintPreview(canvas: Canvas): void {
  paintVignette(canvas);
  const health = [9, 4, 2].map((value) => [bar(value, 10, 8), '  ']);
  canvas.crop(0, 12).lines([ELEMENTS.map((element) => span(`${element}  `, element)), health], {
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
    const detail = on ? span('● on', 'good') : span('○ off', 'dim');
    return { label, about, detail, turn, choose: turn };
  }

  const items = (): Setting[] => [
    {
      label: 'Theme',
      detail: span(`◀ ${settings.current.theme} ▶`, 'accent'),
      about: 'dark, light, colorblind or mono. With NO_COLOR set, the default is mono.',
      turn: turnTheme,
      choose: () => turnTheme(1),
    },
    ...keysOf(SWITCH_WORDS).map(switchFor),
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
  ];

  const scene: Scene = new Scene({
    screen: ui.screen,
    commands: {
      back: () => scene.destroy(),
      left: () => menu.current?.turn?.(-1),
      right: () => menu.current?.turn?.(1),
    },
    hints: { vertical: 'move', select: 'change', help: 'help', back: 'back' },
  });
  const page = new Pane({ parent: scene, centred: [96, 23] });
  const panel = { parent: page, top: 1, bottom: 6, border: 'line' } as const;
  const previewWidth = VIGNETTE_WIDTH + 4;
  new Header(page, ['Settings']);
  const menu: Menu<Setting> = new Menu(
    { ...panel, left: 0, right: previewWidth, padding: 1 },
    items,
  );
  new Pane({ ...panel, right: 0, width: previewWidth, label: 'Preview', paint: paintPreview });
  new Pane({
    parent: page,
    bottom: 0,
    height: 6,
    border: 'line',
    paint: (canvas) =>
      canvas.paragraph([menu.current?.about ?? '', span(`\nKept in ${settings.file}`, 'dim')]),
  });
  scene.setPanels(menu);
  return scene;
}
