import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import { statusTags } from '../../text/rules/statuses';
import type { Role } from '../../widgets/theme';
import {
  type Canvas,
  type Rect,
  type Text,
  bar,
  clamp,
  columns,
  fit,
  rows,
  span,
  spansOf,
  widthOf,
  wrap,
} from '../../widgets';
import { intentLong, intentShort, knowledgeText } from '../../text/monsters';
import { shortName, unitName } from '../../text/names';
import { quirkTags } from '../../text/quirks';
import { drawFigure, fitting, joined } from './figure';
import { quirksIn } from './notes';
import type { Cue } from './playback';
import { REMAINS, monsterPortrait } from './portraits';

export interface Card {
  view: Shown<BattleView>;
  monster: MonsterView;
  targeted: boolean;
  cue: Cue;
}

/** The rows under a portrait that every card has: name, bar, intent, and what is known. */
export const CARD_ROWS = 4;
/** A card this wide has room for its text beside its portrait. */
export const WIDE_CARD = 38;
const TAG_WIDTH = 9;

function nameLine({ view, monster, targeted }: Card, width: number): Text {
  const role: Role = monster.boss ? 'boss' : monster.elite ? 'elite' : 'heading';
  const name = unitName(view, monster.id);
  const line = (shown: string, after = ''): Text => [
    targeted ? span('▶', 'accent') : '',
    span(targeted ? ` ${shown} ` : shown, {
      role: monster.hp > 0 ? role : 'dim',
      inverse: targeted,
    }),
    span(after, 'dim'),
  ];
  const rank = view.mode === 'campaign' ? `level ${monster.level}` : monster.elite ? '★ elite' : '';
  return fitting(width, line(name, rank && ` ${rank}`), line(name), line(shortName(name)));
}

function barLine({ monster, cue }: Card, width: number): Text {
  const { hp, maxHp, armour } = monster;
  const figures = [
    ` ${`${hp}`.padStart(`${maxHp}`.length)}/${maxHp}`,
    armour > 0
      ? span(` ${width >= 20 + `${maxHp}`.length ? 'armour' : 'arm'} ${armour}`, 'info')
      : '',
  ];
  const length = clamp(width - widthOf(figures), 2, monster.boss ? 30 : 12);
  return [bar(hp, maxHp, length, undefined, hp + cue.draining), figures];
}

function knownLine({ monster }: Card, width: number): Text {
  const whole = knowledgeText(monster, monster.exposedTo);
  const shortened = (text: Text, long: string, short: string): Text =>
    spansOf(text).map((part) => span(part.text.replace(long, short), part.style));
  const signed = shortened(shortened(whole, 'weak', '×2'), '  resists', ' ÷2');
  return fitting(width, whole, signed, shortened(signed, 'necrotic', 'necro'));
}

/** Wraps between tags, and never between a status and its number. */
function tagRows(
  { view: { ruleset, block }, monster }: Card,
  width: number,
  quirks = true,
): Text[] {
  const tags = wrap(statusTags(ruleset, monster, '\n'), Infinity);
  if (block?.against === monster.id) tags.unshift([span(`blocked ${block.value}`, 'good')]);
  if (quirks)
    tags.push(...quirkTags(ruleset, monster).flatMap((tag) => wrap(span(tag, 'warn'), width)));
  const packed: Text[] = [];
  for (const tag of tags.filter((it) => it.length > 0)) {
    const longer = joined([packed.at(-1) ?? '', tag], span(', ', 'dim'));
    if (widthOf(longer) <= width) packed.splice(-1, 1, longer);
    else packed.push(tag);
  }
  return packed;
}

function drawPortrait(canvas: Canvas, rect: Rect, { view, monster, cue }: Card): Rect {
  const portrait = monsterPortrait(view.ruleset, monster.kind, rect);
  if (monster.gone) return rect;
  const slain = monster.hp === 0 && cue.draining === 0;
  return drawFigure(canvas, rect, slain ? REMAINS : portrait, cue);
}

const fate = ({ monster }: Card): Text => span(monster.gone ? 'gone' : 'slain', 'dim');
const isOut = ({ monster, cue }: Card): boolean => monster.hp === 0 && cue.draining === 0;

/** The portrait on the left and the text on the right, for one or two monsters on a low screen. */
export function drawWideCard(canvas: Canvas, rect: Rect, card: Card): void {
  const grand = monsterPortrait(card.view.ruleset, card.monster.kind, {
    ...rect,
    width: rect.width - WIDE_CARD,
  });
  const margin = Math.max(0, (rect.width - 58 - (grand.width > 13 ? 20 : 0)) >> 1);
  const [, left, , text] = columns(rect, [margin, Math.max(13, grand.width + 2) + 1, 1, '*']);
  const height = Math.min(rect.height, Math.max(rect.height - 1, grand.rows.length));
  drawPortrait(canvas, { ...left, height }, card);
  const { width } = text;
  const facts = [
    nameLine(card, width),
    barLine(card, width - 2),
    ...wrap(intentShort(card.view, card.monster), width),
    knownLine(card, width),
  ];
  const quirks = quirksIn(card.view, card.monster).flatMap((it) => wrap(it, width));
  const inFull = [...facts, ...tagRows(card, width, false), ...quirks];
  const living = inFull.length < rect.height ? inFull : [...facts, ...tagRows(card, width)];
  const lines = isOut(card) ? [nameLine(card, width), fate(card)] : living;
  // Text that cannot grow sits level with the portrait.
  const top =
    card.view.mode === 'campaign' || isOut(card) ? Math.max(0, rect.height - 1 - CARD_ROWS) : 0;
  canvas.lines(
    rows(text, [top, '*'])[1],
    lines.map((line) => fit(line, width)),
  );
}

/** The portrait in `stand`, and the text in the rows of `text` under it. */
export function drawTallCard(canvas: Canvas, stand: Rect, text: Rect, card: Card): void {
  const place = drawPortrait(canvas, stand, card);
  const width = text.width - 1;
  const centre = { align: 'center' } as const;
  if (isOut(card)) return canvas.lines(text, [nameLine(card, width), fate(card)], centre);
  const roomy = text.height >= CARD_ROWS + 2;
  const told = wrap(intentLong(card.view, card.monster), width);
  const intent =
    roomy && told.length <= text.height - CARD_ROWS ? told : [intentShort(card.view, card.monster)];
  const known = fitting(text.width, [' ', knownLine(card, width), ' '], knownLine(card, width));
  const lines = [nameLine(card, width), barLine(card, width), ...intent, known];
  canvas.lines(text, lines, centre);
  if (tagRows(card, width).length === 0) return;

  const [, below] = rows(text, [lines.length, '*']);
  const x = place.x + place.width + 1;
  const beside = { ...stand, x, width: stand.x + stand.width - x };
  if (tagRows(card, width).length <= below.height) {
    canvas.lines(below, tagRows(card, width), centre);
  } else {
    // With no row to spare, the tags stand beside the portrait, or cover its feet.
    const rect = beside.width >= TAG_WIDTH ? beside : stand;
    const tags = tagRows(card, rect.width - (rect === stand ? 1 : 0));
    const [, bottom] = rows(rect, ['*', Math.min(tags.length, rect.height)]);
    canvas.fill(bottom);
    canvas.lines(bottom, tags, rect === stand ? centre : {});
  }
}
