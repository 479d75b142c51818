import { raise } from 'xstate';
import { advanceStage, isLastStage } from '../systems/campaign/stages';
import { childBattle, modeSetup, resultOf } from './mode';

export const campaignMachine = modeSetup
  .extend({
    guards: {
      bossSlain: ({ context, event }) => resultOf(event) === 'won' && isLastStage(context.world),
    },
    actions: { advanceStage: ({ context }) => advanceStage(context.world) },
  })
  .createMachine({
    id: 'campaign',
    description: 'Runs a Campaign: one battle after another, up to the boss.',
    context: ({ input }) => input,
    initial: 'opening',
    states: {
      opening: {
        description: 'Asks the world where the game stands.',
        on: {
          START: [
            { guard: 'wasWon', target: 'won' },
            { guard: 'isOver', target: 'lost' },
            { target: 'fighting' },
          ],
        },
      },
      fighting: {
        description: 'The battle machine runs one of the eleven battles.',
        entry: 'beginBattle',
        invoke: {
          ...childBattle,
          onDone: [
            { guard: 'bossSlain', target: 'won', actions: 'win' },
            { guard: 'battleWon', target: 'marching' },
            {
              guard: 'battleForfeited',
              target: 'lost',
              actions: { type: 'giveUp', params: { cause: 'forfeit' } },
            },
            { target: 'lost', actions: 'beSlain' },
          ],
        },
      },
      marching: {
        description: 'The bench recovers, a wizard may join, and the next monsters appear.',
        entry: ['advanceStage', raise({ type: 'READY' })],
        on: { READY: 'fighting' },
      },
      won: { description: 'The boss is dead.', type: 'final' },
      lost: { description: 'The run is over.', type: 'final' },
    },
  });
