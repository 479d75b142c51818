import { itemOf } from '../../content/items';
import type { Frame } from '../../game/types';
import type { BattleView, PartyView } from '../../game/views';
import { plainText, span } from '../widgets/text';
import { type Entry, offer, submenu } from '../text/entry';
import { monsterName, unitSpan, wizardSpan } from '../text/names';
import { oddsText } from '../text/odds';
import { count } from '../text/phrases';
import { itemAbout } from '../text/rules';

function allyChoices(frame: Frame, view: PartyView, item: string): Entry[] {
  return [view.hero, ...view.wizards].map(({ id, hp, maxHp }) => {
    const label = unitSpan(frame.view, id);
    const reason = hp <= 0 ? 'has fallen' : hp >= maxHp ? 'is unhurt' : 'out of reach';
    return offer(
      frame,
      {
        name: label.text,
        label,
        detail: `${hp}/${maxHp}`,
        action: { type: 'use', item, target: id },
      },
      reason,
    );
  });
}

function monsterChoices(frame: Frame, view: BattleView, item: string): Entry[] {
  return view.monsters
    .filter(({ hp }) => hp > 0)
    .map(({ id, hp, maxHp }) => {
      const name = monsterName(view.monsters, id);
      const action = { type: 'use', item, target: id } as const;
      const odds = oddsText(view, action);
      return offer(frame, {
        name,
        label: span(name, 'monster'),
        detail: plainText(odds) ? odds : `${hp}/${maxHp} HP`,
        action,
      });
    });
}

function itemEntry(frame: Frame, party: PartyView, item: string, held: number): Entry {
  const { name, usable, pick } = itemOf(item);
  const { view } = frame;
  const entry: Entry = {
    name,
    label: [span(name, 'item'), held > 1 ? ` (${held})` : ''],
    about: itemAbout(item, party.depth),
  };
  if (usable === 'battle' && view.scene !== 'battle')
    return { ...entry, disabled: 'only in battle' };
  if (usable === 'map' && view.scene !== 'map') return { ...entry, disabled: 'only on the map' };
  if (pick === 'ally') return submenu(entry, allyChoices(frame, party, item), 'nobody needs it');
  if (pick === 'monster' && view.scene === 'battle')
    return submenu(entry, monsterChoices(frame, view, item), 'not now');
  return offer(frame, { ...entry, action: { type: 'use', item } }, 'no use here');
}

function reviveEntries(frame: Frame, { wizards, revives }: PartyView): Entry[] {
  return wizards
    .filter(({ hp }) => hp <= 0)
    .map(({ id }) =>
      offer(
        frame,
        {
          name: `revive ${id}`,
          label: ['Revive ', wizardSpan(id)],
          detail: `${revives} left`,
          about: `Brings this wizard back. You have ${count(revives, 'revive')}.`,
          action: { type: 'revive', wizard: id },
        },
        'no revive left',
      ),
    );
}

/** What the party carries, and on the map its revives too. */
export function itemMenu(frame: Frame): Entry[] {
  const { view } = frame;
  if (!('items' in view)) return [];
  const items = Object.entries(view.items)
    .filter(([, held]) => held > 0)
    .map(([item, held]) => itemEntry(frame, view, item, held));
  return view.scene === 'map' ? [...items, ...reviveEntries(frame, view)] : items;
}

export function itemsEntry(frame: Frame, command: Entry['command']): Entry {
  const items = itemMenu(frame);
  const entry = {
    name: 'items',
    label: 'Items',
    command,
    about:
      frame.view.scene === 'battle'
        ? 'Using an item takes this turn.'
        : 'Use something that you carry.',
  };
  return submenu(entry, items, items.length > 0 ? 'none of use now' : 'you have none');
}
