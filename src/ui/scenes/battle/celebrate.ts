import type { ShownFrame } from '../../../game/shown';
import type { Scene, Ui } from '../../widgets';
import { CONTINUE_HINTS } from './interlude';
import { drawMoment, momentOf, welcomeOf } from './moment';

/** Shows a wizard who joins, or a level gained, away from a battle. Returns whether there was one. */
export function celebrate(ui: Ui, frame: ShownFrame): boolean {
  if (frame.ending || frame.events.some(({ type }) => type === 'battle-ended')) return false;
  const moment = welcomeOf(frame) ?? momentOf(frame, null);
  if (!moment) return false;
  const scene: Scene = {
    popup: true,
    draw(canvas, area) {
      drawMoment(canvas, [], area, moment);
      canvas.onClick(area, () => ui.close(scene));
    },
    key() {
      ui.close(scene);
      return true;
    },
    hints: () => CONTINUE_HINTS,
    closed: () => ui.guardInput(),
  };
  ui.push(scene);
  ui.guardInput();
  return true;
}
