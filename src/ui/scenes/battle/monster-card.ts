import type { Statuses } from '../../../content/schema/entries';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import { intentTags } from '../../text/intents';
import { knowledgeTags } from '../../text/monsters';
import { depthOf, shortName, unitName } from '../../text/names';
import { modifierTags, quirkTags } from '../../text/quirks';
import { statusTags } from '../../text/rules/statuses';
import {
  bar,
  fitting,
  span,
  spansOf,
  widthOf,
  type Align,
  type Canvas,
  type Text,
} from '../../widgets';
import { clausesOf, packed, packedInto } from './clauses';
import { flashed, paintFigure } from './figure';
import type { Cue } from './playback';
import { monsterPortrait, REMAINS } from './portraits';

export interface Card {
  view: Shown<BattleView>;
  monster: MonsterView;
  /** The statuses that are told elsewhere, for all the monsters at once. */
  shared: Statuses;
  targeted: boolean;
  cue: Cue;
  /** The key that aims at it. */
  key: string;
  /** What the highlighted order would do to it. */
  outcome: Text[];
}

/** The rows under a portrait that every card has: name, bar, intent, and what is known. */
export const CARD_ROWS = 4;
/** A card this wide has room for its text beside its portrait. */
export const WIDE_CARD = 38;

function nameLine({ view, monster, targeted, key, cue }: Card, width: number): Text {
  const role = monster.boss ? 'boss' : monster.elite ? 'elite' : 'heading';
  const name = unitName(view, monster.id);
  const line = (shown: string, after = ''): Text => [
    targeted ? span('▶ ', 'accent') : key && span(`${key} `, 'key'),
    flashed(span(shown, { role: monster.hp > 0 ? role : 'dim', inverse: targeted }), cue),
    span(after, 'dim'),
  ];
  const title = view.ruleset.monster(monster.kind).captain ? '★ captain' : '★ elite';
  const rank = view.mode === 'campaign' ? `level ${monster.level}` : monster.elite ? title : '';
  const [star, short] = [monster.elite ? ' ★' : '', shortName(name)];
  return fitting(
    width,
    line(name, rank && ` ${rank}`),
    line(name, star),
    line(short, star),
    line(short),
  );
}

/** The bar gives way to the figures. */
function barLine({ monster, cue }: Card, width: number): Text {
  const { hp, maxHp, armour } = monster;
  const figures = [`${hp}/${maxHp}`, armour > 0 ? span(` armour ${armour}`, 'info') : ''];
  const widest = widthOf(figures) + `${maxHp}`.length - `${hp}`.length;
  const length = Math.min(width - widest - 1, monster.boss ? 30 : 12);
  return length < 3
    ? figures
    : [bar(hp, maxHp, length, undefined, hp + cue.draining), ' ', figures];
}

/** All that a card says, in the fullest words that fit so many rows. */
export function factRows(card: Card, width: number, height = Infinity): Text[] {
  const { view, monster } = card;
  const { ruleset, block } = view;
  if (isOut(card)) return [nameLine(card, width), span(monster.gone ? 'gone' : 'slain', 'dim')];
  const head = [nameLine(card, width), barLine(card, width)];
  const intent = packed(
    intentTags(view, monster).map((tag) => fitting(width, tag, withoutFor(tag))),
    width,
  );
  const borne = (areTraits: boolean): Statuses =>
    Object.fromEntries(
      Object.entries(monster.statuses).filter(
        ([id]) => !card.shared[id] && ruleset.traits.includes(id) === areTraits,
      ),
    );
  const traits = clausesOf(statusTags(ruleset, { statuses: borne(true) }, ', '));
  const statuses = [
    block?.against === monster.id ? span(`${block.value} blocked`, 'good') : '',
    ...clausesOf(statusTags(ruleset, { mark: monster.mark, statuses: borne(false) }, ', ')),
  ];
  const known = knowledgeTags(monster, monster.exposedTo);
  const quirks = view.mode === 'descent' ? quirkTags(ruleset, monster, view.depth) : [];
  const tags = quirks.map((tag) => span(tag, 'warn'));
  const kindOf = (clause: Text): number =>
    [[...traits, ...tags], statuses].findIndex((kind) => kind.includes(clause));
  const apart = [
    ...head,
    ...intent,
    ...packed([...traits, ...statuses, ...known], width, kindOf),
    ...packed(tags, width),
  ];
  if (apart.length <= height) return apart;
  // A resistance is in the odds already, so it is the first thing to give way.
  const weakness = monster.vulnerability ? known.slice(0, -1) : [];
  // A trait or a quirk decides whom to hit and with what, and no figure shows it, so it gives way last.
  // A boss's modifier is in the figures, but it is also the key to the battle.
  const counted = monster.boss ? [] : modifierTags(ruleset, monster, depthOf(view));
  const others = tags.filter(({ text }) => counted.includes(text));
  const urgent = [...traits, ...tags.filter((tag) => !others.includes(tag))];
  const rest = [...urgent, ...statuses, ...weakness, ...others, ...known.slice(weakness.length)];
  return [
    ...head,
    ...intent,
    ...packedInto(rest, width, height - head.length - intent.length, kindOf),
  ];
}

