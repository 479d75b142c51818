import type { Ruleset } from '../../../content/ruleset';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, monsterPortrait, paint } from '../battle/portraits';
import {
  type Canvas,
  type Rect,
  type Text,
  centered,
  columns,
  fit,
  inset,
  rows,
  span,
  wrap,
} from '../../widgets';
import { NOTHING_KNOWN, affinity } from '../../text/monsters';
import { element } from '../../text/names';
import { capital } from '../../text/phrases';
import { reactionRule } from '../../text/rules';
import { describePack, thingLook, thingName } from '../../text/things';
import { floorLines } from './floor-card';
import { byNearness, inSight } from './sights';

const tableRows = ({ families }: Ruleset): number => families.length + 1;
const TABLE_WIDTH = 32;
const AHEAD_HEIGHT = 10;
/** What the reactions' rules take, under the table. */
const RULE_ROWS = 11;

function familyRows({ ruleset, bestiary }: Shown<MapView>): Text[] {
  const row = (name: Text, weak: Text, resists: Text): Text => [
    fit(name, 12),
    fit(weak, 10),
    resists,
  ];
  return [
    row(span('Family', 'dim'), span('Weak to', 'dim'), span('Resists', 'dim')),
    ...ruleset.families.map((family) => {
      const known = bestiary.families[family];
      const { vulnerability, resistance } = known ?? NOTHING_KNOWN;
      const name = span(capital(family), known ? 'text' : 'dim');
      return row(name, affinity(vulnerability), affinity(resistance));
    }),
  ];
}

function reactionRows({ reactions }: Ruleset): Text[] {
  return Object.values(reactions).map(({ name, elements: [first, second] }) => [
    fit(span(name, 'magic'), 11),
    element(first),
    ' + ',
    element(second),
  ]);
}

function drawLore(canvas: Canvas, rect: Rect, view: Shown<MapView>): void {
  const inside = inset(canvas.panel(rect, { title: 'Weaknesses and reactions' }), 1);
  const [top, , below] = rows(inside, [tableRows(view.ruleset), 1, '*']);
  const [table, beside] = columns(top, [TABLE_WIDTH, '*']);
  canvas.lines(table, familyRows(view));
  canvas.lines(beside, [
    span('A mark, then another element', 'dim'),
    ...reactionRows(view.ruleset),
  ]);
  if (below.height === 0) return;
  const rules = Object.entries(view.ruleset.reactions).flatMap(([id, { name }]) =>
    wrap(
      [span(`${name}: `, 'magic'), span(reactionRule(view.ruleset, id, view.depth), 'dim')],
      below.width,
    ),
  );
  if (rules.length <= below.height) canvas.lines(below, rules);
}

function drawFoes(canvas: Canvas, rect: Rect, view: Shown<MapView>, thing: ThingView): void {
  if (!thing.pack) return;
  const title = span(capital(thingName(view.ruleset, thing)), thingLook(view.ruleset, thing).role);
  const inside = inset(canvas.panel(rect, { title }), 1);
  const text = describePack(view, thing.pack).flatMap((line) => wrap(line, inside.width));
  const pictured = text.length + PORTRAIT_HEIGHT <= inside.height;
  const [gallery, , body] = rows(inside, [
    pictured ? PORTRAIT_HEIGHT : 0,
    text.length + PORTRAIT_HEIGHT < inside.height ? 1 : 0,
    '*',
  ]);
  thing.pack.monsters.forEach((kind, index) => {
    const x = gallery.x + index * (PORTRAIT_WIDTH + 4);
    canvas.lines(
      { ...gallery, x, width: PORTRAIT_WIDTH },
      paint(monsterPortrait(view.ruleset, kind)),
    );
  });
  canvas.lines(body, text);
}

function drawFloorPanel(canvas: Canvas, rect: Rect, view: Shown<MapView>): void {
  const inside = inset(canvas.panel(rect), 1);
  const lines = floorLines(view, inside.width);
  canvas.lines(centered(inside, inside.width, lines.length), lines, { align: 'center' });
}

/** What a large terminal has room for beside the log: the nearest pack, and what has been learned. */
export function drawAlmanac(canvas: Canvas, rect: Rect, view: Shown<MapView>): void {
  const spare = rect.height - AHEAD_HEIGHT - tableRows(view.ruleset) - 2;
  const loreHeight =
    spare < 0 ? 0 : tableRows(view.ruleset) + 2 + (spare > RULE_ROWS ? RULE_ROWS + 1 : 0);
  const [ahead, lore] = rows(rect, ['*', loreHeight]);
  const pack = byNearness(view.position, inSight(view)).find((thing) => thing.pack);
  const { bestiary, depth, theme } = view;
  canvas.reuse(drawAlmanac, rect, [pack?.what, pack?.pack, bestiary, depth, theme], () => {
    if (pack) drawFoes(canvas, ahead, view, pack);
    else if (loreHeight === 0) drawLore(canvas, ahead, view);
    else drawFloorPanel(canvas, ahead, view);
    if (loreHeight > 0) drawLore(canvas, lore, view);
  });
}
