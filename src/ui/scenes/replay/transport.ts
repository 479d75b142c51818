import { type Canvas, Pane, type Text, fit, span, truncate, widthOf } from '../../widgets';
import { runResult } from '../../text/history';
import type { Player } from './player';

const STATE_WIDTH = 15;

function stateOf({ playing, atEnd, speed }: Player): Text {
  const pace = span(` ×${speed}`, 'dim');
  if (playing) return [span('▶ playing', 'good'), pace];
  return atEnd ? span('■ the end', 'accent') : [span('║ paused', 'warn'), pace];
}

/** The whole run as a line, with a mark at each floor, or at each battle where there are no floors. */
function paintTrack(canvas: Canvas, player: Player): void {
  const { chapters, lastStep } = player.replay;
  const reach = Math.max(1, canvas.width - 1);
  const columnOf = (step: number): number => Math.round((step / Math.max(1, lastStep)) * reach);
  const marks = new Set(
    chapters.filter(({ kind }) => kind === chapters[0]?.kind).map(({ step }) => columnOf(step)),
  );
  const head = columnOf(player.step);
  for (let column = 0; column < canvas.width; column++) {
    const glyph = column === head ? '●' : marks.has(column) ? '┼' : '─';
    canvas.cell(column, 0, glyph, column === head ? 'heading' : column < head ? 'accent' : 'track');
  }
}

function counterOf(
  { replay: { ruleset, entry, lastStep }, step, atEnd }: Player,
  room: number,
): Text {
  const counter = ['step ', fit(`${step}`, `${lastStep}`.length, 'right'), ` of ${lastStep}`];
  const result = span(`${runResult(ruleset, entry)}, score ${entry.score}`, 'heading');
  return atEnd ? [truncate(result, room), '  ', counter] : counter;
}

/** The line under a replay: whether it plays, how far it has got, and at the end how the run went. */
export function addTransport(scene: Pane, player: Player): void {
  const counter = (): Text => counterOf(player, scene.width >> 1);
  const parent = new Pane({
    parent: scene,
    left: 1,
    right: 1,
    bottom: 0,
    height: 1,
    arrange: () => (track.position.right = widthOf(counter()) + 2),
    paint: (canvas) => canvas.line(0, counter(), { align: 'right', style: 'dim' }),
  });
  new Pane({
    parent,
    width: STATE_WIDTH,
    paint: (canvas) => canvas.line(0, stateOf(player)),
    onClick: () => player.toggle(),
  });
  const track: Pane = new Pane({
    parent,
    left: STATE_WIDTH,
    paint: (canvas) => paintTrack(canvas, player),
    onClick: (x) =>
      player.seek(Math.round((x / Math.max(1, track.width - 1)) * player.replay.lastStep)),
  });
}
