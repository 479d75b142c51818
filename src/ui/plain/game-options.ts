import type { Action } from '../../core/actions';
import { DIRECTIONS } from '../../core/grid';
import type { Frame } from '../../game/types';
import type { BattleView, MapView, MonsterView, ThingView } from '../../game/views';
import { plainText } from '../toolkit/text';
import { type Entry, isLegal, offer, submenu } from '../words/entry';
import { menuOf } from '../words/menu';
import { unitName } from '../words/names';
import { COMPASS, capital } from '../words/phrases';
import { thingName } from '../words/things';
import type { Option } from './options';
import { nearestFirst, placeLine } from './surroundings';

/** What an answer in a game comes to. */
export type Move = { action: Action; confirm?: string | undefined } | { target: string } | 'title';

const SYNONYMS: Partial<Record<Action['type'], string[]>> = {
  'check-vulnerability': ['vulnerability'],
  'check-resistance': ['resistance'],
  descend: ['>', 'down', 'stairs'],
  explore: ['o'],
  'take-relic': ['take'],
  leave: ['back', 'decline'],
  decline: ['fight on'],
};

/** The screen's shorthand, spelled out: a reader would skip a question mark, and stumble on "L2". */
const spokenOdds = (detail: string): string =>
  detail
    .replace(/^(\d[\d-]*)(?= kills|\?|$)/, '$1 damage')
    .replace(/^(\d[\d-]*) vs /, 'blocks $1 from ')
    .replace(/^x2\b/, 'double damage')
    .replace(/ (kills|takes|falls|will) /, ', $1 ')
    .replace(/\?$/, ', unchecked');

const spokenLabel = (label: string): string =>
  label.replace(/ L(\d+) (\d+\/\d+)$/, ', level $1, $2 HP');

export function optionOf(entry: Entry): Option<Move> {
  const { name, label, about, disabled, action, confirm, choices } = entry;
  const detail = spokenOdds(plainText(entry.detail ?? '').trim());
  return {
    name,
    aliases: action
      ? [action.type, ...(SYNONYMS[action.type] ?? [])]
      : name === 'items'
        ? ['use', 'item', 'i']
        : [],
    label: [spokenLabel(plainText(label)), detail && `: ${detail}`],
    about,
    disabled,
    value: action && { action, confirm },
    choices: choices?.map(optionOf),
  };
}

/** The one that is aimed at until the player says otherwise: the weakest that can be reached. */
export function defaultTarget(frame: Frame, view: BattleView): MonsterView | undefined {
  const living = view.monsters.filter(({ hp }) => hp > 0).sort((one, other) => one.hp - other.hp);
  return living.find(({ id }) => isLegal(frame, { type: 'hero-attack', target: id })) ?? living[0];
}

/** The aim stays on whoever was struck last, while the battle lasts and the hero can reach them. */
export function lastingTarget(
  frame: Frame,
  action: Action,
  before: string | undefined,
): string | undefined {
  const { view, events } = frame;
  if (view.scene !== 'battle' || events.some(({ type }) => type === 'battle-ended'))
    return undefined;
  const target = action.type === 'hero-attack' || action.type === 'cast' ? action.target : before;
  const shielded =
    target && view.phase === 'hero' && !isLegal(frame, { type: 'hero-attack', target });
  return shielded ? undefined : target;
}

/** With several wizards on the field, all their spells are in one list. */
function turnEntries(frame: Frame, view: BattleView, target: string): Entry[] {
  const field = view.wizards.filter(({ deployed, hp }) => deployed && hp > 0);
  if (view.phase !== 'wizard' || field.length < 2) return menuOf(frame, { target });
  const menus = field.map(({ id }) => ({ id, entries: menuOf(frame, { target, wizard: id }) }));
  const isSpell = ({ command }: Entry): boolean => command?.startsWith('spell-') === true;
  const specials = menus.flatMap(({ id, entries }) =>
    entries
      .filter(({ command }) => command === 'special')
      .map((entry) => ({ ...entry, name: id, label: capital(id) })),
  );
  const rest = menuOf(frame, { target }).filter((entry) => !isSpell(entry));
  return [
    ...menus.flatMap(({ entries }) => entries.filter(isSpell)),
    ...rest.map((entry) =>
      entry.command === 'special'
        ? submenu(
            { name: entry.name, label: entry.label, about: entry.about },
            specials,
            entry.disabled ?? 'not now',
          )
        : entry,
    ),
  ];
}

