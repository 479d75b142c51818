import { type Point, samePoint } from '../../../core/grid';

import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { isLegal } from '../../menus/entry';
import { celebrate } from '../battle/celebrate';
import { drawHeading } from '../battle/heading';
import type { GameScene, Host } from '../host';
import type { Command, Context } from '../../terminal/keys';
import { LogPanel } from '../log-panel';
import {
  type Canvas,
  FocusRing,
  type Key,
  type KeyHint,
  type Rect,
  Scroller,
  type Text,
  clamp,
  inset,
  wrap,
} from '../../widgets';
import { stairsWords } from '../../text/stairs';
import { describeCell } from '../../text/things';
import { drawAlmanac } from './almanac';
import { openBestiary } from './bestiary';
import { floorSize } from './camera';
import { type MapLayout, layOut } from './layout';
import { DIRECTION_OF, LOOK_HINTS, Look } from './look';
import { openMapMenu } from './map-menu';
import { MapPanel } from './map-panel';
import { Orders } from './orders';
import { drawPack, openPack } from './pack';
import { PARTY_HINTS, PartyPanel } from './party-panel';
import { openPlaces } from './places';
import { SightPanel } from './sight-panel';
import { nearestPack } from './sights';
import { alarms, stopReason } from './stops';
import { viewOf } from './view-of';

type Panel = 'map' | 'party' | 'sight' | 'pack' | 'log';

const PANEL_HINTS: Record<Exclude<Panel, 'map'>, readonly KeyHint[]> = {
  party: PARTY_HINTS,
  sight: [
    [['up', 'down'], 'point'],
    ['select', 'travel there'],
  ],
  pack: [['select', 'read or use']],
  log: [[['up', 'down'], 'scroll']],
};

/** The rows, borders included, that a description may take from the log and the map. */
const DESCRIPTION = { least: 7, most: 12 };

/** The map screen: it lays out the panels, and hands each key to the one that has the focus. */
export class MapScene implements GameScene {
  private readonly focus = new FocusRing<Panel>(['map', 'party', 'sight', 'log']);
  private readonly orders: Orders;
  private readonly map: MapPanel;
  private readonly party = new PartyPanel();
  private readonly sight = new SightPanel();
  private readonly log = new LogPanel();
  private readonly description = new Scroller();
  private look: Look | null = null;

  constructor(private readonly host: Host) {
    this.orders = new Orders(host);
    this.map = new MapPanel(host, (cell) => this.clicked(cell));
    if (host.previous?.view.scene === 'camp' && !host.readOnly) celebrate(host.ui, host.frame);
  }

  get contexts(): readonly Context[] {
    return this.focus.current === 'map' ? ['map'] : ['menu', 'map'];
  }

  private get view(): Shown<MapView> {
    return viewOf(this.host, 'map');
  }

  private get pointedAt(): Point | undefined {
    return this.focus.current === 'sight' ? this.sight.chosen(this.view) : this.look?.cursor;
  }

  update(): void {
    const { ui, frame, previous, readOnly } = this.host;
    if (readOnly || celebrate(ui, frame)) return;
    // A key that is held must not run past a new danger, or on into a new floor.
    if (alarms(frame, previous) || frame.events.some(({ type }) => type === 'floor-entered'))
      ui.guardInput();
    if (stopReason(frame) === 'explored') this.orders.recallSites();
  }

  draw(canvas: Canvas, area: Rect): void {
    if (this.focus.current !== 'map') this.look = null;
    const { view, focus, pointedAt } = this;
    const description = pointedAt && describeCell(view, pointedAt);
    const layout = this.layOut(area, description);
    drawHeading(canvas, layout.header, this.host.frame, !this.host.readOnly);
    this.map.draw(canvas, layout.map, focus.panel('map', this.look ? 'Look' : 'Map'), pointedAt);
    if (layout.party.height > 0)
      this.party.draw(canvas, layout.party, view, focus.panel('party', 'Party'));
    if (layout.sight.height > 2)
      this.sight.draw(canvas, layout.sight, view, focus.panel('sight', 'In sight'));
    if (layout.pack) this.drawPack(canvas, layout.pack);
    if (layout.almanac) drawAlmanac(canvas, layout.almanac, view);
    if (focus.current === 'party') this.party.drawSheet(canvas, layout.map, view);
    if (!description)
      return this.log.draw(canvas, layout.log, this.host.log, focus.panel('log', 'Log'));
    const inside = inset(canvas.panel(layout.log, { title: 'About' }), 1);
    this.description.draw(
      canvas,
      inside,
      description.flatMap((text) => wrap(text, inside.width - 1)),
    );
  }

