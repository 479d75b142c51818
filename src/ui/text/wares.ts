import type { Shown } from '../../game/shown';
import type { PartyView } from '../../game/views';
import { itemAbout } from './rules';

/* An item that is on offer, which nothing but colour would otherwise tell from a relic. */

export const USES = {
  battle: 'in battle',
  map: 'on the map',
  anywhere: 'in battle or on the map',
} as const;

type Party = Shown<PartyView>;

/** The name of the relic that would keep the party from using an item in battle. */
function barredBy({ ruleset, relics }: Party, id: string): string | undefined {
  if (ruleset.item(id).usable === 'map') return undefined;
  return relics.map(ruleset.relic).find(({ prevents }) => prevents?.includes('items'))?.name;
}

/** Whether this party could never use it. */
export const isUseless = (view: Party, id: string): boolean =>
  view.ruleset.item(id).usable === 'battle' && barredBy(view, id) !== undefined;

/** What it is and where this party can use it, and then its rule. */
export function itemOnOffer(view: Party, id: string): string {
  const { ruleset, depth } = view;
  const relic = barredBy(view, id);
  const use = isUseless(view, id)
    ? `Item that you cannot use, with the ${relic}.`
    : `Item, used once ${USES[relic ? 'map' : ruleset.item(id).usable]}.`;
  return `${use} ${itemAbout(ruleset, id, depth)}`;
}
