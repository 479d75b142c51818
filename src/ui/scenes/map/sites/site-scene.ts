import { clamp } from '../../../../core/lists';
import type { Shown, ShownFrame } from '../../../../game/shown';
import { isLegal } from '../../../menus/entry';
import { menuOf } from '../../../menus/menu';
import { promptOf } from '../../../text/heading';
import { isUseless, itemOnOffer } from '../../../text/wares';
import {
  MENU_HINTS,
  Pane,
  Scene,
  span,
  wrapAll,
  type Canvas,
  type Hints,
  type MenuItem,
  type Text,
} from '../../../widgets';
import { addHeading } from '../../heading';
import type { GameScene, Host } from '../../host';
import { LogPanel } from '../../log-panel';
import { openBestiary } from '../bestiary';
import { itemsOf } from '../entries';
import { PartyPanel } from '../party-panel';
import { openSatchel, SatchelPanel } from '../satchel';
import { SIDE_WIDTH } from '../side-panel';
import { introduce, TEXT_WIDTH } from './introduction';
import { makeRoomFor } from './making-room';
import { hasCards, type SiteView } from './scenery';
import { SiteMenu, siteOf } from './site-menu';
import { showOutcome } from './tale-outcome';

const LEAST_HEIGHT = 22;
const LEAVE = { type: 'leave' } as const;

/** What to read under the menu: the chosen line's rule, and a line of flavour. */
function aboutOf(view: Shown<SiteView>, { about = '' }: MenuItem, index: number): Text[] {
  if (view.scene === 'challenge') {
    const { ruleset, prize } = view;
    return [[span(ruleset.item(prize).name, 'item'), `: ${itemOnOffer(view, prize)}`]];
  }
  const ware = view.scene === 'shop' ? view.wares[index] : undefined;
  if (!ware) return [about];
  const held = ware.kind === 'item' ? (view.items[ware.id] ?? 0) : 0;
  const { flavour } = view.ruleset[ware.kind](ware.id);
  return [[about, held > 0 ? span(` You carry ${held}.`, 'info') : ''], span(flavour, 'dim')];
}

/** A merchant, a campfire, a rival, an altar, an event or a draft, beside the party that it is meant for. */
export class SiteScene extends Scene implements GameScene {
  private readonly site: Pane;
  private readonly menu: SiteMenu;
  private readonly side: Pane;
  private readonly party: PartyPanel;
  private readonly satchel: SatchelPanel;
  private readonly log: LogPanel;
  private items: MenuItem[] = [];

  constructor(private readonly host: Host) {
    const view = (): Shown<SiteView> => siteOf(host);
    const items = (): void => openSatchel(host, view());
    const canLeave = (): boolean => isLegal(host.frame, LEAVE);
    const next: Hints = { 'next-panel': 'next panel' };
    super({
      screen: host.ui.screen,
      contexts: ['menu', 'picker', 'map'],
      commands: {
        items,
        bestiary: () => openBestiary(host.ui, view()),
        back: () => this.focusFirst() || (canLeave() && host.submit(LEAVE)),
      },
      hints: () => (this.current === this.site ? {} : { ...next, back: 'back' }),
    });
    addHeading(this, () => host);
    this.site = new Pane({
      parent: this,
      border: 'line',
      label: () => promptOf(host.frame),
      paint: (canvas) => this.paintSite(canvas),
      hints: () => ({
        ...MENU_HINTS,
        build: hasCards(view()) && 'build',
        ...next,
        items: 'items',
        back: canLeave() && 'leave',
      }),
    });
    this.menu = new SiteMenu(this.site, host, () => this.items);
    this.side = new Pane({ parent: this });
    this.party = new PartyPanel(this.side, this, view);
    this.satchel = new SatchelPanel(
      { parent: this.side, commands: { select: items }, hints: { select: 'read' } },
      view,
    );
    this.log = new LogPanel({ parent: this }, () => host.log);
    this.setPanels(this.site, this.party, this.satchel, this.log);
    this.update();
  }

  update(): void {
    const { host, menu } = this;
    const ask = siteOf(host).scene === 'draft' ? makeRoomFor : undefined;
    this.items = itemsOf(host, menuOf(host.frame), ask);
    // After a purchase the cursor goes to Leave, where a second Enter buys nothing unasked.
    if (this.isOfUse(menu.selected)) return;
    const bought = host.previous?.view.scene === host.frame.view.scene;
    const first = this.items.findIndex((_, index) => this.isOfUse(index));
    menu.selected = bought ? this.items.length - 1 : Math.max(0, first);
  }

  finish(next: ShownFrame, done: () => void): void {
    const view = siteOf(this.host);
    if (view.scene === 'tale') showOutcome(this.host, view, next, done);
    else done();
  }

  protected override arrange(): void {
    const { site, menu, side, party, satchel, log } = this;
    const view = siteOf(this.host);
    const spare = this.height - 1 - LEAST_HEIGHT;
    const bottom = spare >= 4 ? Math.max(5, Math.floor(spare / 3)) : 0;
    const right = clamp(this.width - 66, SIDE_WIDTH.least, SIDE_WIDTH.most);
    site.position = party.sheet.position = { left: 0, right, top: 1, bottom };
    side.position = { left: `100%-${right}`, top: 1, bottom };
    party.position.height = satchel.position.top = party.neededHeight;
    party.sheet.hidden = this.current !== party;
    log.position = { bottom: 0, height: bottom };
    log.hidden = bottom === 0;
    const top = introduce(view, site).height;
    const room = site.innerHeight - top;
    const height = hasCards(view) ? room : Math.min(room, this.items.length);
    menu.position = { left: 'center', width: Math.min(TEXT_WIDTH, site.innerWidth), top, height };
  }

  /** Whether a line can be chosen, and is not a ware that the party could never use. */
  private isOfUse(index: number): boolean {
    const view = siteOf(this.host);
    const ware = view.scene === 'shop' ? view.wares[index] : undefined;
    const useless = view.scene === 'shop' && ware?.kind === 'item' && isUseless(view, ware.id);
    return !useless && !this.items[index]?.disabled;
  }

  private paintSite(canvas: Canvas): void {
    const { current, selected } = this.menu;
    const view = siteOf(this.host);
    const introduction = introduce(view, this.site);
    introduction.paint(canvas);
    if (!current || hasCards(view)) return;
    const about = canvas.middle(TEXT_WIDTH).crop(0, introduction.height + this.items.length);
    const [rule = '', ...flavour] = aboutOf(view, current, selected);
    const whole = wrapAll([rule, ...flavour], about.width);
    const lines = whole.length < about.height ? whole : wrapAll([rule], about.width);
    // The longest rules need the blank row under the menu too.
    about.lines(lines.length < about.height ? ['', ...lines] : lines);
  }
}
