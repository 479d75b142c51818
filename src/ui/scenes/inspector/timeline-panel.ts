import { at } from '../../../core/lists';
import { countOf } from '../../../inspector/changes';
import { hopParts, type Line, type Topic } from '../../../inspector/explain/line';
import { gistLines, storyLines } from '../../../inspector/explain/turn';
import type { Subject } from '../../../inspector/subject';
import type { Place } from '../../../inspector/timeline';
import { type Canvas, List, type PaneOptions, type Row } from '../../widgets';
import { fitting, span, truncate, widthOf } from '../../widgets/text';
import { hanging, textOf } from './panel';

/** How much is told of a transition, from the most to the least. */
const DETAILS = ['all', 'story', 'none'] as const;
type Detail = (typeof DETAILS)[number];

/** A row is a transition, and a page is a turn. */
export class TimelinePanel extends List {
  /** `moved` is called after the cursor has. */
  constructor(
    options: PaneOptions,
    private readonly subject: Subject,
    private readonly moved: () => void,
    private readonly ask: (topic: Topic) => void,
  ) {
    super({ ...options, label: 'Timeline' });
  }

  override move(by: number): void {
    const { cursor } = this.subject;
    if (by === 1) cursor.forward();
    else if (by === -1) cursor.back();
    else cursor.skip(Number.isFinite(by) ? Math.sign(by) : by);
    this.moved();
  }

  protected override wheel(way: 1 | -1): void {
    this.focus();
    this.move(way);
  }

  /** Only the turns around the cursor are read, because a replay has thousands. */
  protected override rows({ width, height }: Canvas): Row[] {
    const { timeline, place, paused } = this.subject.cursor;
    const rowsOf = (step: number): Row[] => this.turnRows(step, width, 'none').flat();
    // When the turn does not fit, the details of its earlier transitions give way to its path.
    const forms = DETAILS.map((detail) => this.turnRows(place.step, width, detail));
    const own = forms.find((form) => form.flat().length <= height) ?? at(forms, forms.length - 1);
    const [before, after]: [Row[], Row[]] = [[], []];
    for (let step = place.step - 1; step >= timeline.first && before.length < height; step--) {
      before.unshift(...rowsOf(step));
    }
    for (let step = place.step + 1; step <= timeline.last && after.length < height; step++) {
      after.push(...rowsOf(step));
    }
    this.childBase = before.length - Math.max(0, (height - own.flat().length) >> 1);
    const selected = before.length + own.slice(0, place.index + 1).flat().length;
    this.reveal(selected, selected + (paused ? (own[place.index + 1]?.length ?? 0) : 0));
    return [...before, ...own.flat(), ...after];
  }

  /** The turn's heading, and then the rows of each transition. The one at the cursor is told in full. */
  private turnRows(step: number, width: number, earlier: Detail): Row[][] {
    const { chart, cursor, breakpoints } = this.subject;
    const turn = cursor.timeline.turn(step);
    const { place } = cursor;
    const title = truncate([span(`Step ${step}: `, 'dim'), span(turn.title, 'heading')], width - 2);
    const heading: Row = {
      text: [title, span(` ${'─'.repeat(width - widthOf(title) - 1)}`, 'dim')],
      click: () => {
        this.go({ step, index: turn.instants.length - 1 });
        this.ask({ about: 'turn' });
      },
    };
    const hops = turn.instants.map((instant, index): Row[] => {
      const selected = step === place.step && index === place.index;
      const detail = selected ? 'all' : index < place.index ? earlier : 'none';
      const { changes } = instant;
      const count =
        detail !== 'all' && changes.length > 0 ? span(`  ${countOf(changes)}`, 'dim') : '';
      const mark = selected ? '▶ ' : breakpoints.metBy(instant) ? span('◆ ', 'danger') : '  ';
      const words = [mark, textOf(hopParts(chart, instant))];
      const hop: Row = {
        text: fitting(width, [words, count], words),
        selected,
        click: () => this.go({ step, index }),
      };
      const story = detail === 'story' ? storyLines({ instants: [instant] }) : [];
      const gist = detail === 'all' ? gistLines(turn, instant) : story;
      return [
        hop,
        ...gist.flatMap((line) => this.gistRows(line, { step, index }, width, selected)),
      ];
    });
    return [[heading], ...hops];
  }

  private gistRows({ parts, link }: Line, place: Place, width: number, whole: boolean): Row[] {
    const click = (): void => {
      this.go(place);
      this.ask(link && 'about' in link ? link : { about: 'instant' });
    };
    const rows = whole ? hanging(textOf(parts), 4, width) : [{ text: ['    ', textOf(parts)] }];
    return rows.map((row) => ({ ...row, click }));
  }

  private go(place: Place): void {
    this.focus();
    this.subject.cursor.moveTo(place);
    this.moved();
  }
}
