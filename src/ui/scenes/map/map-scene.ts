import { samePoint, type Point } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { isLegal } from '../../menus/entry';
import { ployEntries } from '../../menus/ploy-menu';
import type { Command } from '../../terminal/keys';
import { capital } from '../../text/phrases';
import { describeCell, stairsWords } from '../../text/things';
import { markRules } from '../../text/watch';
import {
  Pane,
  Scene,
  span,
  TextBox,
  wrapAll,
  type Hints,
  type Key,
  type Text,
} from '../../widgets';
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
import { openPloys } from './ploys';
import { aboutPrize, newsOf } from './prize-notes';
import { PrizePanel } from './prize-panel';
import { foesOf, itineraryOf, type Prize } from './prizes';
import { openRoute } from './route-map';
import { thingAt } from './routes';
import { openSatchel, SatchelPanel } from './satchel';
import { SIDE_WIDTH } from './side-panel';
import { SightPanel } from './sight-panel';
import { charted, inSight, nearestFirst, nearestPack } from './sights';
import { alarms, stopReason } from './stops';

const LOG = { width: 44, height: 5 };
const SATCHEL_HEIGHT = 6;
const SIGHT_HEIGHT = 12;
/** The least that has room for a prize's name beside its alarm. */
const PRIZES_WIDTH = 29;
const ALMANAC = { width: 66, height: 11 };
/** The rows, borders included, that a description may take from the log and the map. */
const DESCRIPTION = { least: 7, most: 12 };

/** The map screen: the floor, with the party and what is in sight, or the prizes, beside it, over the log. */
export class MapScene extends Scene implements GameScene {
  private readonly orders: Orders;
  private readonly map: MapPanel;
  private readonly side: Pane;
  private readonly party: PartyPanel;
  private readonly sight: SightPanel | PrizePanel;
  /** On a watched floor, this is the list beside the map, and has the keys at first. */
  private readonly prizes: PrizePanel | undefined;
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
      hints: () => this.sceneHints(),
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
    this.prizes =
      view().alarm &&
      new PrizePanel(
        { parent: this.side, hints: () => this.prizeHints() },
        view,
        () => itineraryOf(host, view()),
        (prize) => (prize ? this.orders.seek(prize) : this.openMenu()),
      );
    this.sight = this.prizes ?? new SightPanel(this.side, view);
    this.satchel = new SatchelPanel({ parent: this.side, hints: { select: 'read or use' } }, view);
    this.log = new LogPanel({ parent: this }, () => host.log);
    this.description = new TextBox(
      {
        parent: this,
        border: 'line',
        label: () => (this.prize ? span(capital(this.prize.name), 'heading') : 'About'),
      },
      () => this.about,
    );
    this.almanac = addAlmanac(this, view, () => this.nextPack);
    // Someone who only watches is choosing nothing, and is better served by the log than by a cost.
    if (this.prizes && !host.readOnly)
      this.setPanels(this.prizes, this.map, this.party, this.satchel, this.log);
    else this.setPanels(this.map, this.party, this.sight, this.satchel, this.log);

