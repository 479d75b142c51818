import type { DuelSeat } from '../../../../core/modes';
import type { DuelOdds, Exchange, Strike } from '../../../../game/previews';
import type { Shown } from '../../../../game/shown';
import type { AnyDuelView } from '../../../../game/views';
import type { Entry } from '../../../menus/entry';
import type { Host } from '../../host';
import {
  type Canvas,
  type Key,
  type KeyHint,
  type Rect,
  type Text,
  centered,
  fit,
  span,
} from '../../../widgets';
import { promptOf } from '../../../text/heading';
import { menuOf } from '../../../menus/menu';
import { unitName } from '../../../text/names';
import { percent, range } from '../../../text/phrases';
import { fitting, joined } from '../figure';

const CHOICES = ['attack', 'defend'] as const;
type Choice = (typeof CHOICES)[number];

const MOVE_WIDTH = 26;
const WIDEST = 116;

/** The two moves, each with its exact odds against each reply. */
export class Moves {
  private entries: Entry[] = [];
  /** Between two people it starts on neither move, and is never drawn. */
  private cursor: Choice | undefined;

  constructor(
    private readonly host: Host,
    private view: Shown<AnyDuelView>,
  ) {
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

  key({ command }: Key): boolean {
    if (command === 'attack' || command === 'defend') this.choose(command);
    else if (command === 'select') this.choose(this.cursor);
    else if (command !== 'up' && command !== 'down') return false;
    else if (this.secret) this.cursor = command === 'up' ? 'attack' : 'defend';
    else this.cursor = this.cursor === 'attack' ? 'defend' : 'attack';
    return true;
  }

  hints(): KeyHint[] {
    const shortcuts: KeyHint[] = [
      ['attack', 'attack'],
      ['defend', 'defend'],
    ];
    return this.secret ? shortcuts : [['select', 'choose'], [['up', 'down'], 'move'], ...shortcuts];
  }

  draw(canvas: Canvas, rect: Rect, choosing: boolean): void {
    const { frame } = this.host;
    const waiting =
      this.secret && this.seat === 'b' ? `${unitName(this.view, 'a')} has chosen` : '';
    const panel = canvas.panel(rect, { title: promptOf(frame), note: waiting, focused: choosing });
    if (frame.actions.length === 0) return;
    const gap = panel.height >= 10 ? 1 : 0;
    const inside = centered(panel, WIDEST, 6 + 3 * gap);
    const width = (inside.width - MOVE_WIDTH) >> 1;
    const heads = CHOICES.map((reply) => fit(this.replyHead(reply, width - 1), width));
    canvas.line(inside, 0, [fit('', MOVE_WIDTH), heads], { style: 'heading' });
    CHOICES.forEach((choice, index) => {
      const band = { ...inside, y: inside.y + 1 + gap + index * (2 + gap), height: 2 };
      const current = choosing && !this.secret && choice === this.cursor;
      const cells = CHOICES.map((reply) => this.cell(this.odds[choice][reply], width - 1));
      const entry = this.entries[index];
      const left = [
        [
          span(current ? '▶ ' : '  ', 'accent'),
          span(canvas.keys.label(choice), 'key'),
          ' ',
          entry?.label ?? '',
        ],
        ['  ', entry?.detail ?? ''],
      ];
      left.forEach((text, row) => {
        const line = [fit(text, MOVE_WIDTH), cells.map((cell) => fit(cell[row] ?? '', width))];
        canvas.line(band, row, line, { selected: current && canvas.active });
      });
      canvas.onClick(band, () => this.choose(choice));
    });
    if (choosing)
      canvas.line(inside, inside.height - 1, this.footer(canvas), {
        align: 'center',
        style: 'dim',
      });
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
        knockout && knockoutChance > 0
          ? span(`KO ${percent(knockoutChance)}`, { role, bold: true })
          : '';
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
