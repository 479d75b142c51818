import type { Place } from '../../../inspector/timeline';
import { type Canvas, List, type PaneOptions, type Row, span } from '../../widgets';
import { type Subject, hanging } from './panel';
import { COARSE_NOTE, changeText, hopText } from './wording';

type Go = (place: Place) => void;

/** From instant `openFrom` up to the cursor, changes are listed. Elsewhere they are only counted. */
function turnRows(
  { chart, cursor }: Subject,
  step: number,
  width: number,
  go: Go,
  openFrom = 0,
): Row[] {
  const { instants, coarse } = cursor.timeline.turn(step);
  const { place } = cursor;
  const list: Row[] = [{ text: span(`Step ${step} `.padEnd(width, '─'), 'dim') }];
  instants.forEach((instant, index) => {
    const selected = step === place.step && index === place.index;
    const open = step === place.step && index >= openFrom && index <= place.index;
    const { changes } = instant;
    const count = !open && changes.length > 0 ? span(`  ~${changes.length}`, 'dim') : '';
    list.push({
      text: [selected ? '▶ ' : '  ', hopText(chart, instant), count],
      selected,
      click: () => go({ step, index }),
    });
    if (!open) return;
    if (coarse && changes.length > 0) list.push(...hanging(span(COARSE_NOTE, 'dim'), 4, width));
    for (const text of changes.map(changeText)) {
      list.push(...(selected ? hanging(text, 4, width) : [{ text: ['    ', text] }]));
    }
  });
  return list;
}

/** A row is a transition, and a page is a turn. */
export class TimelinePanel extends List {
  /** `moved` is called after the cursor has. */
  constructor(
    options: PaneOptions,
    private readonly subject: Subject,
    private readonly moved: () => void,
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
    const { subject } = this;
    const go: Go = (place) => {
      this.focus();
      subject.cursor.moveTo(place);
      this.moved();
    };
    const { timeline, place } = subject.cursor;
    const rowsOf = (step: number): Row[] => turnRows(subject, step, width, go);
    let own = rowsOf(place.step);
    const at = (): number => own.findIndex(({ selected }) => selected);
    // When the turn does not fit, the changes of its earlier transitions give way to its path.
    if (own.length > height) own = turnRows(subject, place.step, width, go, place.index);
    const [before, after]: [Row[], Row[]] = [[], []];
    for (let step = place.step - 1; step >= timeline.first && before.length < height; step--) {
      before.unshift(...rowsOf(step));
    }
    for (let step = place.step + 1; step <= timeline.last && after.length < height; step++) {
      after.push(...rowsOf(step));
    }
    this.childBase = before.length - Math.max(0, (height - own.length) >> 1);
    const selected = before.length + at();
    const nextHop = own.findIndex((row, index) => index > at() && row.click);
    const end = subject.cursor.paused
      ? before.length + (nextHop < 0 ? own.length - 1 : nextHop)
      : selected;
    this.reveal(selected, end);
    return [...before, ...own, ...after];
  }
}