  key(key: Key): boolean {
    const { orders, focus, view } = this;
    const { command } = key;
    this.map.announcing = false;
    this.description.offset = 0;
    if (orders.walk.underWay) {
      // Pressing Explore again and again should not turn exploring on and off.
      if (command !== orders.goal) orders.halt();
      return true;
    }
    if (this.look?.key(key, view)) return true;
    if (command === 'select') this.select();
    else if (command === 'back' && this.look) this.look = null;
    else return focus.key(key) || this.panelKey(key) || this.obey(command);
    return true;
  }

  hints(): readonly KeyHint[] {
    const { current } = this.focus;
    if (current !== 'map')
      return [...PANEL_HINTS[current], ['next-panel', 'next panel'], ['back', 'map']];
    if (this.look) return LOOK_HINTS;
    const fight: KeyHint[] = nearestPack(this.host.frame, this.view) ? [['fight', 'fight']] : [];
    const stairs: KeyHint[] = isLegal(this.host.frame, { type: 'descend' })
      ? [['descend', stairsWords(this.view).noun]]
      : [];
    return [
      ...fight,
      ['explore', 'explore'],
      ...stairs,
      ['select', 'actions'],
      ['look', 'look'],
      ['items', 'items'],
      ['next-panel', 'panels'],
      ['places', 'places'],
      ['bestiary', 'bestiary'],
    ];
  }

  closed(): void {
    this.orders.walk.stop();
  }

  private drawPack(canvas: Canvas, rect: Rect): void {
    const { view } = this;
    const panel = this.focus.panel('pack', 'Items and relics');
    const facts = [view.items, view.relics, view.depth, panel.focused];
    canvas.reuse(this, rect, facts, () => drawPack(canvas, rect, view, panel));
  }

  /** On a small terminal, a description or the log being read borrows rows from the rest. */
  private layOut(area: Rect, description: Text[] | undefined): MapLayout {
    const { view, focus } = this;
    const floor = floorSize(view);
    const usual = layOut(area, floor, this.party.heightFor(view));
    focus.names = usual.pack
      ? ['map', 'party', 'sight', 'pack', 'log']
      : ['map', 'party', 'sight', 'log'];
    if (!focus.names.includes(focus.current)) focus.current = 'map';
    if (focus.current === 'log') return layOut(area, floor, usual.party.height, area.height >> 1);
    if (!description) return usual;
    const needed = description.flatMap((text) => wrap(text, usual.log.width - 5)).length + 2;
    const cramped = focus.current === 'sight' && usual.log.width === area.width;
    return layOut(
      area,
      floor,
      cramped ? 0 : usual.party.height,
      clamp(needed, DESCRIPTION.least, DESCRIPTION.most),
    );
  }

  private panelKey(key: Key): boolean {
    const { current } = this.focus;
    if (current === 'party') return this.party.key(key, this.view);
    if (current === 'sight') return this.sight.key(key, this.view);
    if (current === 'log') return this.log.key(key);
    const direction = current === 'map' && key.command && DIRECTION_OF[key.command];
    if (direction) this.orders.step(direction);
    return Boolean(direction);
  }

  private select(): void {
    const { pointedAt } = this;
    if (pointedAt) this.travelTo(pointedAt);
    else if (this.focus.current === 'pack') this.obey('items');
    else this.openMenu();
  }

  private clicked(cell: Point): void {
    this.map.announcing = false;
    if (this.look && !samePoint(cell, this.look.cursor)) this.look.cursor = cell;
    else if (!this.look && samePoint(cell, this.view.position)) this.openMenu();
    else this.travelTo(cell);
  }

  private openMenu(): void {
    openMapMenu(this.host, this.view, this.orders, (command) => this.obey(command));
  }

  private travelTo(cell: Point): void {
    this.backToMap();
    this.orders.travelTo(cell);
  }

  private backToMap(): void {
    this.look = null;
    this.focus.current = 'map';
  }

  /** The map's commands work whichever panel has the focus. */
  private obey(command: Command | undefined): boolean {
    const { host, orders, view } = this;
    const deeds: Partial<Record<Command, () => void>> = {
      fight: () => orders.fight(),
      explore: () => orders.explore(),
      descend: () => orders.descend(),
      wait: () => host.submit({ type: 'wait' }),
      look: () => (this.look = new Look(view)),
      places: () => openPlaces(host, view, orders),
      items: () => openPack(host, view),
      bestiary: () => openBestiary(host.ui, view),
    };
    const deed = command && deeds[command];
    if (!deed) return false;
    this.backToMap();
    deed();
    return true;
  }
}