function battleOptions(frame: Frame, view: BattleView, target: string): Option<Move>[] {
  const options = turnEntries(frame, view, target).map(optionOf);
  const living = view.monsters.filter(({ hp }) => hp > 0);
  if (view.phase !== 'hero' && view.phase !== 'wizard') return options;
  const aims = living.map(({ id, hp, maxHp }) => {
    const name = unitName(view, id);
    const aliases = name.match(/(?<= )[A-Z]$/) ?? [];
    return {
      id,
      name,
      aliases,
      label: `${name}: ${hp}/${maxHp} HP`,
      entries: turnEntries(frame, view, id),
    };
  });
  const aimed = options.map((option, index): Option<Move> => {
    const choices = aims.flatMap(({ id, name, aliases, entries }) => {
      const entry = entries[index];
      if (!entry?.action)
        return entry?.disabled ? [{ name, aliases, disabled: entry.disabled }] : [];
      if (!('target' in entry.action)) return [];
      const atIt = entry.action.target === id;
      return [
        { ...optionOf(entry), name, aliases, disabled: atIt ? undefined : 'it will not strike' },
      ];
    });
    return option.choices ? option : { ...option, choices };
  });
  if (living.length < 2) return aimed;
  const choices = aims.map(({ id, name, aliases, label }) => ({
    name,
    aliases,
    label,
    value: { target: id },
  }));
  return [
    ...aimed,
    { name: 'target', label: 'Target another monster', about: 'Takes no turn.', choices },
  ];
}

function travelOption(frame: Frame, view: MapView, thing: ThingView): Option<Move> {
  const verb = thing.pack ? 'fight' : thing.kind === 'trap' ? 'set off' : 'go to';
  const entry = offer(
    frame,
    {
      name: thingName(thing),
      label: `${capital(verb)} ${placeLine(view, thing)}`,
      action: { type: 'travel', target: thing.id },
    },
    'no way there',
  );
  return { ...optionOf(entry), aliases: [verb] };
}

export function stepOptions(frame: Frame): Option<Move>[] {
  return DIRECTIONS.map((direction) => {
    const name = COMPASS[direction];
    const entry = offer(
      frame,
      { name, label: capital(name), action: { type: 'move', direction } },
      'the way is blocked',
    );
    return { ...optionOf(entry), aliases: [direction, name.replace('-', '')] };
  });
}

const VISITED_ON_PURPOSE: readonly ThingView['kind'][] = ['merchant', 'campfire', 'rival', 'gate'];

function mapOptions(frame: Frame, view: MapView): Option<Move>[] {
  const [explore, descend, ...others] = menuOf(frame).map(optionOf);
  const explored = explore?.disabled !== undefined;
  const things = nearestFirst(view);
  const places = things.map((thing) => travelOption(frame, view, thing));
  // Exploring passes these by, so they are offered when seen, and again before going down.
  const notable = things.filter((thing) =>
    thing.pack
      ? thing.inSight
      : thing.kind !== 'trap' &&
        (explored || (thing.inSight && VISITED_ON_PURPOSE.includes(thing.kind))),
  );
  const reachable = places.some(({ disabled }) => !disabled);
  return [
    ...[explored ? descend : explore, explored ? explore : descend].flatMap(
      (option) => option ?? [],
    ),
    ...others,
    {
      name: 'travel',
      aliases: ['go'],
      label: 'Travel to something known',
      choices: places,
      disabled: reachable ? undefined : 'nothing known',
    },
    { name: 'move', aliases: ['step'], label: 'Move one step', choices: stepOptions(frame) },
    ...notable.map((thing) => travelOption(frame, view, thing)).filter(({ disabled }) => !disabled),
  ];
}

/** The shared menu, with what a full screen does by arrows and pointing added as choices. */
export function gameOptions(frame: Frame, target: string | undefined): Option<Move>[] {
  const { view } = frame;
  if (view.scene === 'battle' && target) return battleOptions(frame, view, target);
  return view.scene === 'map' ? mapOptions(frame, view) : menuOf(frame).map(optionOf);
}
