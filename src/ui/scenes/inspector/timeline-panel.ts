import type { Place } from '../../../inspector/timeline';
import { type Canvas, type Rect, span } from '../../widgets';
import { type Row, type Subject, drawRows, hanging, reveal } from './panel';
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

/** Only the turns around the cursor are read, because a replay has thousands. */
export function drawTimeline(canvas: Canvas, rect: Rect, subject: Subject, go: Go): void {
  const { timeline, place } = subject.cursor;
  const rowsOf = (step: number): Row[] => turnRows(subject, step, rect.width, go);
  let own = rowsOf(place.step);
  const at = (): number => own.findIndex(({ selected }) => selected);
  // When the turn does not fit, the changes of its earlier transitions give way to its path.
  if (own.length > rect.height) own = turnRows(subject, place.step, rect.width, go, place.index);
  const [before, after]: [Row[], Row[]] = [[], []];
  for (let step = place.step - 1; step >= timeline.first && before.length < rect.height; step--) {
    before.unshift(...rowsOf(step));
  }
  for (let step = place.step + 1; step <= timeline.last && after.length < rect.height; step++) {
    after.push(...rowsOf(step));
  }
  const centred = before.length - Math.max(0, (rect.height - own.length) >> 1);
  const selected = before.length + at();
  const nextHop = own.findIndex((row, index) => index > at() && row.click);
  const end = subject.cursor.paused
    ? before.length + (nextHop < 0 ? own.length - 1 : nextHop)
    : selected;
  drawRows(
    canvas,
    rect,
    [...before, ...own, ...after],
    reveal(centred, rect.height, selected, end),
  );
}
