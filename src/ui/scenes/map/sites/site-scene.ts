import type { Shown } from '../../../../game/shown';
import { type Entry, isLegal } from '../../../menus/entry';
import { drawHeading } from '../../battle/heading';
import type { GameScene, Host } from '../../host';
import { LogPanel } from '../../log-panel';
import { pickCommand } from '../../../terminal/keys';
import {
  type Canvas,
  FocusRing,
  type Key,
  type KeyHint,
  Menu,
  type MenuItem,
  type Rect,
  type Text,
  clamp,
  columns,
  inset,
  rows,
  span,
  wrap,
} from '../../../widgets';
import { promptOf } from '../../../text/heading';
import { menuOf } from '../../../menus/menu';
import { itemAbout } from '../../../text/rules';
import { openBestiary } from '../bestiary';
import { take } from '../entries';
import { SIDE_WIDTH } from '../layout';
import { drawPack, openPack } from '../pack';
import { PARTY_HINTS, PartyPanel } from '../party-panel';
import { viewOf } from '../view-of';
import { drawIntroduction } from './introduction';
import { drawRelicCards } from './relic-cards';
import type { SiteView } from './scenery';
import { drawWareRules } from './ware-rules';

const WIDEST_SIDE = 40;
const LEAST_HEIGHT = 22;
const LEAVE = { type: 'leave' } as const;

/** What to read under the menu: the chosen line's rule, and a line of flavour. */
function aboutOf(view: Shown<SiteView>, { about = '' }: Entry, index: number): Text[] {
  if (view.scene === 'challenge')
    return [
      [
        span(view.ruleset.item(view.prize).name, 'item'),
        `: ${itemAbout(view.ruleset, view.prize, view.depth)}`,
      ],
    ];
  const ware = view.scene === 'shop' ? view.wares[index] : undefined;
  if (!ware) return [about];
  const held = ware.kind === 'item' ? (view.items[ware.id] ?? 0) : 0;
  const { flavour } =
    ware.kind === 'item' ? view.ruleset.item(ware.id) : view.ruleset.relic(ware.id);
  return [[about, held > 0 ? span(` You carry ${held}.`, 'info') : ''], span(flavour, 'dim')];
}

/** A merchant, a campfire, a rival or a choice of relics, beside the party that it is meant for. */
export class SiteScene implements GameScene {
  readonly contexts = ['menu', 'picker', 'map'] as const;
  private readonly focus = new FocusRing<'site' | 'party' | 'pack' | 'log'>([
    'site',
    'party',
    'pack',
  ]);
  private readonly menu = new Menu(() => this.items);
  private readonly party = new PartyPanel();
  private readonly log = new LogPanel();
  private items: (Entry & MenuItem)[] = [];

  constructor(private readonly host: Host) {
    this.update();
  }

  private get view(): Shown<SiteView> {
    return viewOf(this.host, 'relic-choice', 'shop', 'camp', 'challenge');
  }

  update(): void {
    const { host, menu } = this;
    this.items = menuOf(host.frame).map((entry, index) => ({
      ...entry,
      command: pickCommand(index),
      choose: () => take(host, entry),
    }));
    // After a purchase the cursor goes to Leave, where a second Enter buys nothing unasked.
    if (!menu.current?.disabled) return;
    const bought = host.previous?.view.scene === this.view.scene;
    menu.index = bought
      ? this.items.length - 1
      : Math.max(
          0,
          this.items.findIndex(({ disabled }) => !disabled),
        );
  }

  draw(canvas: Canvas, area: Rect): void {
    const { view, focus, host } = this;
    const [header, page] = rows(area, [1, '*']);
    const spare = page.height - LEAST_HEIGHT;
    const logHeight = spare >= 4 ? Math.max(5, Math.floor(spare / 3)) : 0;
    const [top, log] = rows(page, ['*', logHeight]);
    const [main, side] = columns(top, ['*', clamp(page.width - 66, SIDE_WIDTH, WIDEST_SIDE)]);
    const [party, pack] = rows(side, [this.party.heightFor(view), '*']);
    focus.names = logHeight > 0 ? ['site', 'party', 'pack', 'log'] : ['site', 'party', 'pack'];
    if (!focus.names.includes(focus.current)) focus.current = 'site';

    drawHeading(canvas, header, host.frame, !host.readOnly);
    if (focus.current === 'party') this.party.drawSheet(canvas, main, view);
    else
      this.drawSite(
        canvas,
        inset(canvas.panel(main, focus.panel('site', promptOf(host.frame))), 1),
        view,
      );
    this.party.draw(canvas, party, view, focus.panel('party', 'Party'));
    drawPack(canvas, pack, view, focus.panel('pack', 'Items and relics'));
    if (logHeight > 0) this.log.draw(canvas, log, host.log, focus.panel('log', 'Log'));
  }

  key(key: Key): boolean {
    const { focus, host, view } = this;
    const { command } = key;
    if (focus.key(key)) return true;
    if (command === 'items' || (command === 'select' && focus.current === 'pack'))
      openPack(host, view);
    else if (command === 'bestiary') openBestiary(host.ui, view);
    else if (command === 'back' && isLegal(host.frame, LEAVE)) host.submit(LEAVE);
    else if (focus.current === 'party') return this.party.key(key, view);
    else if (focus.current === 'log') return this.log.key(key);
    else return focus.current === 'site' && this.menu.key(key);
    return true;
  }

  hints(): readonly KeyHint[] {
    const { current } = this.focus;
    const next: KeyHint = ['next-panel', 'next panel'];
    if (current === 'site') {
      const leave: KeyHint[] = isLegal(this.host.frame, LEAVE) ? [['back', 'leave']] : [];
      return [['select', 'choose'], [['up', 'down'], 'move'], next, ['items', 'items'], ...leave];
    }
    const own: Record<typeof current, readonly KeyHint[]> = {
      party: PARTY_HINTS,
      pack: [['select', 'read']],
      log: [[['up', 'down'], 'scroll']],
    };
    return [...own[current], next, ['back', 'back']];
  }

  private drawSite(canvas: Canvas, rect: Rect, view: Shown<SiteView>): void {
    const { menu, items } = this;
    const rest = drawIntroduction(canvas, rect, view);
    const choosing = this.focus.current === 'site' && !this.host.readOnly;
    if (view.scene === 'relic-choice') {
      return drawRelicCards(canvas, rest, view, choosing ? menu.index : null, (index) =>
        items[index]?.choose(),
      );
    }
    const [list, , about] = rows(rest, [items.length, 1, '*']);
    menu.draw(canvas, list, choosing);
    if (view.scene === 'shop')
      drawWareRules(canvas, list, view, items, choosing ? menu.index : null);
    if (menu.current)
      canvas.lines(
        about,
        aboutOf(view, menu.current, menu.index).flatMap((text) => wrap(text, about.width)),
      );
  }
}
