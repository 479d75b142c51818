import type { Ruleset } from '../../../content/ruleset';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { affinity, knowledgeOf } from '../../text/monsters';
import { element } from '../../text/names';
import { capital } from '../../text/phrases';
import { reactionRule } from '../../text/rules';
import { describePack, thingLook, thingName, type Pack } from '../../text/things';
import { fit, Pane, span, widest, wrapAll, type Canvas, type Text } from '../../widgets';
import { monsterPortrait, paint, PORTRAIT_HEIGHT, PORTRAIT_WIDTH } from '../battle/portraits';
import { floorLines } from './floor-card';

const LEAST_NAME_WIDTH = 12;
/** What the table takes besides its names. */
const AFFINITIES_WIDTH = 20;
const MOST_FAMILIES = 8;
const AHEAD_HEIGHT = 10;
/** What the reactions' rules take, under the table. */
const RULE_ROWS = 11;

/** Where each region brings its own, only the families that were met last are listed. */
function familiesOf({ ruleset, route, bestiary }: Shown<MapView>): readonly string[] {
  if (!route) return ruleset.families;
  const met = bestiary.kinds.map((id) => ruleset.monster(id).family);
  const elites = Object.keys(bestiary.families).filter((family) => !met.includes(family));
  return [...new Set([...met, ...elites])].slice(-MOST_FAMILIES);
}

const tableRows = (view: Shown<MapView>): number =>
  Math.max(familiesOf(view).length, Object.keys(view.ruleset.reactions).length) + 1;

const nameWidth = (view: Shown<MapView>): number =>
  Math.max(LEAST_NAME_WIDTH, widest(familiesOf(view)) + 1);

function familyRows(view: Shown<MapView>): Text[] {
  const row = (name: Text, fears: Text, resists: Text): Text => [
    fit(name, nameWidth(view)),
    fit(fears, 10),
    resists,
  ];
  return [
    row(span('Family', 'dim'), span('Fears', 'dim'), span('Resists', 'dim')),
    ...familiesOf(view).map((family) => {
      const { vulnerability, resistance } = knowledgeOf(view, family);
      const name = span(capital(family), view.bestiary.families[family] ? 'text' : 'dim');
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

function paintLore(canvas: Canvas, view: Shown<MapView>): void {
  const below = canvas.crop(0, tableRows(view) + 1);
  canvas.lines(familyRows(view));
  canvas
    .crop(nameWidth(view) + AFFINITIES_WIDTH, 0, Infinity, tableRows(view))
    .lines([span('A mark, then another element', 'dim'), ...reactionRows(view.ruleset)]);
  if (below.height === 0) return;
  const paragraphs = Object.entries(view.ruleset.reactions).map(([id, { name }]) => [
    span(`${name}: `, 'magic'),
    span(reactionRule(view.ruleset, id, view.depth), 'dim'),
  ]);
  const rules = wrapAll(paragraphs, below.width);
  if (rules.length <= below.height) below.lines(rules);
}

function paintPack(canvas: Canvas, view: Shown<MapView>, thing: ThingView, pack: Pack): void {
  const text = wrapAll(describePack(view, thing, pack), canvas.width);
  const spare = canvas.height - text.length - PORTRAIT_HEIGHT;
  if (spare < 0) return canvas.lines(text);
  pack.monsters.forEach((kind, index) => {
    const place = canvas.crop(index * (PORTRAIT_WIDTH + 4), 0, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
    place.lines(paint(monsterPortrait(view.ruleset, kind)));
  });
  canvas.crop(0, PORTRAIT_HEIGHT + Math.min(1, spare)).lines(text);
}

/** What a large terminal has room for beside the log: the next pack, and what has been learned. */
export function addAlmanac(
  parent: Pane,
  view: () => Shown<MapView>,
  next: () => ThingView | undefined,
): Pane {
  let nearest: ThingView | undefined;
  const almanac: Pane = new Pane({
    parent,
    arrange() {
      nearest = next();
      const { ruleset } = view();
      const table = tableRows(view());
      const spare = almanac.height - AHEAD_HEIGHT - table - 2;
      const height = spare < 0 ? 0 : table + 2 + (spare > RULE_ROWS ? RULE_ROWS + 1 : 0);
      ahead.label = nearest
        ? span(capital(thingName(ruleset, nearest)), thingLook(ruleset, nearest).role)
        : '';
      ahead.position = { top: 0, bottom: height };
      lore.position = height > 0 ? { bottom: 0, height } : {};
      // With room for only one of them, a pack in sight matters more.
      ahead.hidden = height === 0 && !nearest;
      lore.hidden = height === 0 && !ahead.hidden;
    },
  });
  const ahead = new Pane({
    parent: almanac,
    border: 'line',
    paint(canvas) {
      if (nearest?.pack) return paintPack(canvas, view(), nearest, nearest.pack);
      const lines = floorLines(view(), canvas.width);
      canvas.middle(canvas.width, lines.length).lines(lines, { align: 'center' });
    },
  });
  const lore = new Pane({
    parent: almanac,
    border: 'line',
    label: 'Fears and reactions',
    paint: (canvas) => paintLore(canvas, view()),
  });
  return almanac;
}
