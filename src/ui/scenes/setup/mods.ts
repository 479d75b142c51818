import type { InstalledMod } from '../../../storage/types';
import { count } from '../../text/phrases';
import { Menu, Pane, span, type MenuItem, type Ui } from '../../widgets';
import { openPage } from './questions';

const MOST_ROWS = 8;
const ABOUT_ROWS = 4;

/** Every mod starts switched off, and the cursor at the line that goes on, so Enter alone is the usual game. */
export function askMods(
  ui: Ui,
  installed: readonly InstalledMod[],
  done: (paths: string[]) => void,
): void {
  const chosen = new Set<string>();
  const items = (): MenuItem[] => [
    {
      label: `Go on with ${chosen.size > 0 ? count(chosen.size, 'mod') : 'no mods'}`,
      about: chosen.size > 0 ? 'A modded run has its own high scores.' : 'The Descent as it is.',
      choose: () => done([...chosen]),
    },
    ...installed.map(({ path, name, about }) => ({
      label: chosen.has(path) ? span(`[x] ${name}`, 'good') : `[ ] ${name}`,
      about,
      choose: () => void (chosen.delete(path) || chosen.add(path)),
    })),
  ];
  const page = {
    place: ['Descent'],
    title: 'Which mods?',
    intro: 'Choose a mod from your mods folder to switch it on or off.',
  };
  const height = Math.min(installed.length + 1, MOST_ROWS);
  const { scene, panel, top } = openPage(ui, page, height + 1 + ABOUT_ROWS, {
    contexts: ['menu'],
    hints: { vertical: 'move', select: 'choose', help: 'help', back: 'back' },
  });
  const menu = new Menu({ parent: panel, top, height }, items);
  new Pane({
    parent: panel,
    top: top + height + 1,
    paint: (canvas) => canvas.paragraph(menu.current?.about ?? '', { style: 'info' }),
  });
  scene.setPanels(panel);
}
