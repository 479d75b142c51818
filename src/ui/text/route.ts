import { hasBoss, type Ruleset } from '../../content/ruleset';
import { hasCaptain } from '../../content/schema/monsters';
import type { Shown } from '../../game/shown';
import type { PartyView, ThingView, Way } from '../../game/views';
import { bold, fit, joined, span, widest, type Text } from '../widgets/text';
import { bestiaryEntry } from './monsters';
import { capital, listOf, styledList } from './phrases';
import { termsFor } from './rules/terms';
import { bareName, thingLook } from './things';
import { openingText } from './watch';

/* The route, and the ways down, in words. */

type Party = Shown<PartyView>;

export interface Act {
  number: number;
  depths: number[];
  /** The way that the party took into it, if it has got so far. */
  way?: Way;
}

export function actsOf({ ruleset, route = [] }: Party): Act[] {
  const acts = ruleset.floors.map(({ fork }) => fork?.act ?? 0);
  return [...new Set(acts)].map((number) => ({
    number,
    depths: acts.flatMap((act, index) => (act === number ? index + 1 : [])),
    way: route[acts.indexOf(number)],
  }));
}

/** A floor's sign: filled when it has been reached, and a diamond for a boss. */
export function floorSign({ ruleset, depth }: Party, floor: number): Text {
  const boss = hasBoss(ruleset, floor);
  if (floor === depth) return bold('▼', 'accent');
  if (floor < depth) return span(boss ? '◆' : '●', 'dim');
  return span(boss ? '◇' : '○', boss ? 'boss' : 'track');
}

const regionsOf = ({ regions }: Ruleset, { number }: Act): string[] =>
  Object.keys(regions).filter((id) => regions[id]?.act === number);

/** "Garden" for The Sunless Garden. */
export const shortRegion = (ruleset: Ruleset, id: string): string =>
  ruleset.theme(id).name.split(' ').at(-1) ?? '';

const bossName = (ruleset: Ruleset, { boss }: Way): Text =>
  span(ruleset.monster(boss).name, 'boss');

/** Where an act is, or where it could be. */
export const actPlace = ({ ruleset }: Party, act: Act): Text =>
  act.way
    ? ruleset.theme(act.way.region).name
    : span(
        listOf(
          regionsOf(ruleset, act).map((id) => shortRegion(ruleset, id)),
          'or',
        ),
        'dim',
      );

/** The route map: a line for each act, with its floors, its region and its boss. */
export function routeLines(view: Party): Text[] {
  const acts = actsOf(view);
  const signs = acts.map(({ depths }) =>
    joined(
      depths.map((floor) => floorSign(view, floor)),
      span('─', 'track'),
    ),
  );
  const width = widest(acts.map((act) => actPlace(view, act))) + 2;
  return acts.map((act, index) => [
    span(`Act ${act.number}  `, act.way ? 'text' : 'dim'),
    fit(signs[index] ?? '', widest(signs) + 2),
    fit(actPlace(view, act), width),
    act.way ? bossName(view.ruleset, act.way) : '',
  ]);
}

/** What a way's floor holds, each with the sign that it has on the map. */
export function holdingsOf(
  view: Party,
  way: Way,
  depth = view.depth + 1,
): { sign: Text; name: string }[] {
  const { ruleset } = view;
  const things: Pick<ThingView, 'kind' | 'what'>[] = [
    ...way.sites.map((kind) => ({ kind, what: '' })),
    ...(way.captive ? [{ kind: 'captive', what: way.captive } as const] : []),
    ...(way.vault ? [{ kind: 'gate', what: '' } as const] : []),
  ];
  const prizes = things.map((part) => {
    const thing = { ...part, id: '', x: 0, y: 0, inSight: true };
    const { glyph, role } = thingLook(ruleset, thing);
    const names: Record<string, string> = {
      gate: 'vault with a relic',
      altar: 'altar with a relic',
      captive: `${part.what} wizard`,
    };
    return { sign: span(glyph, role), name: names[part.kind] ?? bareName(ruleset, thing) };
  });
  const obelisks = { sign: span(ruleset.landmarks.obelisk.glyph, 'boss'), name: 'obelisks' };
  const plan = ruleset.floors[depth - 1];
  const packs = ruleset.regions[way.region]?.packs ?? [];
  const keeper = plan?.captain && hasCaptain(ruleset, packs.flat()) ? 'captain' : 'sentries';
  const sentries = { sign: span('>', 'elite'), name: `${keeper} with a relic` };
  return [...prizes, ...(plan?.obelisks ? [obelisks] : []), ...(plan?.sentries ? [sentries] : [])];
}

export const holdingsText = (view: Party, way: Way, depth?: number): string =>
  holdingsOf(view, way, depth)
    .map(({ name }) => name)
    .join(', ');

/** A region's flavour and its hazard, with what the hazard's terms mean on that floor. */
export function regionLines(view: Party, region: string, depth: number): Text[] {
  const { ruleset } = view;
  const { hazard = [] } = ruleset.regions[region] ?? {};
  const flavour = span(ruleset.theme(region).flavour, 'dim');
  if (hazard.length === 0) return [flavour];
  const rule = ` each battle ${openingText({ ruleset, depth }, hazard)}. `;
  return [
    flavour,
    [
      span('Hazard:', 'warn'),
      rule,
      span(termsFor(ruleset, [{ effects: hazard }], depth).join(' '), 'info'),
    ],
  ];
}

/** The floor on which the act that holds `depth` ends. */
export const bossFloor = (view: Party, depth: number): number =>
  actsOf(view)
    .find(({ depths }) => depths.includes(depth))
    ?.depths.at(-1) ?? depth;

export const bossLine = ({ ruleset }: Party, way: Way): Text => ['Boss: ', bossName(ruleset, way)];

/** All that is known of one floor of the route. A boss's floor has the boss's rules. */
export function floorPage(view: Party, act: Act, depth: number): Text[] {
  const { ruleset, route = [] } = view;
  const { way } = act;
  if (!way) {
    const names = regionsOf(ruleset, act).map((id) => span(ruleset.theme(id).name, 'heading'));
    return [
      ['This act lies in ', styledList(names, 'or'), '. The stairs will say what each way holds.'],
    ];
  }
  const taken = route[depth - 1];
  const holds = taken
    ? `${depth < view.depth ? 'It held' : 'It holds'}: ${holdingsText(view, taken, depth)}.`
    : 'The stairs will say what each way holds.';
  if (hasBoss(ruleset, depth))
    return [bossName(ruleset, way), ...bestiaryEntry({ ...view, depth }, way.boss), holds];
  return [
    span(capital(ruleset.theme(way.region).name), 'heading'),
    holds,
    ...regionLines(view, way.region, depth),
  ];
}
