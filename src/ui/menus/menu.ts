import { isMidTurn, type Shown, type ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { MapView } from '../../game/views';
import { stairsWords, whereIs } from '../text/things';
import { battleOffers, FORFEIT, type Selection } from './battle-menu';
import { draftOffers } from './draft-menu';
import { duelOffers } from './duel-menu';
import { entriesOf, type Entry, type Offer } from './entry';
import { satchelOffer } from './item-menu';
import { musterOffers } from './muster-menu';
import {
  campOffers,
  challengeOffers,
  heroOffers,
  relicOffers,
  shopOffers,
  stairsOffers,
  taleOffers,
} from './site-menus';

const ABANDON: Offer = {
  name: 'abandon',
  label: 'Abandon the run',
  about: FORFEIT.about,
  confirm: 'Abandon the Descent? This run ends as a loss.',
  action: { type: 'abandon' },
};

function mapOffers(view: Shown<MapView>): Offer[] {
  const { position, stairs, captive } = view;
  const { noun, about } = stairsWords(view);
  const where = stairs ? whereIs(position, stairs) : undefined;
  const deserts = captive && where === 'here';
  return [
    {
      label: 'Explore',
      command: 'explore',
      about: 'Walk to whatever is still unseen, picking things up on the way.',
      action: { type: 'explore' },
      refusal: view.alarm ? null : 'nothing left to explore',
    },
    {
      label: 'Descend',
      command: 'descend',
      detail: where && `${noun} ${where}`,
      about,
      confirm: deserts ? `Go down, and leave the ${captive} wizard here for good?` : undefined,
      action: { type: 'descend' },
      refusal: stairs ? `no way to the ${noun}` : `no ${noun} found`,
    },
    { ...satchelOffer(view), command: 'items', about: 'Use something that you carry.' },
    {
      label: 'Wait',
      command: 'wait',
      about: 'Let a turn pass. It heals nothing.',
      action: { type: 'wait' },
    },
  ];
}

function offersIn(frame: ShownFrame, selection: Selection): Offer[] {
  const { view } = frame;
  switch (view.scene) {
    case 'battle':
      return battleOffers(frame, view, selection);
    case 'duel':
      return duelOffers(view, frame.seat === 'b' ? 'b' : 'a');
    case 'map':
      return mapOffers(view);
    case 'muster':
      return musterOffers(view);
    case 'draft':
      return draftOffers(view);
    case 'hero-choice':
      return heroOffers(view);
    case 'relic-choice':
      return relicOffers(view);
    case 'shop':
      return shopOffers(view);
    case 'camp':
      return campOffers(view);
    case 'challenge':
      return challengeOffers(view);
    case 'stairs':
      return stairsOffers(view);
    case 'tale':
      return taleOffers(view);
  }
}

/** Everything that can be chosen in a frame, and beside it what cannot, with the reason. */
export function menuOf(frame: ShownFrame, selection: Selection = {}): Entry[] {
  return isMidTurn(frame) ? [] : entriesOf(frame, offersIn(frame, selection));
}

/** Forfeit or abandon, where the mode has one. */
export function quitEntry(frame: Frame): Entry | undefined {
  return entriesOf(frame, { duel: [], campaign: [FORFEIT], descent: [ABANDON] }[frame.mode])[0];
}
