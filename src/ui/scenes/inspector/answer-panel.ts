import { clamp } from '../../../core/lists';
import type { Line, Topic } from '../../../inspector/explain/line';
import type { Inquiry } from '../../../inspector/inquiry';
import { TITLES } from '../../../inspector/questions';
import { type Canvas, type Key, List, type PaneOptions, type Row, span } from '../../widgets';
import { rowsOf } from './panel';

/** The mark at the left of each line, and the column at the right where the arrows go. */
const MARGINS = 3;

/** The answer to the latest question. A line with a mark leads on to another. */
export class AnswerPanel extends List {
  /** The line that the player was at in each answer, so that going back returns to it. */
  private readonly places = new WeakMap<Topic, number>();

  constructor(
    options: PaneOptions,
    private readonly inquiry: Inquiry,
  ) {
    super({ ...options, label: () => (inquiry.topic ? TITLES[inquiry.topic.about] : '') });
  }

  /** Whether Enter would lead anywhere. */
  get onLink(): boolean {
    return this.chosen !== undefined && this.chosen.link !== undefined;
  }

  /** The height that would show all of it in a panel so wide. */
  heightAt(width: number): number {
    const inner = width - this.iwidth - MARGINS;
    return this.inquiry.lines.flatMap((line) => rowsOf(line, inner)).length + this.iheight;
  }

  override press(key: Key): boolean {
    if (key.command !== 'select' || !this.onLink) return super.press(key);
    this.follow(this.chosen);
    return true;
  }

  override move(by: number): void {
    const { lines } = this.inquiry;
    this.moveTo(clamp(this.placeIn(lines) + by, 0, lines.length - 1));
  }

  protected override rows({ width }: Canvas): Row[] {
    const { lines } = this.inquiry;
    const place = this.placeIn(lines);
    const blocks = lines.map((line, index) => {
      const selected = this.focused && index === place;
      const mark = selected ? span('▶ ', 'accent') : span(line.link ? '› ' : '  ', 'dim');
      const click = (): void => {
        this.focus();
        this.moveTo(index);
        this.follow(line);
      };
      return rowsOf(line, width - MARGINS).map(({ text }, row) => ({
        text: [row === 0 ? mark : '  ', text],
        selected,
        click,
      }));
    });
    const top = blocks.slice(0, place).flat().length;
    this.reveal(top, top + (blocks[place]?.length ?? 0));
    return blocks.flat();
  }

  private get chosen(): Line | undefined {
    const { lines } = this.inquiry;
    return lines[this.placeIn(lines)];
  }

  private placeIn(lines: readonly Line[]): number {
    const { topic } = this.inquiry;
    return Math.min((topic && this.places.get(topic)) ?? 0, lines.length - 1);
  }

  private moveTo(place: number): void {
    if (this.inquiry.topic) this.places.set(this.inquiry.topic, place);
  }

  private follow(line?: Line): void {
    if (line?.link) this.inquiry.follow(line.link);
  }
}
