import type { Ruleset } from '../../content/ruleset';
import type { Described } from '../../content/schema/entries';
import type { ThingKind } from '../../core/events';
import { bearing, cellAt, distance, samePoint, type Point } from '../../core/grid';
import { TERRAIN, terrainOf } from '../../core/terrain';
import type { Shown } from '../../game/shown';
import type { MapView, PackState, PartyView, ThingView } from '../../game/views';
import { joined, span, type Text } from '../widgets/text';
import type { Role } from '../widgets/theme';
import { knowledgeOf, knowledgeSentence } from './monsters';
import { element, isElement, packName } from './names';
import { capital, COMPASS, count, indefinite, styledList } from './phrases';
import { quirksOf } from './quirks';
import { groundRule, itemAbout, trapRule } from './rules';

export type Pack = NonNullable<ThingView['pack']>;

const ROLES: Readonly<Record<ThingKind, Role>> = {
  pack: 'monster',
  item: 'item',
  gold: 'gold',
  key: 'gold',
  trap: 'danger',
  gate: 'gold',
  captive: 'magic',
  altar: 'magic',
  merchant: 'gold',
  campfire: 'fire',
  rival: 'accent',
  tale: 'info',
};

const STATE_RULES: Readonly<Record<PackState, string>> = {
  asleep: 'Asleep: walk into it for a free round.',
  wandering: 'Wandering: it gives chase if it notices you.',
  hunting: 'Hunting you.',
  dazed: 'Dazed: it will stand still for a few turns.',
  guarding: 'Guarding: it will not leave its post.',
};

export const landmarkRules = ({
  descent,
}: Ruleset): Record<keyof Ruleset['landmarks'], string> => ({
  gold: 'Walk over it to pick it up. The merchant takes gold.',
  key: "It opens this floor's vault.",
  gate: "It opens to this floor's key. An elite monster guards what lies behind.",
  captive: 'Walk up to free this wizard, who joins the party.',
  altar: `Take one of ${descent.relicsOffered} relics.`,
  merchant: 'Sells items and a relic.',
  campfire: `One use: heal the hero by ${descent.campRest.hero}% and the wizards by ${descent.campRest.wizards}%, train a wizard, or raise a fallen one.`,
  rival: 'Offers a Duel for a stake. It cannot end the run.',
  tale: 'A short scene with a choice, which shows its odds.',
});

type StairsWords = Readonly<Record<'noun' | 'name' | 'found' | 'order' | 'rule' | 'about', string>>;

const STAIRS: StairsWords = {
  noun: 'stairs',
  name: TERRAIN['>'].name,
  found: 'stairs that lead down',
  order: 'Take the stairs',
  rule: 'There is no way back up.',
  about: 'Walk to the stairs and go down. There is no way back up.',
};

const THRONE: StairsWords = {
  noun: 'throne',
  name: 'throne',
  found: 'a throne',
  order: 'Go to the throne',
  rule: 'Nothing lies deeper.',
  about: 'Walk to the throne, and the last battle.',
};

/** The last boss stands where other floors have their stairs, and there they lead nowhere. */
export const stairsWords = ({ ruleset, depth }: Shown<PartyView>): StairsWords =>
  depth === ruleset.floors.length ? THRONE : STAIRS;

function described(ruleset: Ruleset, { kind, what, pack }: ThingView): Described {
  if (kind === 'pack') return ruleset.monster(pack?.monsters[0] ?? '');
  if (kind === 'item') return ruleset.item(what);
  return kind === 'trap' ? ruleset.trap(what) : ruleset.landmarks[kind];
}

export function thingLook(ruleset: Ruleset, thing: ThingView): { glyph: string; role: Role } {
  const { glyph } = described(ruleset, thing);
  if (thing.pack && thing.pack.rank !== 'common') return { glyph, role: thing.pack.rank };
  const { kind, what } = thing;
  return { glyph, role: kind === 'captive' && isElement(what) ? what : ROLES[kind] };
}

/** As it reads inside a sentence: "two jackals", "a healing draught", "gold". */
export function thingName(ruleset: Ruleset, thing: ThingView): string {
  const { kind, pack, what } = thing;
  if (pack?.rank === 'elite') {
    const leader = packName(ruleset, pack.monsters.slice(0, 1)).replace(/^an? /, 'an elite ');
    const followers = packName(ruleset, pack.monsters.slice(1));
    return followers
      ? `${leader}${followers.includes(' and ') ? ',' : ' and'} ${followers}`
      : leader;
  }
  if (pack) return packName(ruleset, pack.monsters);
  if (kind === 'captive') return `the captive ${what} wizard`;
  const name = described(ruleset, thing).name.toLowerCase();
  if (kind === 'gold') return name;
  return kind === 'key' || kind === 'gate' ? `the ${name}` : indefinite(name);
}

