import { eliteFamily, type Ruleset } from '../../content/ruleset';
import type { Described } from '../../content/schema/entries';
import type { ThingKind } from '../../core/events';
import { bearing, cellAt, distance, samePoint, type Point } from '../../core/grid';
import { keysOf } from '../../core/lists';
import { TERRAIN, terrainOf } from '../../core/terrain';
import { stairsGuard } from '../../game/guards';
import type { Shown } from '../../game/shown';
import type { MapView, PackState, PartyView, ThingView } from '../../game/views';
import { joined, span, type Text } from '../widgets/text';
import type { Role } from '../widgets/theme';
import { captainRule, knowledgeOf, knowledgeSentence } from './monsters';
import { element, isElement, packName } from './names';
import { capital, COMPASS, count, indefinite, styledList } from './phrases';
import { quirksOf } from './quirks';
import { groundRule, trapRule } from './rules';
import { statusText } from './rules/statuses';
import { itemOnOffer } from './wares';
import { ployAgainst, ployEffect, ployPrice } from './watch';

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
  obelisk: 'boss',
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
  merchant: `Sells items and ${(descent.merchant.relics ?? 1) > 1 ? 'relics' : 'a relic'}.`,
  campfire: `One use: heal the hero by ${descent.campRest.hero}% and the wizards by ${descent.campRest.wizards}%, train a wizard, or raise a fallen one.`,
  rival: 'Offers a Duel for a stake. It cannot end the run.',
  tale: 'A short scene with a choice.',
  obelisk: `It gives a boon to the boss or the sentries, until you break it for ${descent.watch?.noise.obelisk ?? 0} alarm.`,
});

/** The landmarks that help tells of. */
export const landmarksIn = ({ landmarks, boons }: Ruleset): (keyof Ruleset['landmarks'])[] =>
  keysOf(landmarks).filter((kind) => kind !== 'obelisk' || boons.length > 0);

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
  if (kind === 'tale') return 'an event';
  const name = described(ruleset, thing).name.toLowerCase();
  if (kind === 'obelisk') return `the ${ruleset.status(what).name} ${name}`;
  if (kind === 'gold') return thing.gold ? `${thing.gold} ${name}` : name;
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

export const whereSeen = ({ position, alarm }: MapView, thing: ThingView): string =>
  `${thing.pack && !thing.inSight && !alarm ? 'last seen ' : ''}${whereIs(position, thing)}`;

/** An elite with a trait belongs to a family of its own. */
const membersOf = (ruleset: Ruleset, { monsters, trait }: Pack): { id: string; family: string }[] =>
  monsters.map((id, index) => ({
    id,
    family: trait && index === 0 ? eliteFamily(ruleset.status(trait)) : ruleset.monster(id).family,
  }));

function knownWeaknesses(view: Shown<MapView>, pack: Pack): Text[] {
  const known = membersOf(view.ruleset, pack).map(
    ({ family }) => knowledgeOf(view, family).vulnerability,
  );
  return [...new Set(known)].flatMap((weak) => (weak && weak !== 'none' ? [element(weak)] : []));
}

/** One or two short lines, for a list of what is in sight. */
export function thingSummary(view: Shown<MapView>, thing: ThingView): Text[] {
  const { ruleset } = view;
  const { pack } = thing;
  const name = span(bareName(ruleset, thing), thingLook(ruleset, thing).role);
  if (!pack) return [name];
  const feared = knownWeaknesses(view, pack);
  const notes: Text[] = [
    span(pack.state, pack.state === 'hunting' ? 'danger' : 'dim'),
    feared.length > 0 ? [span('fears ', 'dim'), styledList(feared)] : '',
    pack.ground === 'stone' ? '' : span(`on ${ruleset.grounds[pack.ground].name}`, 'dim'),
  ];
  return [name, joined(notes, span(', ', 'dim'))];
}

export const allyOf = ({ things }: MapView, { pack }: ThingView): ThingView | undefined =>
  things.find(({ id }) => id === pack?.ally);

function ployLine(view: Shown<MapView>, thing: ThingView): Text {
  const ploy = ployAgainst(view, thing);
  if (!ploy) return '';
  const effect = ployEffect(view, ploy);
  return thing.pack?.hindered
    ? [span('A ploy has been played. ', 'good'), effect]
    : [span(`Ploy: ${ploy.name}`, 'info'), `, for ${ployPrice(view, ploy, thing)}. ${effect}`];
}

/** Whether a thing is the elite pack that holds the stairs. */
export const isSentries = ({ stairs }: MapView, thing: ThingView): boolean =>
  thing.pack?.rank === 'elite' && stairs !== null && samePoint(thing, stairs);

/** What an obelisk does for the keeper of the stairs. */
export function boonLine(view: Shown<MapView>, boon: string): Text {
  const { ruleset, depth } = view;
  const keeper = stairsGuard(view)?.pack?.rank === 'boss' ? 'the boss' : 'each sentry';
  const name = span(ruleset.status(boon).name, 'boss');
  return [`Until it is broken, ${keeper} is `, name, `: ${statusText(ruleset, boon, depth)}.`];
}

