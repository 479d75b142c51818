import type { Card } from '../../../text/cards';
import {
  plainText,
  span,
  wrapAll,
  type Canvas,
  type MenuItem,
  type Row,
  type Text,
} from '../../../widgets';

const INDENT = '    ';

/** How much a card says. Each tells all that the one before it does. */
const [NAME, RULE, BRIEF, TERMS, LOSS, FLAVOUR] = [0, 1, 2, 3, 4, 5];

/** From the fullest down: what every card says, what the chosen one says, and whether gaps part them. */
const LAYOUTS = [
  [FLAVOUR, FLAVOUR, true],
  [LOSS, LOSS, true],
  [BRIEF, LOSS, true],
  [BRIEF, LOSS, false],
  [RULE, LOSS, false],
  [RULE, TERMS, false],
  [NAME, LOSS, false],
] as const;

function wordsOf({ rule, loss, terms, flavour }: Card, detail: number): Text[] {
  return [
    detail >= RULE && rule,
    detail >= BRIEF && loss?.[detail >= LOSS ? 'whole' : 'brief'],
    terms && detail >= TERMS && span(terms, 'info'),
    flavour && detail >= FLAVOUR && span(flavour, 'dim'),
  ].flatMap((text) => (text ? [text] : []));
}

/**
 * The rows of each item of a menu, with its card under its name. The chosen card always says what its
 * terms mean. The others' rules show beside it, to be compared, and the rest as far as there is room.
 */
export function cardRows(
  { width, height, keys }: Canvas,
  items: readonly MenuItem[],
  cards: readonly Card[],
  chosen: number | null,
): Row[][] {
  const layOut = ([usual, most, gaps]: (typeof LAYOUTS)[number]): Row[][] =>
    items.map(({ label, detail, command, disabled }, index) => {
      const [card, selected] = [cards[index], index === chosen];
      const title = [
        span(selected ? '▶ ' : '  ', 'accent'),
        span(`${command ? keys.label(command) : ' '} `, 'key'),
        disabled ? span(plainText(label), 'dim') : label,
        detail ? ['  ', detail] : '',
      ];
      const words = card ? wordsOf(card, selected ? most : usual) : [];
      return [
        ...(gaps && index > 0 ? [{ text: '' }] : []),
        { text: title, selected },
        // The last column is kept for the arrows of a list that has to scroll.
        ...wrapAll(words, width - INDENT.length - 1).map((line) => ({ text: [INDENT, line] })),
      ];
    });
  const layouts = LAYOUTS.map(layOut);
  return layouts.find((rows) => rows.flat().length <= height) ?? layouts.at(-1) ?? [];
}