/** As it reads in a list: "campfire", "two jackals", "jackal and tusker". */
export const bareName = (ruleset: Ruleset, thing: ThingView): string =>
  thingName(ruleset, thing).replace(/\b(an?|the) /g, '');

/** "two jackals, asleep". */
export const thingWithState = (ruleset: Ruleset, thing: ThingView): string =>
  thing.pack ? `${thingName(ruleset, thing)}, ${thing.pack.state}` : thingName(ruleset, thing);

export function whereIs(from: Point, to: Point): string {
  return samePoint(from, to)
    ? 'here'
    : `${count(distance(from, to), 'step')} ${COMPASS[bearing(from, to)]}`;
}

export const whereSeen = ({ position }: MapView, thing: ThingView): string =>
  `${thing.pack && !thing.inSight ? 'last seen ' : ''}${whereIs(position, thing)}`;

function knownWeaknesses(view: Shown<MapView>, pack: Pack): Text[] {
  const known = pack.monsters.map(
    (id) => knowledgeOf(view, view.ruleset.monster(id).family).vulnerability,
  );
  return [...new Set(known)].flatMap((weak) => (weak && weak !== 'none' ? [element(weak)] : []));
}

/** One or two short lines, for a list of what is in sight. */
export function thingSummary(view: Shown<MapView>, thing: ThingView): Text[] {
  const { ruleset } = view;
  const { pack } = thing;
  const name = span(bareName(ruleset, thing), thingLook(ruleset, thing).role);
  if (!pack) return [name];
  const weak = knownWeaknesses(view, pack);
  const notes: Text[] = [
    span(pack.state, pack.state === 'hunting' ? 'danger' : 'dim'),
    weak.length > 0 ? [span('weak to ', 'dim'), styledList(weak)] : '',
    pack.ground === 'stone' ? '' : span(`on ${ruleset.grounds[pack.ground].name}`, 'dim'),
  ];
  return [name, joined(notes, span(', ', 'dim'))];
}

export function describePack(view: Shown<MapView>, pack: Pack): Text[] {
  const { ruleset } = view;
  const { corridorReach } = ruleset.descent;
  return [
    STATE_RULES[pack.state],
    `The battle would be on ${groundRule(ruleset, pack.ground)}.${pack.corridor && pack.monsters.length > corridorReach ? ` In the narrow way only ${corridorReach} can act each round.` : ''}`,
    ...[...new Set(pack.monsters)].map((id): Text => {
      const kind = ruleset.monster(id);
      const knowledge = knowledgeSentence(knowledgeOf(view, kind.family));
      return [
        span(kind.name, 'monster'),
        ` (${kind.family}). `,
        joined([knowledge, ...quirksOf(ruleset, kind, view.depth)]),
      ];
    }),
  ];
}

function ruleOf(ruleset: Ruleset, { kind, what }: ThingView, depth: number): string {
  if (kind === 'item') return itemAbout(ruleset, what, depth);
  if (kind === 'trap') return `${trapRule(ruleset, what, depth)} It springs once, and never kills.`;
  return kind === 'pack' ? '' : landmarkRules(ruleset)[kind];
}

export function describeThing(view: Shown<MapView>, thing: ThingView): Text[] {
  const { ruleset } = view;

  const title = [
    span(capital(thingName(ruleset, thing)), thingLook(ruleset, thing).role),
    `, ${whereSeen(view, thing)}.`,
  ];
  if (thing.pack) return [title, ...describePack(view, thing.pack)];
  return [
    title,
    ruleOf(ruleset, thing, view.depth),
    span(described(ruleset, thing).flavour, 'dim'),
  ];
}

export function describeCell(view: Shown<MapView>, point: Point): Text[] {
  const things = view.things.filter((thing) => samePoint(thing, point));
  if (things.length > 0) return things.flatMap((thing) => describeThing(view, thing));
  const cell = cellAt(view.map, point);
  if (cell === ' ') return [span('You have not seen this place.', 'dim')];
  const { ground } = terrainOf(cell);
  const { name } = cell === '>' ? stairsWords(view) : terrainOf(cell);
  const title = samePoint(point, view.position)
    ? `You are here: ${name}.`
    : `${capital(name)}, ${whereIs(view.position, point)}.`;
  if (cell === '>') return [title, stairsWords(view).rule];
  return ground === 'stone'
    ? [title]
    : [title, `In a battle on ${groundRule(view.ruleset, ground)}.`];
}