    this.onScreenEvent('keypress', () => {
      this.map.announcing &&= !this.hasFocus;
      this.description.resetScroll();
    });
    this.on('destroy', () => this.orders.walk.stop());
    if (host.previous?.view.scene === 'camp' && !host.readOnly) celebrate(host.ui, host.frame);
  }

  private get view(): Shown<MapView> {
    return charted(viewOf(this.host.frame, 'map'));
  }

  /** The prize that the list is pointing at. */
  private get prize(): Prize | undefined {
    return this.current === this.prizes ? this.prizes?.prize : undefined;
  }

  private get foes(): ThingView[] {
    return this.prize ? foesOf(this.view, this.prize) : [];
  }

  private get nextPack(): ThingView | undefined {
    if (this.current === this.prizes) return this.foes[0];
    return inSight(nearestFirst(this.view)).find((thing) => thing.pack);
  }

  private get pointedAt(): Point | undefined {
    return this.current === this.sight ? this.sight.chosen : this.look?.cursor;
  }

  private get about(): Text[] {
    const { pointedAt, prize, view } = this;
    const { watch } = view.ruleset.descent;
    // Once the player has turned to another prize, the news would read as part of its description.
    const news = this.isLow && !this.prizes?.hasMoved ? newsOf(this.host) : [];
    if (prize) return [...news, ...aboutPrize(this.host, view, prize)];
    if (watch && this.current === this.prizes) return markRules(view, watch);
    return pointedAt ? describeCell(view, pointedAt) : [];
  }

  /** On a low screen the log runs under the side as well. */
  private get isLow(): boolean {
    return this.height - 1 < floorSize(this.view).height + 2 + LOG.height;
  }

  update(): void {
    const { ui, frame, previous, readOnly } = this.host;
    this.prizes?.update();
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
    map.prize = this.prize;
    map.roving = current !== map || this.look !== null;
    sight.pointing = current === sight;

    const floor = floorSize(this.view);
    const least = this.prizes ? PRIZES_WIDTH : SIDE_WIDTH.least;
    const scale = this.width - least >= 2 * floor.width + 2 ? 2 : 1;
    const right = clamp(this.width - scale * floor.width - 2, least, SIDE_WIDTH.most);
    const low = this.isLow;
    // The prizes need the side's whole height, except while a look needs the whole width.
    const short = low && (!this.prizes || this.look !== null);
    const below = short ? this.width : this.width - right;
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
    side.position = { top: 1, left: `100%-${right}`, height: short ? height : undefined };
    party.sheet.hidden = current !== party;
    description.hidden = map.pointedAt === undefined && current !== this.prizes;
    if (this.prizes && !description.hidden) this.shareWithLog(1 + height, logWidth(height));
    almanac.hidden = !hasAlmanac(height);

    // A panel that has no room lies behind another, so that Tab still comes to it.
    const partyHeight = Math.min(party.neededHeight, side.height);
    const top = short && map.pointedAt && sight.pointing ? 0 : partyHeight;
    const sightHeight = Math.max(SIGHT_HEIGHT, floor.height + 2 - partyHeight);
    party.position.height = partyHeight;
    satchel.position.top = partyHeight + sightHeight;
    satchel.hidden = low || satchel.height < SATCHEL_HEIGHT;
    sight.position = satchel.hidden ? { top } : { top, height: sightHeight };
    if (sight.height < 3) sight.position = { top: side.height, height: 3 };
  }

  /** A cost is nearly always on show, so it leaves the log whatever rows it does not need. */
  private shareWithLog(top: number, width: number): void {
    const height = Math.max(DESCRIPTION.least + 1, wrapAll(this.about, width - 5).length + 2);
    if (this.height - top - height < LOG.height - 1) return;
    this.description.position = { top, width, height };
    this.log.position = { top: top + height, width };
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
    } else if (look && command === 'back') this.rest();
    else if (look) return look.key(key, this.view);
    else if (direction) orders.step(direction);
    else return false;
    return true;
  }

  private sceneHints(): Hints {
    if (this.current === (this.prizes ?? this.map)) return {};
    return { 'next-panel': 'next panel', back: this.prizes ? 'prizes' : 'map' };
  }

  private prizeHints(): Hints {
    return {
      select: this.prize ? 'go' : 'open',
      vertical: 'choose',
      ploys: ployEntries(this.host.frame, this.view).length > 0 && 'ploys',
      look: 'look',
      route: 'route',
      items: 'items',
      walk: 'walk',
      build: 'build',
      'next-panel': 'panels',
    };
  }

  private mapHints(): Hints {
    const { frame } = this.host;
    if (this.prizes) return { compass: 'walk', explore: 'prizes', select: 'actions', look: 'look' };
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
    this.rest();
    // A key breaks off a walk only while the map has the focus.
    if (!thingAt(this.view, cell)) this.focusOn(this.map);
    this.orders.travelTo(cell);
  }

  /** Gives the keys back to the panel that the floor is played from. */
  private rest(): void {
    this.look = null;
    this.focusOn(this.prizes ?? this.map);
  }

  /** The map's commands work whichever panel has the focus. */
  private obey(command: Command | undefined): boolean {
    const { host, orders, view, foes, prizes } = this;
    const pointedAt = this.prize?.place;
    const deeds: Partial<Record<Command, () => void>> = {
      fight: () => orders.fight(),
      explore: () => orders.explore(),
      descend: () => orders.descend(),
      wait: () => host.submit({ type: 'wait' }),
      look: () => (this.look = new Look(view, foes[0] ?? pointedAt)),
      places: () => openPlaces(host, view, orders),
      items: () => openSatchel(host, view),
      bestiary: () => openBestiary(host.ui, view),
      ...(prizes && {
        explore: () => undefined,
        walk: () => undefined,
        ploys: () => openPloys(host, view, foes),
        route: () => openRoute(host.ui, view),
      }),
    };
    const deed = command && deeds[command];
    if (!deed) return false;
    const staysOnMap = this.current === this.map && command !== 'explore';
    this.rest();
    if (staysOnMap || command === 'look' || command === 'walk') this.focusOn(this.map);
    deed();
    return true;
  }
}