/** What sentries are there for, if a thing is that, its leader's own rule, and its boons. */
export function eliteLines(view: Shown<MapView>, thing: ThingView): Text[] {
  const { ruleset, depth } = view;
  const { monsters = [], trait, boons = [] } = thing.pack ?? {};
  const captain = monsters.map(ruleset.monster).find((it) => it.captain);
  const keepers = captain ? 'This captain keeps' : 'These sentries hold the stairs, and keep';
  const boonNames = boons.map((id) => span(ruleset.status(id).name, 'boss'));
  const name = trait && span(capital(ruleset.status(trait).name), 'elite');
  return [
    isSentries(view, thing) ? `${keepers} a relic.` : '',
    captain ? captainRule(ruleset, captain, depth) : '',
    name ? [name, ` leader: ${statusText(ruleset, trait, depth)}.`] : '',
    boons.length > 0
      ? [
          boons.length > 1 ? 'Obelisks make ' : 'An obelisk makes ',
          isSentries(view, thing) ? 'them all ' : 'it ',
          styledList(boonNames),
          '.',
        ]
      : '',
  ];
}

/** What a pack on a watched floor adds: its leader's trait, its ally and its ploy. */
function postLines(view: Shown<MapView>, thing: ThingView): Text[] {
  const { ruleset } = view;
  const [ally, round] = [allyOf(view, thing), ruleset.descent.watch?.joining.round];
  return [
    ...eliteLines(view, thing),
    ally ? span(`Joined in round ${round} by ${thingName(ruleset, ally)}.`, 'warn') : '',
    ployLine(view, thing),
  ].filter(Boolean);
}

/** Whether a sleeping pack of so many keeps its first monster awake. */
export const hasLookout = ({ battles }: Ruleset, size: number): boolean =>
  size >= (battles.pack.lookoutAmong ?? Infinity);

function stateRule(ruleset: Ruleset, { state, monsters, earshot = [] }: Pack): string {
  if (earshot.length === 0) return STATE_RULES[state];
  if (state === 'asleep' && hasLookout(ruleset, monsters.length))
    return 'Asleep: a step into its earshot starts the battle, and only its lookout acts in round 1.';
  return state === 'asleep'
    ? 'Asleep: a step into its earshot starts the battle, with a free round.'
    : 'On guard: a step into its earshot starts the battle.';
}

export function describePack(view: Shown<MapView>, thing: ThingView, pack: Pack): Text[] {
  const { ruleset } = view;
  const kinds = new Map(membersOf(ruleset, pack).map((it) => [it.id + it.family, it]));
  const { corridorReach } = ruleset.descent;
  return [
    stateRule(view.ruleset, pack),
    ...postLines(view, thing),
    `The battle would be on ${groundRule(ruleset, pack.ground)}.${pack.corridor && pack.monsters.length > corridorReach ? ` In the narrow way only ${corridorReach} can act each round.` : ''}`,
    ...[...kinds.values()].map(({ id, family }): Text => {
      const kind = ruleset.monster(id);
      const knowledge = knowledgeSentence(knowledgeOf(view, family));
      return [
        span(kind.name, 'monster'),
        ` (${family}). `,
        joined([knowledge, ...quirksOf(ruleset, kind, view.depth)]),
      ];
    }),
  ];
}

export function ruleOf(view: Shown<MapView>, { kind, what }: ThingView): string {
  const { ruleset, depth } = view;
  if (kind === 'tale') return `${ruleset.tale(what).name}. ${landmarkRules(ruleset).tale}`;
  if (kind === 'item') return itemOnOffer(view, what);
  if (kind === 'trap') return `${trapRule(ruleset, what, depth)} It springs once, and never kills.`;
  return kind === 'pack' ? '' : landmarkRules(ruleset)[kind];
}

export function describeThing(view: Shown<MapView>, thing: ThingView): Text[] {
  const { ruleset } = view;

  const title = [
    span(capital(thingName(ruleset, thing)), thingLook(ruleset, thing).role),
    `, ${whereSeen(view, thing)}.`,
  ];
  if (thing.pack) return [title, ...describePack(view, thing, thing.pack)];
  const rule = thing.kind === 'obelisk' ? boonLine(view, thing.what) : ruleOf(view, thing);
  return [title, rule, span(described(ruleset, thing).flavour, 'dim')];
}

/** Whether the cost of some trip on a watched floor includes a battle with this pack. */
export const isInACost = ({ things, alarm }: MapView, id = ''): boolean =>
  [alarm?.stairs, ...things.map(({ trip }) => trip)].some((trip) => trip?.fights.includes(id));

/** The pack that would attack whoever stepped there. */
export const listenerAt = ({ things }: MapView, point: Point): ThingView | undefined =>
  things.find(({ pack }) => pack?.earshot?.some((cell) => samePoint(cell, point)));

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
  const listener = listenerAt(view, point);
  if (listener) return [title, span(`In earshot of ${thingName(view.ruleset, listener)}.`, 'warn')];
  return ground === 'stone'
    ? [title]
    : [title, `In a battle on ${groundRule(view.ruleset, ground)}.`];
}
