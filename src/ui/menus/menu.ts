import { type Shown, type ShownFrame, isMidTurn } from '../../game/shown';
import type { MapView } from '../../game/views';
import { type Selection, battleMenu } from './battle-menu';
import { duelMenu } from './duel-menu';
import { type Entry, offer } from './entry';
import { itemsEntry } from './item-menu';
import { campMenu, challengeMenu, heroMenu, relicMenu, shopMenu } from './site-menus';
import { stairsWords } from '../text/stairs';
import { whereIs } from '../text/things';

export { type Selection, quitEntry } from './battle-menu';

function mapMenu(frame: ShownFrame, view: Shown<MapView>): Entry[] {
  const { position, stairs, captive } = view;
  const { noun, about } = stairsWords(view);
  const where = stairs ? whereIs(position, stairs) : undefined;
  const confirm =
    captive && where === 'here'
      ? `Go down, and leave the ${captive} wizard here for good?`
      : undefined;
  return [
    offer(
      frame,
      {
        name: 'explore',
        label: 'Explore',
        command: 'explore',
        about: 'Walk to whatever is still unseen, picking things up on the way.',
        action: { type: 'explore' },
      },
      'nothing left to explore',
    ),
    offer(
      frame,
      {
        name: 'descend',
        label: 'Descend',
        command: 'descend',
        detail: where && `${noun} ${where}`,
        about,
        confirm,
        action: { type: 'descend' },
      },
      stairs ? `no way to the ${noun}` : `no ${noun} found`,
    ),
    itemsEntry(frame, 'items'),
    offer(frame, {
      name: 'wait',
      label: 'Wait',
      command: 'wait',
      about: 'Let a turn pass. It heals nothing.',
      action: { type: 'wait' },
    }),
  ];
}

function sceneMenu(frame: ShownFrame, selection: Selection): Entry[] {
  const { view } = frame;
  switch (view.scene) {
    case 'battle':
      return battleMenu(frame, view, selection);
    case 'duel':
      return duelMenu(frame, view);
    case 'map':
      return mapMenu(frame, view);
    case 'hero-choice':
      return heroMenu(frame, view);
    case 'relic-choice':
      return relicMenu(frame, view);
    case 'shop':
      return shopMenu(frame, view);
    case 'camp':
      return campMenu(frame, view);
    case 'challenge':
      return challengeMenu(frame, view);
  }
}

/** Everything that can be chosen in a frame, and beside it what cannot, with the reason. */
export function menuOf(frame: ShownFrame, selection: Selection = {}): Entry[] {
  return isMidTurn(frame) ? [] : sceneMenu(frame, selection);
}
