import type { ShownFrame } from '../../../game/shown';
import { isHarmless, Popup, type Ui } from '../../widgets';
import { momentOf, momentSize, paintMoment, welcomeOf } from './moment';

/** Shows a wizard who joins, or a level gained, away from a battle. Returns whether there was one. */
export function celebrate(ui: Ui, frame: ShownFrame): boolean {
  if (frame.ending || frame.events.some(({ type }) => type === 'battle-ended')) return false;
  const moment = welcomeOf(frame) ?? momentOf(frame, null);
  if (!moment) return false;
  const popup: Popup = new Popup(ui, {
    size: () => momentSize(moment, ui.screen.width),
    paint: (canvas) => paintMoment(canvas, moment),
    hints: { select: 'continue' },
    onClick: () => popup.destroy(),
    onKey({ command }) {
      if (isHarmless(command)) return false;
      popup.destroy();
      return true;
    },
  });
  popup.on('destroy', () => ui.guardInput());
  ui.guardInput();
  return true;
}
