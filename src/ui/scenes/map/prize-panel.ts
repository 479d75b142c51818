import { at } from '../../../core/lists';
import type { Point } from '../../../core/grid';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { pickCommand } from '../../terminal/keys';
import { allyOf, bareName } from '../../text/things';
import { marksCrossed } from '../../text/watch';
import {
  fit,
  fitting,
  span,
  widthOf,
  type Canvas,
  type Key,
  type PaneOptions,
  type Row,
  type Text,
} from '../../widgets';
import { signOf } from './floor-view';
import { guardsOf, prizesOf, type Itinerary, type Prize } from './prizes';
import { SidePanel } from './side-panel';

const INDENT = '     ';
const ALARM_WIDTH = 5;

/** The packs that a trip means fighting, with those that would join them. */
export function foesOf(view: MapView, { trip }: Prize): ThingView[] {
  return [
    ...new Set(guardsOf(view, trip).flatMap((thing) => [thing, allyOf(view, thing) ?? thing])),
  ];
}

function guardText(view: Shown<MapView>, foes: readonly ThingView[], width: number): Text {
  const [first = '', ...others] = foes.flatMap(({ pack }) => pack?.monsters ?? []);
  const whole = foes.map((thing) => bareName(view.ruleset, thing)).join(', ');
  const leader = `${view.ruleset.monster(first).name.toLowerCase()}, ${others.length} more`;
  return span(fitting(width, whole, leader, `${others.length + 1} monsters`) as string, 'monster');
}

/** A watched floor's prizes, each with its guard and the alarm that it would bring the party to. */
export class PrizePanel extends SidePanel {
  /** Whether the player is pointing with it. */
  pointing = false;
  private prizes: Prize[] = [];
  /** One past the prizes is the line that opens the map's menu. */
  private selected = 0;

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

  update(): void {
    this.prizes = prizesOf(this.view());
    this.selected = this.itinerary().suggest(this.view(), this.prizes);
  }

  override move(rows: number): void {
    const total = this.prizes.length + 1;
    this.selected = (this.selected + Math.sign(rows) + total) % total;
  }

  override press(key: Key): boolean {
    const numbered = this.prizes.findIndex(
      (_, index) => key.command && pickCommand(index) === key.command,
    );
    if (key.command === 'select') this.go(this.prize);
    else if (numbered >= 0)
      this.pick(numbered, at(this.prizes, numbered).trip?.fights.length === 0);
    else return super.press(key);
    return true;
  }

  protected override rows(canvas: Canvas): Row[] {
    const layOut = (isFull: boolean): Text[][] => [
      ...this.prizes.map((prize, index) => this.linesOf(canvas, prize, index, isFull)),
      [[this.cursor(this.prizes.length), '    ', span('other actions', 'dim')]],
    ];
    const full = layOut(true);
    const spare = canvas.height - full.flat().length;
    // With one row too few, the last line waits until the cursor comes to it.
    const isShort = spare === -1 && this.prize !== undefined;
    const groups = isShort ? full.slice(0, -1) : spare >= 0 ? full : layOut(false);
    const rowsBefore = (index: number): number => groups.slice(0, index).flat().length;
    this.reveal(rowsBefore(this.selected), rowsBefore(this.selected + 1) - 1);
    return groups.flatMap((lines, index) =>
      lines.map((text) => ({
        text,
        selected: this.pointing && index === this.selected,
        click: () => this.pick(index, index === this.prizes.length),
      })),
    );
  }

  /** The first pick only shows the cost, unless nothing is at stake. */
  private pick(index: number, isSafe: boolean): void {
    const again = this.pointing && index === this.selected;
    this.selected = index;
    if (again || isSafe) this.go(this.prize);
    else this.focus();
  }

  private cursor(index: number): Text {
    return span(this.pointing && index === this.selected ? '▶' : ' ', 'accent');
  }

  /** Without a line of its own, a guard is shown by its sign on the map. */
  private linesOf(
    { theme, keys, width }: Canvas,
    prize: Prize,
    index: number,
    isFull: boolean,
  ): Text[] {
    const view = this.view();
    const { thing, trip, name } = prize;
    const [foes, command] = [foesOf(view, prize), pickCommand(index)];
    const signs = isFull ? '' : foes.map((foe) => signOf(theme, view.ruleset, foe));
    const level = trip && (view.alarm?.level ?? 0) + trip.alarm;
    const alarm = trip
      ? span(level ?? 0, marksCrossed(view, trip.alarm).length > 0 ? 'warn' : 'text')
      : span('shut', 'dim');
    const title = [
      this.cursor(index),
      fit(span(command ? keys.label(command) : '', 'key'), 2),
      thing && thing.pack?.rank !== 'boss' ? signOf(theme, view.ruleset, thing) : '>',
      ' ',
      name,
    ];
    const right = [signs, fit(alarm, trip ? ALARM_WIDTH - 1 : ALARM_WIDTH, 'right')];
    const line = [fit(title, width - widthOf(right)), right];
    if (!isFull || foes.length === 0) return [line];
    return [line, [INDENT, guardText(view, foes, width - INDENT.length)]];
  }
}
