import { sceneFrom } from '../../game/odds';
import type { DescentBattleView } from '../../game/views';
import type { Scene } from '../../systems/formulas';
import type { Ability } from '../bot';

/** One choice in a battle: what holds whichever action the expert takes. */
export interface Decision {
  view: DescentBattleView;
  scene: Scene;
  without: Ability | null;
  /** Whether the run ends with this battle, so that only survival counts. */
  last: boolean;
}

export function decisionAt(view: DescentBattleView, without: Ability | null): Decision {
  return { view, scene: sceneFrom(view), without, last: view.rules === 'last-stand' };
}
