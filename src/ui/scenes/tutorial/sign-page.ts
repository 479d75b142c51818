import type { SignPage } from '../../text/signs';
import { fit, Header, Pane, Scene, span, widest, wrap, type Text, type Ui } from '../../widgets';
import { addBackdrop } from '../title/backdrop';

const PAGE_WIDTH = 100;
const MARGINS = 6;
const GAP = 2;

function linesOf({ intro, signs }: SignPage, width: number, airy: boolean): Text[] {
  const column = widest(signs.map(({ look }) => look)) + GAP;
  const rows = signs.flatMap(({ look, meaning }, index) => [
    ...(airy || index === 0 ? [''] : []),
    ...wrap(meaning, width - column).map((line, row) => [fit(row === 0 ? look : '', column), line]),
  ]);
  return [...wrap(span(intro, 'info'), width), ...rows];
}

/** Covers the game with a page to read. */
export function showSignPage(ui: Ui, page: SignPage): void {
  const close = (): void => {
    scene.destroy();
    ui.guardInput(true);
  };
  const scene: Scene = new Scene({
    screen: ui.screen,
    commands: { select: close, back: close },
    hints: { select: 'continue', help: 'help' },
  });
  new Header(scene, ['Tutorial']);
  const width = (): number => Math.min(PAGE_WIDTH, scene.width);
  const lines = (): Text[] => {
    const airy = linesOf(page, width() - MARGINS, true);
    return airy.length + 5 <= scene.height ? airy : linesOf(page, width() - MARGINS, false);
  };
  const panel = new Pane({
    parent: addBackdrop(scene),
    centred: () => [width(), lines().length + 4],
    border: 'line',
    padding: { left: 2, right: 2, top: 1, bottom: 1 },
    label: page.title,
    paint: (canvas) => canvas.lines(lines()),
    onClick: close,
  });
  scene.setPanels(panel);
  ui.push(scene);
  ui.guardInput(true);
}
