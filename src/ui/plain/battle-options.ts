import type { Action } from '../../core/actions';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { BattleView } from '../../game/views';
import { isLegal, type Entry } from '../menus/entry';
import { menuOf } from '../menus/menu';
import { fielded, living, unitName } from '../text/names';
import { capital } from '../text/phrases';
import { costText } from '../text/rules';
import { joined } from '../widgets';
import { optionOf, type Answer } from './answers';
import type { Option } from './options';

export const isAiming = ({ phase }: BattleView): boolean => phase === 'hero' || phase === 'wizard';

/** The monster that the player chose, or else the weakest that can be reached. */
export function currentTarget(frame: Frame, view: BattleView, chosen?: string): string | undefined {
  const ids = living(view.monsters)
    .sort((one, other) => one.hp - other.hp)
    .map(({ id }) => id);
  if (chosen && ids.includes(chosen)) return chosen;
  return ids.find((target) => isLegal(frame, { type: 'hero-attack', target })) ?? ids[0];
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
  const strikes =
    action.type === 'hero-attack' || action.type === 'cast' || action.type === 'technique';
  const target = (strikes && action.target) || before;
  const shielded =
    target && view.phase === 'hero' && !isLegal(frame, { type: 'hero-attack', target });
  return shielded ? undefined : target;
}

/** With several wizards on the field, all their spells are in one list. */
function turnEntries(frame: ShownFrame, view: BattleView, target: string): Entry[] {
  const field = fielded(view.wizards);
  if (view.phase !== 'wizard' || field.length < 2) return menuOf(frame, { target });
  const menus = field.map(({ id }) => ({ id, entries: menuOf(frame, { target, wizard: id }) }));
  const specials = menus.flatMap(({ id, entries }) =>
    entries
      .filter(({ command }) => command === 'special')
      .map((entry) => ({ ...entry, name: id, label: capital(id) })),
  );
  const rest = menuOf(frame, { target }).filter(({ isSpell }) => !isSpell);
  return [
    ...menus.flatMap(({ entries }) => entries.filter(({ isSpell }) => isSpell)),
    ...rest.map((entry) => {
      if (entry.command !== 'special' || specials.every(({ disabled }) => disabled)) return entry;
      return { name: entry.name, label: entry.label, about: entry.about, choices: specials };
    }),
  ];
}

/** A technique's cost is said with its result, since each has its own. */
function priced(entry: Entry): Entry {
  const { action, cost, detail = '' } = entry;
  if (action?.type !== 'technique' || !cost || cost.stamina + cost.health === 0) return entry;
  return { ...entry, detail: joined([detail, `costs ${costText(cost)}`], ', ') };
}

/** Aimed at `target`. Another monster's name can follow any choice, as in "firebolt imp b". */
export function battleOptions(
  frame: ShownFrame,
  view: Shown<BattleView>,
  target: string,
): Option<Answer>[] {
  const options = turnEntries(frame, view, target).map(priced).map(optionOf);
  if (!isAiming(view)) return options;
  const aims = living(view.monsters).map(({ id, hp, maxHp }) => {
    const name = unitName(view, id);
    const aliases = name.match(/(?<= )[A-Z]$/) ?? [];
    const label = `${name}: ${hp}/${maxHp} HP`;
    return { name, aliases, label, value: { target: id }, entries: turnEntries(frame, view, id) };
  });
  const aimed = options.map((option, index): Option<Answer> => {
    const choices = aims.flatMap(({ name, aliases, value, entries }) => {
      const entry = entries[index];
      if (!entry?.action)
        return entry?.disabled ? [{ name, aliases, disabled: entry.disabled }] : [];
      if (!('target' in entry.action)) return [];
      const { action } = entry;
      const key = action.type === 'technique' ? action.technique : 'attack';
      const blocks = action.type === 'hero-defend' || view.ruleset.move(key).target === 'striker';
      const reason = blocks ? 'it will not strike' : 'a bodyguard is in the way';
      const disabled = action.target === value.target ? undefined : reason;
      return [{ ...optionOf(entry), name, aliases, disabled }];
    });
    return option.choices ? option : { ...option, choices };
  });
  if (aims.length < 2) return aimed;
  const label = 'Target another monster';
  return [...aimed, { name: 'target', label, about: 'Takes no turn.', choices: aims }];
}
