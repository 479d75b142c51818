import { sendTo, setup } from 'xstate';
import type { BattleResult } from '../core/events';
import { slainEnding } from '../systems/battle/lifecycle';
import { endingOf, endRun } from '../systems/run';
import { battleMachine } from './battle';
import type { PlayerEvent, WorldContext } from './events';

export type ModeEvent = PlayerEvent | { type: 'START' | 'READY' | 'STOPPED' };

/** What the three modes' machines have in common: the world, the battle, and the ways to end. */
export const modeSetup = setup({
  types: { context: {} as WorldContext, input: {} as WorldContext, events: {} as ModeEvent },
  actors: { battle: battleMachine },
  guards: {
    isOver: ({ context }) => endingOf(context.world) !== null,
    wasWon: ({ context }) => endingOf(context.world)?.outcome === 'won',
    battleWon: ({ event }) => resultOf(event) === 'won',
    battleFled: ({ event }) => resultOf(event) === 'fled',
    battleForfeited: ({ event }) => resultOf(event) === 'forfeited',
  },
  actions: {
    beginBattle: sendTo('battle', { type: 'BEGIN' }),
    win: ({ context }) => endRun(context.world, { outcome: 'won', cause: 'victory', by: null }),
    beSlain: ({ context }) => endRun(context.world, slainEnding(context.world)),
    giveUp: ({ context }, { cause }: { cause: 'forfeit' | 'abandoned' }) =>
      endRun(context.world, { outcome: 'lost', cause, by: null }),
  },
});

/** A state that spreads this into its `invoke` runs the battle machine as its child. */
export const childBattle = {
  id: 'battle',
  src: 'battle',
  input: ({ context }: { context: WorldContext }): WorldContext => context,
} as const;

/** The result in the event that xstate sends when the child battle is done. */
export function resultOf(event: object): BattleResult {
  return (event as { output: BattleResult }).output;
}
