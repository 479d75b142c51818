import type { ShownFrame } from '../../game/shown';
import { menuOf } from '../menus/menu';
import { battleOptions } from './battle-options';
import { mapOptions } from './map-options';
import { type Move, optionOf } from './moves';
import type { Option } from './options';

/** The shared menu, with what a full screen does by arrows and pointing added as choices. */
export function gameOptions(frame: ShownFrame, target: string | undefined): Option<Move>[] {
  const { view } = frame;
  if (view.scene === 'battle' && target) return battleOptions(frame, view, target);
  return view.scene === 'map' ? mapOptions(frame, view) : menuOf(frame).map(optionOf);
}
