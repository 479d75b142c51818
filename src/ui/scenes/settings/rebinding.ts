import type { App } from '../app-context';
import { COMMANDS, COMMAND_NAMES, CONTEXT_TITLES, type Command } from '../../terminal/keys';
import { ESSENTIAL } from '../../terminal/keys/commands';
import { parseKey } from '../../terminal/keys/key-names';
import { applySettings } from './looks';
import {
  Header,
  Menu,
  Pane,
  Popup,
  Scene,
  choose,
  confirm,
  fit,
  inform,
  span,
} from '../../widgets';

const named = (command: Command): string => `"${COMMANDS[command].does}"`;

/** Binds the keys (`null` for the defaults). If other commands have any of them, it asks first. */
function assign(app: App, command: Command, keys: readonly string[] | null): void {
  const { ui, settings } = app;
  const wanted: readonly string[] = keys ?? COMMANDS[command].keys;
  const clashes = wanted.flatMap((key) =>
    ui.keys.rivals(command, key).map((rival) => ({ key, rival })),
  );
  const kept = (rival: Command): string[] =>
    ui.keys.keysFor(rival).filter((key) => !wanted.includes(key));
  const bind = (): void => {
    const taken = clashes.map(({ rival }) => settings.bind(rival, kept(rival)));
    applySettings(app, Promise.all([...taken, settings.bind(command, keys)]));
  };
  if (clashes.length === 0) return bind();
  const told = clashes
    .map(({ key, rival }) => `${ui.keys.spell([key])} is already the key for ${named(rival)}.`)
    .join('\n');
  if (clashes.some(({ rival }) => ESSENTIAL.includes(rival) && kept(rival).length === 0)) {
    inform(ui, 'That key is taken', `${told} Give that command another key first.`);
  } else {
    confirm(ui, 'That key is taken', told, `Use it for ${named(command)}`, bind);
  }
}

function captureKey({ ui }: App, command: Command, got: (key: string) => void): void {
  const popup: Popup = new Popup(ui, {
    label: 'New key',
    size: () => [60, 3],
    paint: (canvas) => canvas.line(1, `Press a key for ${named(command)}.`, { align: 'center' }),
    onKey({ name }) {
      if (!parseKey(name)) return true;
      popup.destroy();
      if (name !== 'escape') got(name);
      return true;
    },
    hints: { escape: 'cancel' },
  });
}

function edit(app: App, command: Command): void {
  const capture = (kept: readonly string[]) => (): void =>
    captureKey(app, command, (key) => assign(app, command, [...new Set([...kept, key])]));
  choose(app.ui, {
    title: COMMANDS[command].does,
    items: [
      { label: 'Replace its keys', choose: capture([]) },
      { label: 'Add a key', choose: capture(app.ui.keys.keysFor(command)) },
      {
        label: 'Use the default',
        detail: span(app.ui.keys.spell(COMMANDS[command].keys), 'key'),
        choose: () => assign(app, command, null),
      },
    ],
  });
}

export function rebindingScene(app: App): Scene {
  const { ui, settings } = app;
  const scene: Scene = new Scene({
    screen: ui.screen,
    commands: { back: () => scene.destroy() },
    hints: { vertical: 'move', select: 'change', back: 'back' },
  });
  const page = new Pane({ parent: scene, centred: [96, COMMAND_NAMES.length + 3] });
  const menu = new Menu({ parent: page, top: 1, border: 'line' }, () =>
    COMMAND_NAMES.map((command) => {
      const { context, does } = COMMANDS[command];
      const keys = ui.keys.spell(ui.keys.keysFor(command));
      return {
        label: [fit(span(CONTEXT_TITLES[context], 'dim'), 14), does],
        detail: [
          keys ? span(keys, 'key') : span('no key', 'warn'),
          span(command in settings.current.keys ? '  (yours)' : '', 'dim'),
        ],
        choose: () => edit(app, command),
      };
    }),
  );
  new Header(page, ['Settings', 'Keys'], () => [`"${COMMAND_NAMES[menu.selected]}" in the file`]);
  scene.setPanels(menu);
  return scene;
}
