import {
  Header,
  Menu,
  numbered,
  Pane,
  Scene,
  span,
  TextInput,
  wrap,
  type MenuItem,
  type PaneOptions,
  type Text,
  type Ui,
} from '../../widgets';
import { addBackdrop } from '../title/backdrop';

const PAGE_WIDTH = 70;

/** One step of setting a run up. Each is pushed over the last, so that Esc goes back. */
export interface Page {
  /** For the header: the mode, and the answers so far. */
  place: readonly string[];
  title: Text;
  intro: Text;
}

export interface Field {
  label: string;
  /** Shown while the field is empty, and then taken as its value. */
  fallback?: string;
  /** Why a value is refused, or `null`. */
  problem?(value: string): string | null;
}

/** Opens a page with its introduction. `top` is the first of the `height` rows left in its panel. */
export function openPage(
  ui: Ui,
  page: Page,
  height: number,
  options: PaneOptions,
): { scene: Scene; panel: Pane; top: number } {
  const intro = wrap(page.intro, PAGE_WIDTH - 6);
  const scene: Scene = new Scene({
    screen: ui.screen,
    commands: { back: () => scene.destroy() },
    ...options,
  });
  new Header(scene, page.place);
  const panel = new Pane({
    parent: addBackdrop(scene),
    centred: [PAGE_WIDTH, intro.length + height + 5],
    border: 'line',
    padding: { left: 2, right: 2, top: 1, bottom: 1 },
    label: page.title,
    paint: (canvas) => canvas.lines(intro),
  });
  ui.push(scene);
  return { scene, panel, top: intro.length + 1 };
}

export function askChoice(ui: Ui, page: Page, items: readonly MenuItem[]): void {
  const { scene, panel, top } = openPage(ui, page, items.length, {
    contexts: ['menu', 'picker'],
    hints: { vertical: 'move', select: 'choose', help: 'help', back: 'back' },
  });
  new Menu({ parent: panel, top }, () => numbered(items));
  scene.setPanels(panel);
}

/** Enter accepts the whole form, or else goes to the first field that is not right. */
export function askText(
  ui: Ui,
  page: Page,
  fields: readonly Field[],
  done: (values: string[]) => void,
): void {
  let complaint = '';

  function accept(): void {
    const values = fields.map(({ fallback = '' }, at) => (inputs[at]?.value || fallback).trim());
    const problems = fields.map((field, at) => field.problem?.(values[at] ?? '') ?? null);
    const wrong = problems.findIndex((problem) => problem !== null);
    if (wrong < 0) return done(values);
    // Moving on to a field that has not been filled in yet is no mistake.
    const onwards = wrong > inputs.findIndex(({ focused }) => focused) && values[wrong] === '';
    complaint = onwards ? '' : (problems[wrong] ?? '');
    inputs[wrong]?.focus();
  }

  const { scene, panel, top } = openPage(ui, page, 2 * fields.length + 1, {
    // By name too, since the keys that a player has bound to these may be letters.
    onKey({ command, name }): boolean {
      if (command === 'select' || name === 'enter') accept();
      else if (name === 'escape') scene.destroy();
      else if (name === 'up' || name === 'down') scene.focusNext(name === 'up' ? -1 : 1);
      else return false;
      return true;
    },
    hints: { enter: 'accept', 'next-panel': fields.length > 1 && 'next field', escape: 'back' },
  });
  const inputs: TextInput[] = fields.map(({ label, fallback }, index) => {
    const row: Pane = new Pane({
      parent: panel,
      top: top + 2 * index,
      height: 1,
      paint: (canvas) => canvas.line(0, [span(input.focused ? '▶ ' : '  ', 'accent'), label]),
      onClick: () => input.focus(),
    });
    const input = new TextInput({ parent: row, left: 12, width: 32 }, fallback);
    return input;
  });
  new Pane({
    parent: panel,
    top: top + 2 * fields.length,
    height: 2,
    paint: (canvas) => canvas.paragraph(span(complaint, 'danger')),
  });
  scene.onScreenEvent('keypress', () => (complaint = ''));
  scene.setPanels(...inputs);
}
