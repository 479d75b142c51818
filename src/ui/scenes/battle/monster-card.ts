import { clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import { intentLong, intentShort, knowledgeText } from '../../text/monsters';
import { shortName, unitName } from '../../text/names';
import { quirkTags } from '../../text/quirks';
import { statusTags } from '../../text/rules/statuses';
import {
  bar,
  fit,
  fitting,
  joined,
  span,
  spansOf,
  widthOf,
  wrap,
  wrapAll,
  type Canvas,
  type Text,
} from '../../widgets';
import { paintFigure } from './figure';
import { quirksIn } from './notes';
import type { Cue } from './playback';
import { monsterPortrait, REMAINS } from './portraits';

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
  const role = monster.boss ? 'boss' : monster.elite ? 'elite' : 'heading';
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

/** Returns the column after it. */
function paintPortrait(canvas: Canvas, card: Card): number {
  const { view, monster, cue } = card;
  if (monster.gone) return canvas.width;
  const portrait = isOut(card) ? REMAINS : monsterPortrait(view.ruleset, monster.kind, canvas);
  return paintFigure(canvas, portrait, cue);
}

const fate = ({ monster }: Card): Text => span(monster.gone ? 'gone' : 'slain', 'dim');
const isOut = ({ monster, cue }: Card): boolean => monster.hp === 0 && cue.draining === 0;

/** The portrait on the left and the text on the right, for one or two monsters on a low screen. */
export function paintWideCard(canvas: Canvas, card: Card): void {
  const room = { width: canvas.width - WIDE_CARD, height: canvas.height };
  const grand = monsterPortrait(card.view.ruleset, card.monster.kind, room);
  const margin = Math.max(0, (canvas.width - 58 - (grand.width > 13 ? 20 : 0)) >> 1);
  const standWidth = Math.max(13, grand.width + 2) + 1;
  paintPortrait(
    canvas.crop(margin, 0, standWidth, Math.max(canvas.height - 1, grand.rows.length)),
    card,
  );
  const text = canvas.crop(margin + standWidth + 1, 0);
  const { width } = text;
  const facts = [
    nameLine(card, width),
    barLine(card, width - 2),
    ...wrap(intentShort(card.view, card.monster), width),
    knownLine(card, width),
  ];
  const quirks = wrapAll(quirksIn(card.view, card.monster), width);
  const inFull = [...facts, ...tagRows(card, width, false), ...quirks];
  const alive = inFull.length < canvas.height ? inFull : [...facts, ...tagRows(card, width)];
  const lines = isOut(card) ? [nameLine(card, width), fate(card)] : alive;
  // Text that cannot grow sits level with the portrait.
  const top =
    card.view.mode === 'campaign' || isOut(card) ? Math.max(0, canvas.height - 1 - CARD_ROWS) : 0;
  text.crop(0, top).lines(lines.map((line) => fit(line, width)));
}

/** The portrait in `stand`, and the text in the rows of `text` under it. */
export function paintTallCard(stand: Canvas, text: Canvas, card: Card): void {
  const beside = stand.crop(paintPortrait(stand, card) + 1, 0);
  const width = text.width - 1;
  const centre = { align: 'center' } as const;
  if (isOut(card)) return text.lines([nameLine(card, width), fate(card)], centre);
  const roomy = text.height >= CARD_ROWS + 2;
  const told = wrap(intentLong(card.view, card.monster), width);
  const intent =
    roomy && told.length <= text.height - CARD_ROWS ? told : [intentShort(card.view, card.monster)];
  const known = fitting(text.width, [' ', knownLine(card, width), ' '], knownLine(card, width));
  const lines = [nameLine(card, width), barLine(card, width), ...intent, known];
  text.lines(lines, centre);
  const tags = tagRows(card, width);
  const below = text.crop(0, lines.length);
  if (tags.length <= below.height) return below.lines(tags, centre);
  // With no row to spare, the tags stand beside the portrait, or cover its feet.
  const place = beside.width >= TAG_WIDTH ? beside : stand;
  const squeezed = tagRows(card, place.width - (place === stand ? 1 : 0));
  place.foot(squeezed.length).fill();
  place.foot(squeezed.length).lines(squeezed, place === stand ? centre : {});
}
