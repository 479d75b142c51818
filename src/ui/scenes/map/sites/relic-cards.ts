import type { Shown } from '../../../../game/shown';
import type { RelicChoiceView } from '../../../../game/views';
import { type Canvas, type Rect, type Text, span, wrap } from '../../../widgets';
import { relicAbout, relicRule } from '../../../text/rules';

const INDENT = '    ';

/** Every rule shows at once, to be compared. Flavour and the meaning of terms come if there is room. */
function wordsFor(
  { ruleset, offer, depth }: Shown<RelicChoiceView>,
  rect: Rect,
  chosen: number | null,
): Text[][] {
  const flavour = (id: string): Text => span(ruleset.relic(id).flavour, 'dim');
  const versions: ((id: string, index: number) => Text[])[] = [
    (id) => [relicAbout(ruleset, id, depth), flavour(id)],
    (id) => [relicAbout(ruleset, id, depth)],
    (id, index) => [(index === chosen ? relicAbout : relicRule)(ruleset, id, depth)],
    (id) => [relicRule(ruleset, id, depth)],
  ];
  const wrapped = versions.map((version) =>
    offer.map((id, index) =>
      version(id, index).flatMap((text) => wrap(text, rect.width - INDENT.length)),
    ),
  );
  return (
    wrapped.find((cards) => cards.flat().length + 2 * cards.length - 1 <= rect.height) ??
    wrapped.at(-1) ??
    []
  );
}

export function drawRelicCards(
  canvas: Canvas,
  rect: Rect,
  view: Shown<RelicChoiceView>,
  chosen: number | null,
  pick: (index: number) => void,
): void {
  let row = 0;
  wordsFor(view, rect, chosen).forEach((lines, index) => {
    const { name } = view.ruleset.relic(view.offer[index] ?? '');
    const selected = index === chosen;
    const title = [
      span(selected ? '▶ ' : '  ', 'accent'),
      span(`${index + 1} `, 'key'),
      span(name, { role: 'magic', bold: true }),
    ];
    canvas.onClick({ ...rect, y: rect.y + row, height: lines.length + 1 }, () => pick(index));
    canvas.line(rect, row++, title, { selected: selected && canvas.active });
    for (const line of lines) canvas.line(rect, row++, [INDENT, line]);
    row++;
  });
}