/** "hits Necrotic 17", where "hits Necrotic for 17" would take two rows. */
const withoutFor = (tag: Text): Text =>
  spansOf(tag).map(({ text, style }) => span(text.replace(' for ', ' '), style));

/** Its facts, in all the rows but the last. That one lies in the border, and only the Campaign's use it. */
function paintFacts(canvas: Canvas, card: Card, align: Align): number {
  const { width, height } = canvas;
  const facts = factRows(card, width, card.view.mode === 'descent' ? height - 1 : height);
  const last = facts[height - 1];
  canvas.head(Math.min(facts.length, height - 1)).fill();
  canvas.lines(last ? facts.with(height - 1, fitting(width, [' ', last, ' '], last)) : facts, {
    align,
  });
  return height - facts.length;
}

/** What the highlighted order has in store for it, in up to so many of the last rows. */
function paintOutcome(canvas: Canvas, { view, outcome }: Card, rows: number, align: Align): void {
  const width = canvas.width - 2;
  const lines = view.mode === 'descent' ? packedInto(outcome, width, rows) : [];
  canvas.foot(lines.length).lines(
    lines.map((row) => canvas.highlighted([' ', row, ' '])),
    { align },
  );
}

function paintPortrait(canvas: Canvas, card: Card): void {
  const { view, monster, cue } = card;
  if (monster.gone) return;
  const portrait = isOut(card) ? REMAINS : monsterPortrait(view.ruleset, monster.kind, canvas);
  paintFigure(canvas, portrait, cue);
}

const isOut = ({ monster, cue }: Card): boolean => monster.hp === 0 && cue.draining === 0;

/** The portrait on the left and the text on the right, for one or two monsters on a low screen. */
export function paintWideCard(canvas: Canvas, card: Card): void {
  const height = canvas.height - 1;
  const grand = monsterPortrait(card.view.ruleset, card.monster.kind, {
    width: canvas.width - WIDE_CARD,
    height,
  });
  const margin = Math.max(0, (canvas.width - 58 - (grand.width > 13 ? 20 : 0)) >> 1);
  const standWidth = Math.max(13, grand.width + 2) + 1;
  paintPortrait(canvas.crop(margin, 0, standWidth, Math.max(height - 1, grand.rows.length)), card);
  // Text that cannot grow sits level with the portrait.
  const top =
    card.view.mode === 'campaign' || isOut(card) ? Math.max(0, height - 1 - CARD_ROWS) : 0;
  const left = margin + standWidth + 1;
  const spare = paintFacts(canvas.crop(left, top, canvas.width - left - 1), card, 'left');
  // Text that comes down to the ground needs a gap on each side, or the two would run together.
  for (const x of [left - 1, canvas.width - 1])
    canvas.crop(x, top, 1, height - top - Math.max(0, spare - 1)).fill();
  paintOutcome(canvas, card, 1, 'center');
}

/** The portrait in `stand`, if that has any rows, and the text in the rows of `text` under it. */
export function paintTallCard(stand: Canvas, text: Canvas, card: Card): void {
  const align = stand.height > 0 ? 'center' : 'left';
  if (stand.height > 0) paintPortrait(stand, card);
  const spare = paintFacts(text.crop(stand.height > 0 ? 0 : 1, 0), card, align);
  paintOutcome(text, card, spare, align);
}
