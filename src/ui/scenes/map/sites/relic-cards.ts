import type { Shown } from '../../../../game/shown';
import type { RelicChoiceView } from '../../../../game/views';
import { type Canvas, type Row, type Text, span, wrap } from '../../../widgets';
import { relicAbout, relicRule } from '../../../text/rules';

const INDENT = '    ';

/** Every rule shows at once, to be compared. Flavour and the meaning of terms come if there is room. */
function wordsFor(
  { ruleset, offer, depth }: Shown<RelicChoiceView>,
  canvas: Canvas,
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
      version(id, index).flatMap((text) => wrap(text, canvas.width - INDENT.length)),
    ),
  );
  return (
    wrapped.find((cards) => cards.flat().length + 2 * cards.length - 1 <= canvas.height) ??
    wrapped.at(-1) ??
    []
  );
}

/** The rows of the menu at an altar: for each relic its name, its words and a gap. */
export function relicRows(
  canvas: Canvas,
  view: Shown<RelicChoiceView>,
  chosen: number | null,
  pick: (index: number) => void,
): Row[] {
  const cards = wordsFor(view, canvas, chosen).flatMap((lines, index) => {
    const { name } = view.ruleset.relic(view.offer[index] ?? '');
    const selected = index === chosen;
    const title = [
      span(selected ? '▶ ' : '  ', 'accent'),
      span(`${index + 1} `, 'key'),
      span(name, { role: 'magic', bold: true }),
    ];
    const click = (): void => pick(index);
    const words = lines.map((line) => ({ text: [INDENT, line], click }));
    return [{ text: '' }, { text: title, selected, click }, ...words];
  });
  return cards.slice(1);
}
