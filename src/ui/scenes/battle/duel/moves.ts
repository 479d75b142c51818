import type { DuelSeat } from '../../../../core/modes';
import type { DuelOdds, Exchange, Strike } from '../../../../game/previews';
import type { Shown } from '../../../../game/shown';
import type { AnyDuelView } from '../../../../game/views';
import type { Entry } from '../../../menus/entry';
import { menuOf } from '../../../menus/menu';
import { promptOf } from '../../../text/heading';
import { unitName } from '../../../text/names';
import { percent, range } from '../../../text/phrases';
import {
  bold,
  fit,
  fitting,
  joined,
  List,
  MENU_HINTS,
  Pane,
  span,
  spansOf,
  type Canvas,
  type Hints,
  type Key,
  type Row,
  type Text,
} from '../../../widgets';
import type { Host } from '../../host';

const CHOICES = ['attack', 'defend'] as const;
type Choice = (typeof CHOICES)[number];

const MOVE_WIDTH = 26;
const WIDEST = 116;
const SHORTCUTS: Hints = { attack: 'attack', defend: 'defend', 'next-panel': 'panel' };

/** The two moves, each with its exact odds against each reply. */
export class Moves extends Pane {
  /** False once the Duel is over, and the panel is left empty. */
  open = true;
  private readonly table: List;
  private entries: Entry[] = [];
  /** Between two people it starts on neither move, and is never drawn. */
  private cursor: Choice | undefined;

  constructor(
    parent: Pane,
    private readonly host: Host,
    private view: Shown<AnyDuelView>,
  ) {
    const hints = (): Hints => ({ ...(!this.secret && MENU_HINTS), ...SHORTCUTS });
    super({ parent, border: 'line', padding: 0, hints });
    this.table = new List({ parent: this, centred: () => [WIDEST, 6 + 3 * this.gap] }, (canvas) =>
      this.rows(canvas),
    );
    this.begin(view);
  }

  private get odds(): DuelOdds {
    return this.view.odds.duel(this.seat);
  }

  private get seat(): DuelSeat {
    return this.host.frame.seat === 'b' ? 'b' : 'a';
  }

  private get secret(): boolean {
    return this.view.heroes.every(({ player }) => player === 'human');
  }

  /** Starts on the host's new frame. */
  begin(view: Shown<AnyDuelView>): void {
    this.view = view;
    this.entries = menuOf(this.host.frame);
    this.cursor = this.secret ? undefined : (this.cursor ?? 'attack');
  }

  override press({ command }: Key): boolean {
    if (command === 'attack' || command === 'defend') this.choose(command);
    else if (command === 'select') this.choose(this.cursor);
    else if (command !== 'up' && command !== 'down') return false;
    else if (this.secret) this.cursor = command === 'up' ? 'attack' : 'defend';
    else this.cursor = this.cursor === 'attack' ? 'defend' : 'attack';
    return true;
  }

  protected override arrange(): void {
    const { frame } = this.host;
    const waiting = this.open && this.secret && this.seat === 'b';
    this.label = this.open ? promptOf(frame) : '';
    this.note = waiting ? `${unitName(this.view, 'a')} has chosen` : '';
    this.table.hidden = !this.open || frame.actions.length === 0;
  }

  private get gap(): number {
    return this.innerHeight >= 10 ? 1 : 0;
  }

  private rows(canvas: Canvas): Row[] {
    const choosing = !this.host.readOnly;
    const gap = Array<Row>(this.gap).fill({ text: '' });
    const width = (canvas.width - MOVE_WIDTH) >> 1;
    const heads = CHOICES.map((reply) => fit(this.replyHead(reply, width - 1), width));
    const moves = CHOICES.flatMap((choice, index) => {
      const current = choosing && !this.secret && choice === this.cursor;
      const cells = CHOICES.map((reply) => this.cell(this.odds[choice][reply], width - 1));
      const entry = this.entries[index];
      const lead = [span(current ? '▶ ' : '  ', 'accent'), span(canvas.keys.label(choice), 'key')];
      const left = [
        [lead, ' ', entry?.label ?? ''],
        ['  ', entry?.detail ?? ''],
      ];
      const rows = left.map((text, row) => ({
        text: [fit(text, MOVE_WIDTH), cells.map((cell) => fit(cell[row] ?? '', width))],
        selected: current && this.focused,
        click: () => this.choose(choice),
      }));
      return [...rows, ...gap];
    });
    const footer = fit(spansOf(choosing ? this.footer(canvas) : '', 'dim'), canvas.width, 'center');
    return [
      { text: [fit('', MOVE_WIDTH), spansOf(heads, 'heading')] },
      ...gap,
      ...moves,
      { text: footer },
    ];
  }

  private choose(choice: Choice | undefined): void {
    const action = this.entries.find(({ command }) => command === choice)?.action;
    if (!action) return;
    this.cursor = choice;
    this.host.submit(action);
  }

  private footer({ keys }: Canvas): Text {
    const [up, down, select] = [keys.label('up'), keys.label('down'), keys.label('select')];
    if (!this.secret) {
      // The table says all the rest.
      const resting = this.cursor && this.odds[this.cursor].attack.own === 'rest';
      return (resting && this.entries.find(({ command }) => command === this.cursor)?.about) || '';
    }
    if (this.cursor) return span(`A move is picked. ${select} seals it.`, 'good');
    return `Choose unseen: ${keys.label('attack')} or ${keys.label('defend')}. Or ${up} to attack, ${down} to defend, and then ${select}.`;
  }

  private replyHead(reply: Choice, width: number): Text {
    const name = unitName(this.view, this.seat === 'a' ? 'b' : 'a');
    const rests = this.odds.attack[reply].foe === 'rest' ? span(': a rest', 'warn') : '';
    return fitting(width, [`if ${name} ${reply}s`, rests], [`if they ${reply}`, rests]);
  }

  /** Two lines: what the exchange deals, and what it takes. */
  private cell({ own, foe, dealt, taken }: Exchange, width: number): Text[] {
    const { knockout } = this.view.ruleset.battles[this.view.format];
    const line = (
      verb: string,
      { damage, mean, dodgeChance, knockoutChance }: Strike,
      role: 'good' | 'danger',
    ): Text => {
      const head = [span(`${verb} `, 'dim'), span(range(damage), role)];
      const average = span(`avg ${mean.toFixed(1)}`, 'dim');
      const dodge = dodgeChance > 0 ? `dodge ${percent(dodgeChance)}` : '';
      const fatal =
        knockout && knockoutChance > 0 ? bold(`KO ${percent(knockoutChance)}`, role) : '';
      return fitting(
        width,
        joined([head, average, dodge, fatal]),
        joined([head, dodge, fatal]),
        joined([head, fatal]),
      );
    };
    return [
      own === 'attack' ? line('deal', dealt, 'good') : span('deal nothing', 'dim'),
      foe === 'attack' ? line('take', taken, 'danger') : span('take nothing', 'dim'),
    ];
  }
}
