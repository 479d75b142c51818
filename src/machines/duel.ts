import { judgeDuel } from '../systems/duel/setup';
import { childBattle, modeSetup, resultOf } from './mode';

export const duelMachine = modeSetup
  .extend({
    actions: { judgeDuel: ({ context, event }) => judgeDuel(context.world, resultOf(event)) },
  })
  .createMachine({
    id: 'duel',
    description: 'Runs a Duel, which is one battle.',
    context: ({ input }) => input,
    initial: 'opening',
    states: {
      opening: {
        description: 'Asks the world where the game stands.',
        on: { START: [{ guard: 'isOver', target: 'over' }, { target: 'fighting' }] },
      },
      fighting: {
        description: 'The battle machine runs the rounds.',
        entry: 'beginBattle',
        invoke: { ...childBattle, onDone: { target: 'over', actions: 'judgeDuel' } },
      },
      over: { description: 'The hero with more health has won.', type: 'final' },
    },
  });
