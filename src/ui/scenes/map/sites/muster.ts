import { ELEMENTS } from '../../../../core/elements';
import { at, clamp } from '../../../../core/lists';
import { menuOf } from '../../../menus/menu';
import { promptOf } from '../../../text/heading';
import { sceneIntro } from '../../../text/scenes';
import {
  Pane,
  sideBySide,
  span,
  widest,
  wrap,
  wrapAll,
  type Canvas,
  type Text,
} from '../../../widgets';
import { paint, PORTRAIT_HEIGHT, wizardPortrait } from '../../battle/portraits';
import { viewOf, type GameScene, type Host } from '../../host';
import { CardRow } from './card-row';
import { emblemOf } from './emblems';

const PAGE_WIDTH = 152;
const BORDER = 2;
/** A narrower card would be all line ends. */
const LEAST_TEXT_WIDTH = 26;
/** What a card's top border has besides the name: its corners, the cursor and the key. */
const LABEL_MARGIN = 10;

/** The classes or the wizards side by side. Where their words do not fit, one's show beneath. */
export function musterScene(host: Host): GameScene {
  const view = viewOf(host.frame, 'muster');
  const entries = menuOf(host.frame);
  const portraits =
    view.class === null
      ? Object.keys(view.ruleset.classes).map((id) => emblemOf(view.ruleset, id))
      : ELEMENTS.map(wizardPortrait);
  const width = (): number => Math.min(PAGE_WIDTH, row.width);
  const intro = (): Text[] => [
    span(promptOf(host.frame), 'heading'),
    ...wrapAll(sceneIntro(view), width() - 2),
  ];
  const wordsOf = (index: number, room: number): Text[] => wrap(entries[index]?.about ?? '', room);
  // Mods can bring more classes than fit side by side, and the row then slides with the cursor.
  const leastWidth = widest(entries.map(({ label }) => label)) + LABEL_MARGIN;
  const inView = (): number =>
    clamp(Math.floor(width() / Math.max(leastWidth, 20)), 1, entries.length);
  let first = 0;
  const outOfView = (): string => {
    const after = entries.length - inView() - first;
    return [first > 0 ? `◀ ${first} more` : [], after > 0 ? `${after} more ▶` : []]
      .flat()
      .join('  ');
  };
  const textWidth = (): number => Math.floor(width() / inView()) - 2 * BORDER;
  const wholeHeight = (): number =>
    intro().length +
    PORTRAIT_HEIGHT +
    BORDER +
    3 +
    Math.max(...entries.map((_, index) => wordsOf(index, textWidth()).length));
  const roomy = (): boolean => textWidth() >= LEAST_TEXT_WIDTH && wholeHeight() < row.height;

  function paintCard(canvas: Canvas, index: number): void {
    const picture = paint(at(portraits, index));
    const top = about.hidden ? 1 : 0;
    canvas.crop(0, top).lines(picture, { align: 'center' });
    if (about.hidden) canvas.crop(0, PORTRAIT_HEIGHT + 2).lines(wordsOf(index, textWidth()));
  }

  const row: CardRow = new CardRow(
    host,
    {
      centred: () => [width(), roomy() ? wholeHeight() : 24],
      arrange() {
        about.hidden = roomy();
        const top = intro().length + (about.hidden ? 1 : 0);
        const height = about.hidden ? row.page.height - top : PORTRAIT_HEIGHT + BORDER;
        first = clamp(
          clamp(first, current() - inView() + 1, current()),
          0,
          entries.length - inView(),
        );
        const shown = row.cards.slice(first, first + inView());
        for (const card of row.cards) card.hidden = !shown.includes(card);
        sideBySide(shown, { top, height });
        about.position = { top: top + height };
      },
      paint(canvas) {
        canvas.crop(1, 0).lines(intro());
        canvas.line(0, span(`${outOfView()} `, 'accent'), { align: 'right' });
      },
    },
    (index, key) => {
      const { label, disabled } = at(entries, index);
      return disabled === 'chosen' ? ['✓ ', label] : [key, ' ', label];
    },
    paintCard,
  );
  const current = (): number => row.cards.findIndex((card) => card === row.current);
  const about: Pane = new Pane({
    parent: row.page,
    border: 'line',
    label: () => entries[current()]?.label ?? '',
    paint: (canvas) => canvas.lines(wordsOf(current(), canvas.width)),
  });
  return row;
}
