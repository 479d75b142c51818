import type { Shown, ShownFrame } from '../../../../game/shown';
import type { TaleView } from '../../../../game/views';
import { narrate } from '../../../text/narration';
import { outcomeLines } from '../../../text/tales';
import { joined, Popup, wrap } from '../../../widgets';
import type { Host } from '../../host';

const WIDTH = 60;

/** Tells what came of an answer, and waits to be read. */
export function showOutcome(
  { ui, frame }: Host,
  view: Shown<TaleView>,
  next: ShownFrame,
  done: () => void,
): void {
  const told = outcomeLines(view, next);
  if (told.length === 0) return done();
  const events = next.events.filter(({ type }) => type !== 'answered');
  const results = narrate({ ...next, events }, frame).map(({ text }) => text);
  const lines = wrap(joined([...told, joined(results, '\n')], '\n\n'), WIDTH);
  const close = (): void => {
    popup.destroy();
    done();
  };
  const popup: Popup = new Popup(ui, {
    label: view.ruleset.tale(view.tale).name,
    size: () => [WIDTH, lines.length],
    needsAnswer: true,
    paint: (canvas) => canvas.lines(lines),
    commands: { select: close, back: close },
    hints: { select: 'continue' },
    onClick: close,
  });
  ui.guardInput(true);
}
