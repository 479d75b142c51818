import { itemOf } from '../../content/items';
import type { Described } from '../../content/lookup';
import { monsterKind } from '../../content/monsters';
import { CAMP_REST, LANDMARKS, RELICS_OFFERED } from '../../content/sites';
import { CORRIDOR_REACH, GROUNDS, terrainOf } from '../../content/terrain';
import { trapOf } from '../../content/traps';
import type { ThingKind } from '../../core/events';
import { type Point, bearing, cellAt, distance, samePoint } from '../../core/grid';
import type { MapView, PackState, ThingView } from '../../game/views';
import type { Role } from '../widgets/theme';
import { type Text, span } from '../widgets/text';
import { NOTHING_KNOWN, knowledgeSentence } from './monsters';
import { element, isElement, packName } from './names';
import { COMPASS, capital, count, indefinite, joined } from './phrases';
import { quirksOf } from './quirks';
import { groundRule, itemAbout, trapRule } from './rules';
import { stairsWords } from './stairs';

type Pack = NonNullable<ThingView['pack']>;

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
};

const STATE_RULES: Readonly<Record<PackState, string>> = {
  asleep: 'Asleep: walk into it for a free round.',
  wandering: 'Wandering: it gives chase if it notices you.',
  hunting: 'Hunting you.',
  dazed: 'Dazed: it will stand still for a few turns.',
  guarding: 'Guarding: it will not leave its post.',
};

export const LANDMARK_RULES: Readonly<Record<keyof typeof LANDMARKS, string>> = {
  gold: 'Walk over it to pick it up. The merchant takes gold.',
  key: "It opens this floor's vault.",
  gate: "It opens to this floor's key. An elite monster guards what lies behind.",
  captive: 'Walk up to free this wizard, who joins the party.',
  altar: `Take one of ${RELICS_OFFERED} relics.`,
  merchant: 'Sells items and a relic.',
  campfire: `One use: heal the hero by ${CAMP_REST.hero}% and the wizards by ${CAMP_REST.wizards}%, train a wizard, or raise a fallen one.`,
  rival: 'Offers a Duel for a stake. It cannot end the run.',
};

function described({ kind, what, pack }: ThingView): Described {
  if (kind === 'pack') return monsterKind(pack?.monsters[0] ?? '');
  if (kind === 'item') return itemOf(what);
  return kind === 'trap' ? trapOf(what) : LANDMARKS[kind];
}

export function thingLook(thing: ThingView): { glyph: string; role: Role } {
  const { glyph } = described(thing);
  if (thing.pack && thing.pack.rank !== 'common') return { glyph, role: thing.pack.rank };
  return {
    glyph,
    role: thing.kind === 'captive' && isElement(thing.what) ? thing.what : ROLES[thing.kind],
  };
}

/** As it reads inside a sentence: "two jackals", "a healing draught", "gold". */
export function thingName(thing: ThingView): string {
  const { kind, pack, what } = thing;
  if (pack?.rank === 'elite') {
    const leader = packName(pack.monsters.slice(0, 1)).replace(/^an? /, 'an elite ');
    const followers = packName(pack.monsters.slice(1));
    return followers
      ? `${leader}${followers.includes(' and ') ? ',' : ' and'} ${followers}`
      : leader;
  }
  if (pack) return packName(pack.monsters);
  if (kind === 'captive') return `the captive ${what} wizard`;
  const name = described(thing).name.toLowerCase();
  if (kind === 'gold') return name;
  return kind === 'key' || kind === 'gate' ? `the ${name}` : indefinite(name);
}

/** As it reads in a list: "campfire", "two jackals", "jackal and tusker". */
export const bareName = (thing: ThingView): string => thingName(thing).replace(/\b(an?|the) /g, '');

/** "two jackals, asleep". */
export const thingWithState = (thing: ThingView): string =>
  thing.pack ? `${thingName(thing)}, ${thing.pack.state}` : thingName(thing);

export function whereIs(from: Point, to: Point): string {
  return samePoint(from, to)
    ? 'here'
    : `${count(distance(from, to), 'step')} ${COMPASS[bearing(from, to)]}`;
}

function knownWeaknesses(view: MapView, pack: Pack): Text[] {
  const known = pack.monsters.map(
    (id) => view.bestiary.families[monsterKind(id).family]?.vulnerability,
  );
  return [...new Set(known)].flatMap((weak) => (weak && weak !== 'none' ? [element(weak)] : []));
}

/** One or two short lines, for a list of what is in sight. */
export function thingSummary(view: MapView, thing: ThingView): Text[] {
  const { pack } = thing;
  const name = span(bareName(thing), thingLook(thing).role);
  if (!pack) return [name];
  const weak = knownWeaknesses(view, pack);
  const notes: Text[] = [
    span(pack.state, pack.state === 'hunting' ? 'danger' : 'dim'),
    ...(weak.length > 0 ? [[span('weak ', 'dim'), joined(weak, '/')]] : []),
    ...(pack.ground === 'stone' ? [] : [span(`on ${GROUNDS[pack.ground].name}`, 'dim')]),
  ];
  return [name, joined(notes, span(', ', 'dim'))];
}

export function describePack(view: MapView, pack: Pack): Text[] {
  return [
    STATE_RULES[pack.state],
    `The battle would be on ${groundRule(pack.ground)}.${pack.corridor && pack.monsters.length > CORRIDOR_REACH ? ` In the narrow way only ${CORRIDOR_REACH} can act each round.` : ''}`,
    ...[...new Set(pack.monsters)].map((id): Text => {
      const kind = monsterKind(id);
      const knowledge = knowledgeSentence(view.bestiary.families[kind.family] ?? NOTHING_KNOWN);
      return [
        span(kind.name, 'monster'),
        ` (${kind.family}). `,
        joined([knowledge, ...quirksOf(kind, view.depth)], ' '),
      ];
    }),
  ];
}

function ruleOf({ kind, what }: ThingView, depth: number): string {
  if (kind === 'item') return itemAbout(what, depth);
  if (kind === 'trap') return `${trapRule(what, depth)} It springs once, and never kills.`;
  return kind === 'pack' ? '' : LANDMARK_RULES[kind];
}

export function describeThing(view: MapView, thing: ThingView): Text[] {
  const where = `${thing.pack && !thing.inSight ? 'last seen ' : ''}${whereIs(view.position, thing)}`;
  const title = [span(capital(thingName(thing)), thingLook(thing).role), `, ${where}.`];
  if (thing.pack) return [title, ...describePack(view, thing.pack)];
  return [title, ruleOf(thing, view.depth), span(described(thing).flavour, 'dim')];
}

export function describeCell(view: MapView, point: Point): Text[] {
  const things = view.things.filter((thing) => samePoint(thing, point));
  if (things.length > 0) return things.flatMap((thing) => describeThing(view, thing));
  const cell = cellAt(view.map, point);
  if (cell === ' ') return [span('You have not seen this place.', 'dim')];
  const { ground } = terrainOf(cell);
  const { name } = cell === '>' ? stairsWords(view.depth) : terrainOf(cell);
  const title = samePoint(point, view.position)
    ? `You are here: ${name}.`
    : `${capital(name)}, ${whereIs(view.position, point)}.`;
  if (cell === '>') return [title, stairsWords(view.depth).rule];
  return ground === 'stone' ? [title] : [title, `In a battle on ${groundRule(ground)}.`];
}
