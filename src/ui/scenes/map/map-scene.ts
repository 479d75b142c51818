import { samePoint, type Point } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { isLegal } from '../../menus/entry';
import type { Command } from '../../terminal/keys';
import { describeCell, stairsWords } from '../../text/things';
import { Pane, Scene, TextBox, wrapAll, type Hints, type Key, type Text } from '../../widgets';
import { celebrate } from '../battle/celebrate';
import { addHeading } from '../heading';
import { viewOf, type GameScene, type Host } from '../host';
import { LogPanel } from '../log-panel';
import { addAlmanac } from './almanac';
import { openBestiary } from './bestiary';
import { floorSize } from './camera';
import { DIRECTION_OF, Look, LOOK_HINTS } from './look';
import { openMapMenu } from './map-menu';
import { MapPanel } from './map-panel';
import { Orders } from './orders';
import { PartyPanel } from './party-panel';
import { openPlaces } from './places';
import { openSatchel, SatchelPanel } from './satchel';
import { SIDE_WIDTH } from './side-panel';
import { SightPanel } from './sight-panel';
import { nearestPack } from './sights';
import { alarms, stopReason } from './stops';

const LOG = { width: 44, height: 5 };
const SATCHEL_HEIGHT = 6;
const SIGHT_HEIGHT = 12;
const ALMANAC = { width: 66, height: 11 };
/** The rows, borders included, that a description may take from the log and the map. */
const DESCRIPTION = { least: 7, most: 12 };

/** The map screen: the floor, with the party and what is in sight beside it, over the log. */
export class MapScene extends Scene implements GameScene {
  private readonly orders: Orders;
  private readonly map: MapPanel;
  private readonly side: Pane;
  private readonly party: PartyPanel;
  private readonly sight: SightPanel;
  private readonly satchel: SatchelPanel;
  private readonly log: LogPanel;
  private readonly description: TextBox;
  private readonly almanac: Pane;
  private look: Look | null = null;

  constructor(private readonly host: Host) {
    super({
      screen: host.ui.screen,
      contexts: ['menu', 'map'],
      commands: { select: () => this.select(), back: () => this.focusFirst() },
      onKey: ({ command }) => this.obey(command),
      hints: () => (this.current === this.map ? {} : { 'next-panel': 'next panel', back: 'map' }),
    });
    const view = (): Shown<MapView> => this.view;
    this.orders = new Orders(host);
    addHeading(this, () => host);
    this.map = new MapPanel(
      {
        parent: this,
        label: () => (this.look ? 'Look' : 'Map'),
        contexts: ['map'],
        onKey: (key) => this.pressOnMap(key),
        hints: () => (this.look ? LOOK_HINTS : this.mapHints()),
      },
      host,
      (cell) => this.clickCell(cell),
    );
    this.side = new Pane({ parent: this });
    this.party = new PartyPanel(this.side, this, view);
    this.sight = new SightPanel(this.side, view);
    this.satchel = new SatchelPanel({ parent: this.side, hints: { select: 'read or use' } }, view);
    this.log = new LogPanel({ parent: this }, () => host.log);
    this.description = new TextBox(
      { parent: this, border: 'line', label: 'About' },
      () => this.about,
    );
    this.almanac = addAlmanac(this, view);
    this.setPanels(this.map, this.party, this.sight, this.satchel, this.log);

    this.onScreenEvent('keypress', () => {
      this.map.announcing &&= !this.hasFocus;
      this.description.resetScroll();
    });
    this.on('destroy', () => this.orders.walk.stop());
    if (host.previous?.view.scene === 'camp' && !host.readOnly) celebrate(host.ui, host.frame);
  }

  private get view(): Shown<MapView> {
    return viewOf(this.host.frame, 'map');
  }

  private get pointedAt(): Point | undefined {
    return this.current === this.sight ? this.sight.chosen : this.look?.cursor;
  }

  private get about(): Text[] {
    const { pointedAt } = this;
    return pointedAt ? describeCell(this.view, pointedAt) : [];
  }

  update(): void {
    const { ui, frame, previous, readOnly } = this.host;
    if (readOnly || celebrate(ui, frame)) return;
    // A key that is held must not run past a new danger, or on into a new floor.
    if (alarms(frame, previous) || frame.events.some(({ type }) => type === 'floor-entered'))
      ui.guardInput();
    if (stopReason(frame) === 'explored') this.orders.recallSites();
  }

