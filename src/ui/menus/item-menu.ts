import type { Action } from '../../core/actions';
import type { Shown, ShownFrame } from '../../game/shown';
import type { BattleView, DescentView, PartyView } from '../../game/views';
import { isAlly, living, partyOf, shortName, unitName, unitSpan } from '../text/names';
import { outcomeOf } from '../text/outcome';
import { count } from '../text/phrases';
import { itemAbout } from '../text/rules';
import { joined, span, type Text } from '../widgets/text';
import { entriesOf, type Entry, type Offer } from './entry';
import { obstacle } from './obstacle';

type Party = Shown<Extract<DescentView, PartyView>>;

/** The question to ask before an item is spent for nothing. */
function warning({ odds, ruleset }: Party, action: Action): string | undefined {
  if (action.type !== 'use' || !odds.wastes(action)) return undefined;
  return `The ${ruleset.item(action.item).name} would do nothing now. Use it anyway?`;
}

const allyChoices = (view: Party, item: string): Offer[] =>
  partyOf(view).map(({ id, hp, maxHp }) => ({
    label: unitSpan(view, id),
    detail: `${hp}/${maxHp}`,
    action: { type: 'use', item, target: id },
    refusal: hp <= 0 ? 'has fallen' : hp >= maxHp ? 'is unhurt' : 'out of reach',
    ifLegal: (action) => ({ confirm: warning(view, action) }),
  }));

const monsterChoices = (view: Party, item: string): Offer[] =>
  living(view.scene === 'battle' ? view.monsters : []).map(({ id, hp, maxHp }) => ({
    label: unitSpan(view, id),
    action: { type: 'use', item, target: id },
    ifLegal: (action) => ({
      detail: joined(outcomeOf(view, action), ', ') || `${hp}/${maxHp} HP`,
      confirm: warning(view, action),
    }),
  }));

/** An item's row tells what it would do to its first target, and names that one among several. */
function effectOf(view: Party, action: Action): Text {
  const [first, ...rest] = outcomeOf(view, action);
  const target = ('target' in action && action.target) || 'hero';
  const named = !isAlly(target) && view.scene === 'battle' && living(view.monsters).length > 1;
  const whom = named ? `at ${shortName(unitName(view, target))}` : '';
  return first ? joined([first, whom, ...rest], ', ') : '';
}

function itemOffer(view: Party, item: string, held: number): Offer {
  const { name, usable, target } = view.ruleset.item(item);
  const label = [span(name, 'item'), held > 1 ? ` (${held})` : ''];
  const offer = { name, label, about: itemAbout(view.ruleset, item, view.depth) };
  if (usable !== 'anywhere' && usable !== view.scene)
    return { ...offer, refusal: usable === 'map' ? 'only on the map' : 'only in battle' };
  const use = target
    ? { choices: (target === 'ally' ? allyChoices : monsterChoices)(view, item) }
    : { action: { type: 'use', item } as const };
  const ifLegal: Offer['ifLegal'] = (action) => ({
    detail: effectOf(view, action),
    confirm: target ? undefined : warning(view, action),
  });
  return {
    ...offer,
    ...use,
    ifLegal,
    refusal: target === 'ally' ? 'nobody needs it' : 'no use here',
  };
}

/** Bringing back each wizard who has fallen. */
export const reviveOffers = (view: Shown<BattleView> | Party): Offer[] =>
  view.wizards
    .filter(({ hp }) => hp <= 0)
    .map(({ id }) => ({
      name: `revive ${id}`,
      label: ['Revive ', unitSpan(view, id)],
      detail: view.mode === 'descent' ? `${view.revives} left` : 'once a battle',
      about:
        view.scene === 'battle'
          ? 'Back on the field at full HP. It takes no turn.'
          : `Brings this wizard back. You have ${count(view.revives, 'revive')}.`,
      action: { type: 'revive', wizard: id },
      refusal: view.scene === 'battle' ? null : 'no revive left',
    }));

/** What the party carries, and on the map its revives too. */
export function satchelOffer(view: Party): Offer {
  const items = Object.entries(view.items).map(([item, held]) => itemOffer(view, item, held));
  const choices = view.scene === 'map' ? [...items, ...reviveOffers(view)] : items;
  const barred = view.scene === 'battle' && obstacle(view, [view.hero], 'items');
  const refusal = choices.length === 0 ? 'you have none' : barred || 'none of use now';
  return { label: 'Items', choices, refusal };
}

export const itemMenu = (frame: ShownFrame): Entry[] =>
  'items' in frame.view ? entriesOf(frame, satchelOffer(frame.view).choices ?? []) : [];
