import type { Shown, ShownFrame } from '../../game/shown';
import type { BattleView, PartyView } from '../../game/views';
import { plainText, span } from '../widgets/text';
import { unitName, unitSpan } from '../text/names';
import { oddsText } from '../text/odds';
import { count } from '../text/phrases';
import { itemAbout } from '../text/rules';
import { type Entry, isLegal, offer, submenu } from './entry';

function allyChoices(frame: ShownFrame, view: PartyView, item: string): Entry[] {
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

function monsterChoices(frame: ShownFrame, view: Shown<BattleView>, item: string): Entry[] {
  return view.monsters
    .filter(({ hp }) => hp > 0)
    .map(({ id, hp, maxHp }) => {
      const name = unitName(view, id);
      const action = { type: 'use', item, target: id } as const;
      const odds = isLegal(frame, action) ? oddsText(view, action) : '';
      return offer(frame, {
        name,
        label: span(name, 'monster'),
        detail: plainText(odds) ? odds : `${hp}/${maxHp} HP`,
        action,
      });
    });
}

function itemEntry(frame: ShownFrame, party: PartyView, item: string, held: number): Entry {
  const { name, usable, target } = frame.view.ruleset.item(item);
  const { view } = frame;
  const entry: Entry = {
    name,
    label: [span(name, 'item'), held > 1 ? ` (${held})` : ''],
    about: itemAbout(view.ruleset, item, party.depth),
  };
  if (usable === 'battle' && view.scene !== 'battle')
    return { ...entry, disabled: 'only in battle' };
  if (usable === 'map' && view.scene !== 'map') return { ...entry, disabled: 'only on the map' };
  if (target === 'ally') return submenu(entry, allyChoices(frame, party, item), 'nobody needs it');
  if (target && view.scene === 'battle')
    return submenu(entry, monsterChoices(frame, view, item), 'not now');
  return offer(frame, { ...entry, action: { type: 'use', item } }, 'no use here');
}

function reviveEntries(frame: ShownFrame, { wizards, revives }: PartyView): Entry[] {
  return wizards
    .filter(({ hp }) => hp <= 0)
    .map(({ id }) =>
      offer(
        frame,
        {
          name: `revive ${id}`,
          label: ['Revive ', unitSpan(frame.view, id)],
          detail: `${revives} left`,
          about: `Brings this wizard back. You have ${count(revives, 'revive')}.`,
          action: { type: 'revive', wizard: id },
        },
        'no revive left',
      ),
    );
}

/** What the party carries, and on the map its revives too. */
export function itemMenu(frame: ShownFrame): Entry[] {
  const { view } = frame;
  if (!('items' in view)) return [];
  const items = Object.entries(view.items)
    .filter(([, held]) => held > 0)
    .map(([item, held]) => itemEntry(frame, view, item, held));
  return view.scene === 'map' ? [...items, ...reviveEntries(frame, view)] : items;
}

export function itemsEntry(frame: ShownFrame, command: Entry['command']): Entry {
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