  /** The map grows until the whole floor shows. Then the side takes its share, and the log the rest. */
  protected override arrange(): void {
    const { map, side, party, sight, satchel, log, description, almanac, current } = this;
    if (current !== map) this.look = null;
    map.pointedAt = this.pointedAt;
    map.roving = current !== map || this.look !== null;
    sight.pointing = current === sight;

    const floor = floorSize(this.view);
    const scale = this.width - SIDE_WIDTH.least >= 2 * floor.width + 2 ? 2 : 1;
    const right = clamp(this.width - scale * floor.width - 2, SIDE_WIDTH.least, SIDE_WIDTH.most);
    // On a low screen the log runs under the side as well.
    const low = this.height - 1 < floor.height + 2 + LOG.height;
    const below = low ? this.width : this.width - right;
    const almanacWidth = Math.max(ALMANAC.width, below >> 1);
    const hasAlmanac = (mapHeight: number): boolean =>
      !low && below >= ALMANAC.width + LOG.width && this.height - 1 - mapHeight >= ALMANAC.height;
    const logWidth = (mapHeight: number): number =>
      below - (hasAlmanac(mapHeight) ? almanacWidth : 0);
    const height = Math.min(
      floor.height + 2,
      this.height - 1 - this.leastLog(logWidth(floor.height + 2)),
    );
    map.position = party.sheet.position = { left: 0, right, top: 1, height };
    log.position = description.position = { top: 1 + height, width: logWidth(height) };
    almanac.position = { top: 1 + height, left: below - almanacWidth, width: almanacWidth };
    side.position = { top: 1, left: `100%-${right}`, height: low ? height : undefined };
    party.sheet.hidden = current !== party;
    description.hidden = map.pointedAt === undefined;
    almanac.hidden = !hasAlmanac(height);

    // A panel that has no room lies behind another, so that Tab still comes to it.
    const partyHeight = Math.min(party.neededHeight, side.height);
    const top = low && map.pointedAt && sight.pointing ? 0 : partyHeight;
    const sightHeight = Math.max(SIGHT_HEIGHT, floor.height + 2 - partyHeight);
    party.position.height = partyHeight;
    satchel.position.top = partyHeight + sightHeight;
    satchel.hidden = low || satchel.height < SATCHEL_HEIGHT;
    sight.position = satchel.hidden ? { top } : { top, height: sightHeight };
    if (sight.height < 3) sight.position = { top: side.height, height: 3 };
  }

  /** On a small terminal, a description or the log being read borrows rows from the rest. */
  private leastLog(width: number): number {
    if (this.current === this.log) return this.height >> 1;
    const { length } = wrapAll(this.about, width - 5);
    return length > 0 ? clamp(length + 2, DESCRIPTION.least, DESCRIPTION.most) : LOG.height;
  }

  private pressOnMap(key: Key): boolean {
    const { orders, look } = this;
    const { command } = key;
    const direction = command && DIRECTION_OF[command];
    if (orders.walk.underWay) {
      // Pressing Explore again and again should not turn exploring on and off.
      if (command !== orders.goal) orders.halt();
    } else if (look && command === 'back') this.look = null;
    else if (look) return look.key(key, this.view);
    else if (direction) orders.step(direction);
    else return false;
    return true;
  }

  private mapHints(): Hints {
    const { frame } = this.host;
    return {
      fight: nearestPack(frame, this.view) && 'fight',
      explore: 'explore',
      descend: isLegal(frame, { type: 'descend' }) && stairsWords(this.view).noun,
      select: 'actions',
      build: this.view.hero.class && 'build',
      look: 'look',
      items: 'items',
      'next-panel': 'panels',
      places: 'places',
      bestiary: 'bestiary',
    };
  }

  private select(): void {
    const { pointedAt } = this;
    if (pointedAt) this.travelTo(pointedAt);
    else if (this.current === this.satchel) this.obey('items');
    else this.openMenu();
  }

  private clickCell(cell: Point): void {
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
    this.focusOn(this.map);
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
      items: () => openSatchel(host, view),
      bestiary: () => openBestiary(host.ui, view),
    };
    const deed = command && deeds[command];
    if (!deed) return false;
    this.backToMap();
    deed();
    return true;
  }
}
