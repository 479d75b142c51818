import type { Canvas } from './canvas';
import { drawKeyLine } from './key-line';
import { type Rect, centered, clamp, columns, rows } from './layout';
import type { Scene } from './scene';
import { span } from './text';

const MIN_WIDTH = 80;
const MIN_HEIGHT = 24;
const MIN_DOCK_WIDTH = 48;
const MAX_DOCK_WIDTH = 90;

type Size = Pick<Rect, 'width' | 'height'>;

export const isTooSmall = ({ width, height }: Size): boolean =>
  width < MIN_WIDTH || height < MIN_HEIGHT;

export const dockFitsBeside = ({ width }: Size): boolean => width >= MIN_WIDTH + MIN_DOCK_WIDTH;

interface Layers {
  stack: readonly Scene[];
  dock: Scene | null;
  listener: Scene | undefined;
  press(key: string): void;
  switchSide(): void;
}

function drawTooSmall(canvas: Canvas, whole: Rect): void {
  const notice = [
    span('The terminal is too small.\n', 'heading'),
    `BattleCode needs ${MIN_WIDTH}x${MIN_HEIGHT}, and this is ${whole.width}x${whole.height}.\n`,
    span('Enlarge it to play on.', 'dim'),
  ];
  canvas.paragraph(centered(whole, whole.width, 6), notice, { align: 'center' });
}

function dockWidth(whole: Rect): number {
  if (!dockFitsBeside(whole)) return whole.width;
  const share = clamp(Math.floor(whole.width * 0.4), MIN_DOCK_WIDTH, MAX_DOCK_WIDTH);
  return Math.min(share, whole.width - MIN_WIDTH);
}

/** Draws a whole frame: the top screen with its pop-ups, the dock, and the bottom line. */
export function compose(canvas: Canvas, whole: Rect, layers: Layers): void {
  const { stack, dock, listener } = layers;
  canvas.fill(whole);
  if (isTooSmall(whole)) return drawTooSmall(canvas, whole);
  const [body, bottom] = rows(whole, ['*', 1]);
  const [main, side] = columns(body, ['*', dock ? dockWidth(whole) : 0]);
  const base = stack.findLastIndex((scene) => !scene.popup);
  for (const scene of main.width > 0 ? stack.slice(Math.max(0, base)) : []) {
    canvas.regions = [];
    canvas.active = scene === listener;
    if (scene.popup) canvas.fade(main);
    scene.draw(canvas, main);
  }
  if (dock) {
    canvas.active = dock === listener;
    dock.draw(canvas, side);
    canvas.onClick(canvas.active ? main : side, layers.switchSide);
  }
  const hints = [...(listener?.hints() ?? [])];
  if (dock && main.width > 0 && !stack.at(-1)?.popup) {
    hints.push(['switch-side', dock === listener ? 'to the game' : 'to the inspector']);
  }
  canvas.reuse(drawKeyLine, bottom, hints, () => drawKeyLine(canvas, bottom, hints, layers.press));
}
