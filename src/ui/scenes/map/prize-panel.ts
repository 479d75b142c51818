import type { Point } from '../../../core/grid';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { pickCommand } from '../../terminal/keys';
import { shortName } from '../../text/names';
import { count } from '../../text/phrases';
import { bareName, isSentries } from '../../text/things';
import { marksCrossed } from '../../text/watch';
import {
  fit,
  fitting,
  span,
  spansOf,
  widthOf,
  wrap,
  type Canvas,
  type Key,
  type PaneOptions,
  type Row,
  type Text,
} from '../../widgets';
import { signOf } from './floor-view';
import { foesOf, isStairs, noiseOnTheWay, prizesOf, type Itinerary, type Prize } from './prizes';
import { SidePanel } from './side-panel';

const INDENT = '     ';
const ALARM_WIDTH = 5;

/** How a guard is shown, from the fullest down: by all its names, in one line, or by its number. */
const LAYOUTS = ['names', 'line', 'count'] as const;
type Layout = (typeof LAYOUTS)[number];

function guardLines(
  view: Shown<MapView>,
  foes: readonly ThingView[],
  width: number,
  layout: Layout,
): Text[] {
  const [first, ...others] = foes.flatMap(({ pack }) => pack?.monsters ?? []);
  if (!first || layout === 'count') return [];
  const whole = foes.map((thing) => bareName(view.ruleset, thing)).join(', ');
  if (layout === 'names') return wrap(span(whole, 'monster'), width);
  const name = view.ruleset.monster(first).name.toLowerCase();
  const led = (leader: string): string =>
    others.length > 0 ? `${leader}, ${others.length} more` : leader;
  return [spansOf(fitting(width, whole, led(name), led(shortName(name))), 'monster')];
}

/** A watched floor's prizes, each with its guard and the alarm that it would bring the party to. */
export class PrizePanel extends SidePanel {
  /** Whether the player is pointing with it. */
  pointing = false;
  private prizes: Prize[] = [];
  /** One past the prizes is the line that opens the map's menu. */
  private selected = 0;
  private moved = false;

  constructor(
    options: PaneOptions,
    private readonly view: () => Shown<MapView>,
    private readonly itinerary: () => Itinerary,
    private readonly go: (prize?: Prize) => void,
  ) {
    super({ ...options, label: 'Prizes', note: 'alarm', contexts: ['menu', 'picker', 'map'] });
    this.update();
  }

  get prize(): Prize | undefined {
    return this.prizes[this.selected];
  }

  get chosen(): Point | undefined {
    return this.prize?.place;
  }

  /** Whether the player has moved the cursor since the last step. */
  get hasMoved(): boolean {
    return this.moved;
  }

  update(): void {
    this.moved = false;
    this.prizes = prizesOf(this.view());
    this.select(this.itinerary().row(this.view(), this.prizes));
  }

  override move(rows: number): void {
    const total = this.prizes.length + 1;
    this.moveTo((this.selected + Math.sign(rows) + total) % total);
  }

  override press(key: Key): boolean {
    const numbered = this.prizes.findIndex(
      (_, index) => key.command && pickCommand(index) === key.command,
    );
    if (key.command === 'select') this.go(this.prize);
    else if (numbered >= 0) this.moveTo(numbered);
    else return super.press(key);
    return true;
  }

  protected override rows(canvas: Canvas): Row[] {
    const layOut = (layout: Layout): Text[][] => [
      ...this.prizes.map((prize, index) => this.linesOf(canvas, prize, index, layout)),
      [[this.cursor(this.prizes.length), '    ', span('other actions', 'dim')]],
    ];
    // With one row too few, the last line waits until the cursor comes to it.
    const layouts = LAYOUTS.map(layOut).flatMap((all) =>
      this.prize ? [all, all.slice(0, -1)] : [all],
    );
    const groups = layouts.find((it) => it.flat().length <= canvas.height) ?? layOut('count');
    const rowsBefore = (index: number): number => groups.slice(0, index).flat().length;
    this.reveal(rowsBefore(this.selected), rowsBefore(this.selected + 1) - 1);
    return groups.flatMap((lines, index) =>
      lines.map((text) => ({
        text,
        selected: this.pointing && index === this.selected,
        click: () => this.pick(index),
      })),
    );
  }

  private moveTo(index: number): void {
    this.moved ||= index !== this.selected;
    this.select(index);
  }

  private select(index: number): void {
    this.selected = index;
    this.itinerary().point(this.view(), this.prize);
  }

  /** The first click on a prize only shows its cost. */
  private pick(index: number): void {
    const again = this.pointing && index === this.selected;
    this.moveTo(index);
    if (again || !this.prize) this.go(this.prize);
    else this.focus();
  }

  private cursor(index: number): Text {
    return span(this.pointing && index === this.selected ? '▶' : ' ', 'accent');
  }

  private linesOf(
    { theme, keys, width }: Canvas,
    prize: Prize,
    index: number,
    layout: Layout,
  ): Text[] {
    const view = this.view();
    const { thing, trip, name } = prize;
    const [foes, command] = [foesOf(view, prize), pickCommand(index)];
    const level = trip && (view.alarm?.level ?? 0) + trip.alarm;
    const alarm = trip
      ? span(
          level ?? 0,
          marksCrossed(view, noiseOnTheWay(view, prize)).length > 0 ? 'warn' : 'text',
        )
      : span('shut', 'dim');
    const lead = [
      this.cursor(index),
      fit(span(command ? keys.label(command) : '', 'key'), 2),
      thing && !isStairs(prize) ? signOf(theme, view.ruleset, thing) : '>',
      ' ',
    ];
    const figure = fit(alarm, trip ? ALARM_WIDTH - 1 : ALARM_WIDTH, 'right');
    const { length } = foes.flatMap(({ pack }) => pack?.monsters ?? []);
    // The panel under the map tells the selected prize's guards in full.
    const guards =
      layout === 'count' && length > 0 ? span(` ${count(length, 'foe')}`, 'monster') : '';
    const room = width - widthOf([lead, figure]);
    const whole = thing && isSentries(view, thing) ? `${name} and relic` : name;
    // An obelisk is told from the others by its boon, and its sign says the rest.
    const short =
      thing?.kind === 'obelisk' ? view.ruleset.status(thing.what).name : shortName(name);
    const names = [whole, name, short, short.replace(/.* /, '')] as const;
    const title = fitting(room - widthOf(guards), ...names);
    const right = fitting(room - widthOf(title), guards, '');
    const line = [lead, fit(title, room - widthOf(right)), right, figure];
    const guard = guardLines(view, foes, width - INDENT.length, layout);
    return [line, ...guard.map((words) => [INDENT, words])];
  }
}
