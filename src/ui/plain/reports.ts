import type { Shown, ShownFrame } from '../../game/shown';
import { buildLines } from '../text/build';
import { explanationLines } from '../text/explanation';
import { bestiaryEntry } from '../text/monsters';
import { living, partyOf, unitName } from '../text/names';
import { count } from '../text/phrases';
import { actPlace, actsOf, bossFloor, bossLine, regionLines } from '../text/route';
import { itemAbout } from '../text/rules';
import { duellistSheet, relicLines, sheetOf } from '../text/sheets';
import { describeThing, thingName } from '../text/things';
import type { Text } from '../widgets/text';
import { compendiumLines } from './compendium';
import type { Dialogue } from './dialogue';
import { sayHelp } from './help';
import { find, type Option } from './options';
import { telling, type Commands } from './questions';
import { factsOf } from './situation';
import { lookAround, mapLines } from './surroundings';

/** What can be asked about: a game in play, or one step of a replay. */
export interface Subject {
  frame: ShownFrame;
  /** The monster that is aimed at. */
  target?: string;
}

type Page = Option<Text[]>;

const page = (name: string, lines: Text[], aliases: string[] = []): Page => ({
  name,
  aliases,
  value: [`${name}:`, ...lines],
});

function lookUp(pages: readonly Page[], name: string): Text[] {
  const found = find(pages, name).flatMap(({ value = [] }) => value);
  if (found.length > 0) return found;
  if (pages.length === 0) return ['There is nothing of that name here.'];
  return [`No such name. There is: ${pages.map((other) => other.name).join(', ')}.`];
}

function sheetsOf(view: Shown): Page[] {
  if (view.scene === 'duel')
    return view.heroes.map((hero) => page(unitName(view, hero.id), duellistSheet(view, hero)));
  if (!('wizards' in view)) return [];
  return partyOf(view).map(({ id }) =>
    page(unitName(view, id), sheetOf(view, id), id === 'hero' ? [id] : []),
  );
}

function status(frame: ShownFrame, name: string): Text[] {
  const { view } = frame;
  if (name) return lookUp(sheetsOf(view), name);
  const spare =
    view.mode === 'campaign' ? [`The revive is ${view.reviveAvailable ? 'ready' : 'spent'}.`] : [];
  return [...factsOf(frame), ...spare, `Seed ${frame.seed}.`];
}

function look(frame: ShownFrame, name: string): Text[] {
  const { view } = frame;
  if (view.scene === 'map') {
    if (!name) return lookAround(view);
    const things = view.things.map((thing) => ({
      name: thingName(view.ruleset, thing),
      value: describeThing(view, thing),
    }));
    return lookUp(things, name);
  }
  if (view.scene !== 'battle' && view.scene !== 'duel') return status(frame, '');
  const pages =
    view.scene === 'duel'
      ? sheetsOf(view)
      : living(view.monsters).map(({ id }) => page(unitName(view, id), sheetOf(view, id)));
  if (pages.length === 0) return status(frame, '');
  return name ? lookUp(pages, name) : pages.flatMap(({ value = [] }) => value);
}

function satchelLines(view: Shown): Text[] {
  if (!('items' in view)) return ['You carry nothing. Items are found in the Descent.'];
  const items = Object.entries(view.items).map(
    ([id, held]) =>
      `${view.ruleset.item(id).name}${held > 1 ? ` (${held})` : ''}: ${itemAbout(view.ruleset, id, view.depth)}`,
  );
  return [
    ...(items.length > 0 ? items : ['You have no items.']),
    ...(view.relics.length > 0 ? ['Relics:', ...relicLines(view)] : []),
  ];
}

function bestiary(frame: ShownFrame, name: string): Text[] {
  const { view } = frame;
  if (!('bestiary' in view)) return look(frame, name);
  const pages = view.bestiary.kinds.map((kind) =>
    page(view.ruleset.monster(kind).name, bestiaryEntry(view, kind)),
  );
  if (pages.length === 0) return ['You have met no monster yet.'];
  if (name) return lookUp(pages, name);
  return [
    `You have met ${count(pages.length, 'kind')}: ${pages.map((kind) => kind.name).join(', ')}. Type bestiary and a name.`,
  ];
}

/** Act by act, and then this floor's region and the act's boss in full. */
function routeReport(view: Shown): Text[] {
  if (!('depth' in view) || !view.route) return ['There is only one way down here.'];
  const { ruleset, route, depth } = view;
  const acts = actsOf(view).map((act): Text => {
    const boss = act.way ? ` Its boss is the ${ruleset.monster(act.way.boss).name}.` : '';
    return [`Act ${act.number}, to floor ${act.depths.at(-1)}: `, actPlace(view, act), `.${boss}`];
  });
  const ways = view.scene === 'stairs' ? view.ways : route.slice(-1);
  const floor = view.scene === 'stairs' ? depth + 1 : depth;
  const regions = [...new Map(ways.map((way) => [way.region, way])).values()].flatMap((way) => [
    ...regionLines(view, way.region, floor),
    bossLine(view, way),
    ...bestiaryEntry({ ...view, depth: bossFloor(view, floor) }, way.boss),
  ]);
  return [`You are on floor ${depth}.`, ...acts, ...regions];
}

/** The words that tell about a frame, and change nothing. */
export function reportCommands(io: Dialogue, subject: Subject): Commands<never> {
  const { frame } = subject;
  const { view } = frame;
  const report = (lines: (rest: string) => Text[]): Commands<never>[string] =>
    telling((rest) => io.say(...lines(rest)));
  const help = telling((query) =>
    sayHelp(io, view.ruleset, query, 'depth' in view ? view.depth : 1),
  );
  return {
    help,
    search: help,
    status: report((name) => status(frame, name)),
    look: report((name) => look(frame, name)),
    map: report(() =>
      view.scene === 'map' ? mapLines(view) : ['There is no map to see just now.'],
    ),
    route: report(() => routeReport(view)),
    items: report(() => satchelLines(view)),
    relics: report(() => satchelLines(view)),
    build: report(() =>
      'hero' in view ? buildLines(view) : ['Only a party of the Descent has a build.'],
    ),
    compendium: report((query) => compendiumLines(view.ruleset, query, frame)),
    why: report((query) => explanationLines(frame, query, subject)),
    bestiary: report((name) => bestiary(frame, name)),
  };
}
