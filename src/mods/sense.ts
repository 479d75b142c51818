import { isOpenToAll, UNWATCHED } from '../content/faults';
import { partsIn, type Part } from '../content/parts';
import type { Ruleset } from '../content/ruleset';
import { levelOf } from '../content/schema/entries';
import type { Effect } from '../content/vocabulary/effects';
import { isFields } from '../core/records';
import type { Catalogue, Kind, Thing } from './format';
import { LIMITS } from './limits';
import { advice, shown, type Flaw } from './mistakes';

/* What an entry's schema cannot see: a word in a place where it has no meaning. */

const LARGEST_PACK = 3;
const AT_MONSTERS = ['target', 'monsters', 'others'];
const MAP_MOMENTS = ['victory', 'new-floor', 'taken'];
// prettier-ignore
const BATTLE_VERBS: readonly Effect['do'][] = [
  'summon', 'leave', 'escape', 'encore', 'rise', 'mark', 'unmark', 'spread', 'kindle', 'taunt',
  'soften', 'armour', 'learn',
];

const unless = (holds: unknown, path: Flaw['path'], message: string): Flaw[] =>
  holds ? [] : [{ path, message }];

function verbProblem(
  kind: Kind,
  entry: object,
  { owner, path }: Part,
  parts: Part[],
): string | undefined {
  const effect = owner as Effect;
  const form = {
    ...entry,
    ...(path[0] === 'improved' && 'improved' in entry && (entry.improved as object)),
  };
  const { plus, target, usable } = form as { plus?: string; target?: string; usable?: string };
  if (effect.do === 'spell' && kind !== 'spells')
    return 'Only a spell has a roll for it. Use "damage".';
  if (effect.do === 'attack' || effect.do === 'block') {
    if (kind !== 'techniques' || !plus) return 'It needs the d20 of a technique that has "plus".';
    const needsTarget = effect.do === 'block' || effect.to === 'target';
    if (target === 'ally' || (needsTarget && !target))
      return 'Its technique needs "target": "monster".';
  }
  if ((effect.do === 'attack' || effect.do === 'spell') && !AT_MONSTERS.includes(effect.to))
    return `It hits only monsters. Send it "to" ${AT_MONSTERS.join(', ')}.`;
  const moment = parts.find(
    (it) =>
      it.field === 'on' && it.path.length === 3 && path[0] === 'triggers' && it.path[1] === path[1],
  );
  const isOnMap =
    kind === 'events' ||
    (usable ?? 'battle') !== 'battle' ||
    MAP_MOMENTS.includes(String(moment?.value));
  return isOnMap && BATTLE_VERBS.includes(effect.do)
    ? 'It needs a battle, and this can happen on the map.'
    : undefined;
}

function wordFlaws(kind: Kind, entry: object): Flaw[] {
  const parts = partsIn(entry);
  return parts.flatMap((part) => {
    const { field, value, path } = part;
    if (field !== 'do' && field !== 'stat') return [];
    if (UNWATCHED.includes(String(value)))
      return { path, message: `${shown(value)} is for the classic rules. Use "alarm" or "noise".` };
    const message = field === 'do' && verbProblem(kind, entry, part, parts);
    return message ? { path, message: `${shown(value)} has no meaning here. ${message}` } : [];
  });
}

const SIZES = ['amount', 'perFloor', 'perPoint', 'per', 'add', 'percent'];
const SIZED_VERBS = ['damage', 'heal', 'status', 'soften', 'stamina', 'gold'];

/** Why a move, an effect or a modifier would silently do nothing, or less than it says. */
function idleness(kind: Kind, { value: part, field }: Part): string | undefined {
  if (!isFields(part)) return undefined;
  if (field === 'moves' && (part.kind === 'strike') !== (part.strike !== undefined))
    return part.strike
      ? 'A move with a "strike" needs "kind": "strike".'
      : 'A move of this kind needs its blow, as in "strike": { "aim": "hero", "percent": 100 }.';
  if (part.perPoint !== undefined && kind !== 'statuses')
    return 'Only a status has points of its own, for "perPoint". Use "per".';
  if (part.times !== undefined && part.per === undefined)
    return '"times" needs a "per" to multiply.';
  if (SIZES.some((size) => part[size] !== undefined)) return undefined;
  if (field === 'modifiers') return 'It changes nothing. Give it an "add" or a "percent".';
  return SIZED_VERBS.includes(part.do as string) ? 'It needs an "amount".' : undefined;
}

