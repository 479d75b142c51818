import { warningAt } from '../explain/turn';
import type { Standing } from '../messages';
import type { Watcher } from './watcher';

const STANDINGS: Record<Standing, { status: string; notice?: string }> = {
  playing: { status: 'Live' },
  replaying: { status: 'Replay' },
  over: { status: 'Ended', notice: 'This run has ended. The next one will appear here.' },
  left: { status: 'Left', notice: 'This run has been put aside. Continue it, or start another.' },
};

export function statusOf({ connection, view }: Watcher): string {
  if (connection !== 'open') return connection === 'lost' ? 'Disconnected' : 'Connecting';
  if (!view) return 'Waiting';
  return view.paused ? 'Paused' : STANDINGS[view.run.standing].status;
}

/** Each thing that the reader should know about what is shown, and what to do about it. */
export function noticesOf({ connection, view, latest }: Watcher): string[] {
  const lost = `The game has closed, or cannot be reached. Start it again with --inspect ${location.port || 80}, and this page will follow it.`;
  const met = view?.paused && view.breakpoints.metBy(view.cursor.instant);
  const standing =
    view === latest
      ? view && STANDINGS[view.run.standing].notice
      : 'The game has moved on to another run, or jumped in its replay. This one stays while you are paused.';
  return [
    connection === 'lost' ? lost : standing,
    view && warningAt(view.cursor),
    met && `Stopped at the breakpoint "${met}".`,
  ].flatMap((notice) => notice || []);
}
