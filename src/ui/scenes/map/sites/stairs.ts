import { at } from '../../../../core/lists';
import { promptOf } from '../../../text/heading';
import { unitSpan } from '../../../text/names';
import { bossLine, holdingsOf, regionLines, routeLines } from '../../../text/route';
import {
  fitting,
  joined,
  Pane,
  sideBySide,
  span,
  wrapAll,
  type Canvas,
  type Text,
} from '../../../widgets';
import { monsterPortrait, paint } from '../../battle/portraits';
import { viewOf, type GameScene, type Host } from '../../host';
import { openRoute } from '../route-map';
import { CardRow } from './card-row';

const PAGE_WIDTH = 140;
const BORDER = 2;
/** A narrower card would be all line ends. */
const LEAST_TEXT_WIDTH = 34;

/** The ways down side by side, under the route so far. Where their hazards do not fit, one's shows beneath. */
export function stairsScene(host: Host): GameScene {
  const view = viewOf(host.frame, 'stairs');
  const { ruleset, ways } = view;
  const depth = view.depth + 1;
  const width = (): number => Math.min(PAGE_WIDTH, row.width);
  const textWidth = (): number => Math.floor(width() / ways.length) - 2 * BORDER;
  const intro = routeLines(view);
  const worstFirst = view.wizards.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
  const healths = [view.hero, ...worstFirst].map(({ id, hp, maxHp }) => [
    unitSpan(view, id),
    ` ${hp}/${maxHp}`,
  ]);
  const withGold = (parts: Text[]): Text =>
    joined([...parts, span(`${view.gold} gold`, 'gold')], ', ');
  const regionOf = (index: number): Text[] => regionLines(view, at(ways, index).region, depth);

  function linesOf(index: number, isWhole: boolean): Text[] {
    const way = at(ways, index);
    const words = (paragraphs: Text[]): Text[] => wrapAll(paragraphs, textWidth());
    const holdings = holdingsOf(view, way).map(({ sign, name }) => [sign, ' ', name]);
    return [
      span(ruleset.theme(way.region).name, 'heading'),
      ...words(holdings),
      ...Array<Text>(mostHoldings - holdings.length).fill(''),
      ...words([bossLine(view, way)]),
      ...(isWhole
        ? [...paint(monsterPortrait(ruleset, way.boss)), '', ...words(regionOf(index))]
        : []),
    ];
  }
  const mostHoldings = Math.max(...ways.map((way) => holdingsOf(view, way).length));
  const cardHeight = (isWhole: boolean): number =>
    BORDER + Math.max(...ways.map((_, index) => linesOf(index, isWhole).length));
  const top = intro.length + 1;
  const wholeHeight = (): number => top + 1 + cardHeight(true);
  const roomy = (): boolean => textWidth() >= LEAST_TEXT_WIDTH && wholeHeight() < row.height;

  function paintPage(canvas: Canvas): void {
    const inner = canvas.middle(canvas.width - 2);
    inner.lines([span(promptOf(host.frame), 'heading'), ...intro]);
    const standing = fitting(
      inner.width - promptOf(host.frame).length - 2,
      withGold(healths),
      withGold(healths.slice(0, 2)),
      withGold(healths.slice(0, 1)),
    );
    inner.line(0, standing, { align: 'right' });
  }

  const current = (): number =>
    Math.max(
      0,
      row.cards.findIndex((card) => card === row.current),
    );
  const row: CardRow = new CardRow(
    host,
    {
      centred: () => [width(), roomy() ? wholeHeight() : 24],
      contexts: ['menu', 'picker', 'map'],
      commands: {
        route: () =>
          openRoute(host.ui, { ...view, route: [...(view.route ?? []), at(ways, current())] }),
      },
      hints: { select: 'go down', horizontal: 'move', route: 'route and boss' },
      arrange() {
        about.hidden = roomy();
        const height = cardHeight(about.hidden);
        sideBySide(row.cards, { top: about.hidden ? top + 1 : top, height });
        about.position = { top: top + height };
      },
      paint: paintPage,
    },
    (_, key) => [key, ` Down to floor ${depth}`],
    (canvas, index) => canvas.lines(linesOf(index, about.hidden)),
  );
  const about: Pane = new Pane({
    parent: row.page,
    border: 'line',
    label: () => ruleset.theme(at(ways, current()).region).name,
    paint: (canvas) => canvas.lines(wrapAll(regionOf(current()), canvas.width)),
  });
  return row;
}
