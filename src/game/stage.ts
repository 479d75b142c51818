import type { View } from './views';

/** How far a game has come: a Duel's round, a Campaign's battle or a Descent's floor. */
export function stageOf(view: View): number {
  if (view.mode === 'duel') return view.round;
  if (view.mode === 'campaign') return view.battle;
  return 'depth' in view ? view.depth : 0;
}
