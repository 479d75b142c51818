import { pickCommand } from '../../terminal/keys';
import { menuScene } from '../../widgets/menu-scene';
import {
  type Canvas,
  Menu,
  type MenuItem,
  type Rect,
  type Scene,
  type Text,
  TextInput,
  type Ui,
  centered,
  columns,
  drawHeader,
  inset,
  rowOf,
  rows,
  span,
  wrap,
} from '../../widgets';
import { drawMotes } from '../title/backdrop';

const PAGE_WIDTH = 70;

/** One step of setting a run up. Each is pushed over the last, so that Esc goes back. */
export interface Page {
  /** For the header: the mode, and the answers so far. */
  place: readonly [string, ...Text[]];
  title: Text;
  intro: Text;
}

export interface Field {
  label: string;
  value?: string;
  /** Shown while the field is empty, and then taken as its value. */
  fallback?: string;
  /** Why a value is refused, or `null`. */
  problem?(value: string): string | null;
}

/** Draws a page's frame and introduction, and returns the `height` rows that are left for it. */
function drawPage(canvas: Canvas, area: Rect, page: Page, height: number): Rect {
  const [header, body] = rows(area, [1, '*']);
  const intro = wrap(page.intro, PAGE_WIDTH - 6);
  const frame = centered(body, PAGE_WIDTH, intro.length + height + 5);
  drawMotes(canvas, body, frame);
  drawHeader(canvas, header, page.place);
  const inside = inset(canvas.panel(frame, { title: page.title, focused: true }), 2, 1);
  canvas.lines(inside, intro);
  return rows(inside, [intro.length + 1, '*'])[1];
}

export function askChoice(ui: Ui, page: Page, items: readonly MenuItem[]): void {
  const menu = new Menu(() =>
    items.map((item, index) => ({ ...item, command: pickCommand(index) })),
  );
  const scene = menuScene(ui, menu, {
    contexts: ['menu', 'picker'],
    draw: (canvas, area) => menu.draw(canvas, drawPage(canvas, area, page, items.length)),
    hints: () => [
      [['up', 'down'], 'move'],
      ['select', 'choose'],
      ['help', 'help'],
      ['back', 'back'],
    ],
  });
  ui.push(scene);
}

/** Enter accepts the whole form, or else goes to the first field that is not right. */
export function askText(
  ui: Ui,
  page: Page,
  fields: readonly Field[],
  done: (values: string[]) => void,
): void {
  const boxes = fields.map((field) => ({
    ...field,
    input: new TextInput(field.value, field.fallback),
  }));
  let focus = 0;
  let complaint = '';

  function accept(): void {
    const values = boxes.map(({ input, fallback = '' }) => (input.value || fallback).trim());
    const problems = boxes.map((box, index) => box.problem?.(values[index] ?? '') ?? null);
    const wrong = problems.findIndex((problem) => problem !== null);
    if (wrong < 0) return done(values);
    // Moving on to a field that has not been filled in yet is no mistake.
    complaint = wrong > focus && values[wrong] === '' ? '' : (problems[wrong] ?? '');
    focus = wrong;
  }

  const scene: Scene = {
    draw(canvas, area) {
      const [form, note] = rows(drawPage(canvas, area, page, 2 * boxes.length + 1), ['*', 1]);
      boxes.forEach(({ label, input }, index) => {
        const row = rowOf(form, 2 * index);
        const [name, box] = columns(row, [12, 32]);
        canvas.line(name, 0, [span(index === focus ? '▶ ' : '  ', 'accent'), label]);
        input.draw(canvas, box, index === focus);
        canvas.onClick(row, () => (focus = index));
      });
      canvas.paragraph({ ...note, height: 2 }, span(complaint, 'danger'));
    },
    key(key) {
      const { command } = key;
      complaint = '';
      if (boxes[focus]?.input.key(key)) return true;
      if (command === 'select' || key.name === 'enter') accept();
      else if (command === 'back' || key.name === 'escape') ui.close(scene);
      else if (command === 'next-panel' || key.name === 'down') focus = (focus + 1) % boxes.length;
      else if (command === 'previous-panel' || key.name === 'up')
        focus = (focus || boxes.length) - 1;
      else return false;
      return true;
    },
    paste: (text) => boxes[focus]?.input.insert(text),
    hints: () => [
      [{ key: 'enter' }, 'accept'],
      ...(boxes.length > 1 ? ([['next-panel', 'next field']] as const) : []),
      [{ key: 'escape' }, 'back'],
    ],
  };
  ui.push(scene);
}