function idleFlaws(kind: Kind, entry: object): Flaw[] {
  return partsIn(entry).flatMap((part) => {
    const message = idleness(kind, part);
    return message ? { path: part.path, message } : [];
  });
}

function packFlaws({ monsters }: Catalogue, pack: string[], path: Flaw['path']): Flaw[] {
  const hasBoss = pack.some((id) => monsters[id]?.boss);
  return hasBoss
    ? unless(pack.length === 1, path, 'A boss stands alone. It can summon others.')
    : unless(pack.length <= LARGEST_PACK, path, `A pack has at most ${LARGEST_PACK} monsters.`);
}

/** The longest line of monsters in which each summons the next as it arrives, up to one too many. */
function arrivalsAfter({ monsters }: Catalogue, first: string): number {
  let length = 0;
  for (let wave = [first]; wave.length > 0 && length <= LIMITS.chain; length++) {
    const effects = wave
      .flatMap((id) => monsters[id]?.triggers ?? [])
      .flatMap(({ on, effects }) => (on === 'arrival' ? effects : []));
    wave = [...new Set(effects.flatMap((it) => (it.do === 'summon' ? it.kind : [])))];
  }
  return length;
}

function regionFlaws(
  base: Ruleset,
  catalogue: Catalogue,
  region: Catalogue['regions'][string],
): Flaw[] {
  const acts = [...new Set(base.floors.map(({ fork }) => fork?.act))];
  const layouts = Object.keys(base.regions);
  const { act, layout, packs, bosses } = region;
  return [
    ...unless(acts.includes(act), ['act'], `Choose from ${acts.join(', ')}.`),
    ...unless(
      layouts.includes(layout),
      ['layout'],
      `${shown(layout)} is no layout. ${advice(layout, layouts)}`,
    ),
    ...packs.flatMap((pack, index) => packFlaws(catalogue, pack, ['packs', index])),
    ...bosses.flatMap((id, index) =>
      unless(
        catalogue.monsters[id]?.boss ?? !catalogue.monsters[id],
        ['bosses', index],
        `${shown(id)} needs "boss": true.`,
      ),
    ),
  ];
}

function kindFlaws(base: Ruleset, catalogue: Catalogue, { kind, id }: Thing): Flaw[] {
  const { classes, techniques, spells, encounters, events, regions } = catalogue;
  if (kind === 'classes' && classes[id]) {
    const { technique } = classes[id];
    const isOwn = !techniques[technique] || techniques[technique].class === id;
    return unless(isOwn, ['technique'], `${shown(technique)} needs "class": ${shown(id)}.`);
  }
  const [spell, usual] = [spells[id], base.spells[id]];
  if (kind === 'spells' && spell && usual && !usual.drafted) {
    const keepsPlace = spell.element === usual.element && levelOf(spell) === levelOf(usual);
    return unless(keepsPlace, [], 'A wizard starts with it, so it keeps its element and its slot.');
  }
  if (kind === 'monsters') {
    const message = `Its arrival sets off a chain of more than ${LIMITS.chain} arrivals, or a circle of them.`;
    return unless(arrivalsAfter(catalogue, id) <= LIMITS.chain, ['triggers'], message);
  }
  if (kind === 'encounters' && encounters[id])
    return packFlaws(catalogue, encounters[id].monsters, ['monsters']);
  if (kind === 'events') {
    const message = 'One option must be open to every party: no "needs", and no test of a wizard.';
    return unless(events[id]?.options.some(isOpenToAll), ['options'], message);
  }
  return kind === 'regions' && regions[id] ? regionFlaws(base, catalogue, regions[id]) : [];
}

/** The entry must have passed its schema. */
export function senseFlaws(base: Ruleset, catalogue: Catalogue, thing: Thing): Flaw[] {
  const entry = catalogue[thing.kind][thing.id] ?? {};
  return [
    ...wordFlaws(thing.kind, entry),
    ...idleFlaws(thing.kind, entry),
    ...kindFlaws(base, catalogue, thing),
  ];
}
