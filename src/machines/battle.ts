import { assertEvent, raise, setup } from 'xstate';
import type { BattleResult } from '../core/events';
import { changeField } from '../systems/battle/field';
import { announceResult } from '../systems/battle/lifecycle';
import { hasAttackerLeft, moveNextMonster, queueMonsters } from '../systems/battle/monster-turns';
import { beginRound, endRound } from '../systems/battle/rounds';
import { battleResult, hasFallToAnswer, needsDeployment, nextTurn } from '../systems/battle/state';
import { takeTurn, flee } from '../systems/battle/turns';
import { revealMoves, sealMove } from '../systems/duel/rounds';
import type { PlayerEvent, WorldContext } from './events';

/** The machine raises these itself, as each brief phase finishes its work. */
type PhaseEvent = {
  type: 'BEGIN' | 'READY' | 'SEALED' | 'REVEALED' | 'RESOLVED' | 'MOVED' | 'ENDED' | 'JUDGED';
};

const whenDecided = { guard: 'isDecided', target: '#battle.judging' } as const;
const whenFallen = { guard: 'hasFall', target: '#battle.fall' } as const;
const toDuellist = { guard: 'isDuellistsTurn', target: '#battle.round.duellistChoosing' } as const;
const toField = { guard: 'isFieldOpen', target: '#battle.round.fieldChoosing' } as const;
const toHero = { guard: 'isHerosTurn', target: '#battle.round.heroChoosing' } as const;
const toWizard = { guard: 'isWizardsTurn', target: '#battle.round.wizardChoosing' } as const;
const toMonsters = { target: '#battle.round.monsterMoving', actions: 'queueMonsters' } as const;
const partyTurn = {
  ACT: 'resolving',
  USE: 'resolving',
  FLEE: { target: 'monsterMoving', actions: ['flee', 'queueMonsters'] },
} as const;

const ending = (result: BattleResult) =>
  ({ type: 'final', entry: { type: 'announce', params: { result } }, output: result }) as const;

/**
 * The flow of every battle in every mode. It decides when things happen, and the systems that its
 * actions call decide what. Its guards only ask the world, so it finds its own place in a restored one.
 */
export const battleMachine = setup({
  types: {
    context: {} as WorldContext,
    input: {} as WorldContext,
    events: {} as PlayerEvent | PhaseEvent,
    output: {} as BattleResult,
  },
  guards: {
    needsDeployment: ({ context }) => needsDeployment(context.world),
    isDuellistsTurn: ({ context }) => ['a', 'b'].includes(nextTurn(context.world) ?? ''),
    isFieldOpen: ({ context }) => nextTurn(context.world) === 'deploy',
    isHerosTurn: ({ context }) => nextTurn(context.world) === 'hero',
    isWizardsTurn: ({ context }) => nextTurn(context.world) === 'wizard',
    hasAttackerLeft: ({ context }) => hasAttackerLeft(context.world),
    hasFall: ({ context }) => hasFallToAnswer(context.world),
    isDecided: ({ context }) => battleResult(context.world) !== null,
    isWon: ({ context }) => battleResult(context.world) === 'won',
    isDrawn: ({ context }) => battleResult(context.world) === 'drawn',
    gotAway: ({ context }) => battleResult(context.world) === 'fled',
  },
  actions: {
    beginRound: ({ context }) => beginRound(context.world),
    sealMove: ({ context, event }) => {
      assertEvent(event, 'SEAL');
      sealMove(context.world, event.action.type);
    },
    revealMoves: ({ context }) => revealMoves(context.world),
    takeTurn: ({ context, event }) => {
      assertEvent(event, ['ACT', 'USE', 'DEPLOY']);
      takeTurn(context.world, event.action);
    },
    flee: ({ context }) => flee(context.world),
    queueMonsters: ({ context }) => queueMonsters(context.world),
    moveNextMonster: ({ context }) => moveNextMonster(context.world),
    endRound: ({ context }) => endRound(context.world),
    changeField: ({ context, event }) => {
      assertEvent(event, ['DEPLOY', 'REVIVE', 'DECLINE']);
      changeField(context.world, event.action);
    },
    announce: ({ context }, { result }: { result: BattleResult }) =>
      announceResult(context.world, result),
  },
}).createMachine({
  id: 'battle',
  description: 'Runs one battle. A mode starts it as a child, and it stops when the battle ends.',
  context: ({ input }) => input,
  output: ({ event }) => event.output as BattleResult,
  initial: 'opening',
  states: {
    // xstate holds back actions until an actor has started, so nothing may happen before BEGIN.
    opening: {
      description: 'Asks the world where the battle stands.',
      on: {
        BEGIN: [
          { guard: 'needsDeployment', target: 'deploying' },
          toDuellist,
          toField,
          toHero,
          toWizard,
          whenFallen,
          { target: 'round' },
        ],
      },
    },
    deploying: {
      description: 'Waits for the player to put a wizard on the field.',
      on: { DEPLOY: { target: 'round', actions: 'changeField' } },
    },
    round: {
      description: 'One round: everyone chooses, then everyone moves.',
      initial: 'starting',
      states: {
        starting: {
          description: 'A round begins. Monsters show their intents, and bots seal their moves.',
          entry: ['beginRound', raise({ type: 'READY' })],
          on: { READY: [whenDecided, toDuellist, toField, toHero, { target: 'wizardChoosing' }] },
        },
        duellistChoosing: {
          description: 'Waits for a duellist to choose in secret.',
          on: { SEAL: 'sealing' },
        },
        sealing: {
          description: 'Puts the move away, unseen, until both have chosen.',
          entry: ['sealMove', raise({ type: 'SEALED' })],
          on: { SEALED: [toDuellist, { target: 'revealing' }] },
        },
        revealing: {
          description: 'Both sealed moves are rolled, and land at once.',
          entry: ['revealMoves', raise({ type: 'REVEALED' })],
          on: { REVEALED: [whenDecided, { target: 'starting' }] },
        },
        fieldChoosing: {
          description: 'Waits for the player to answer the intents with a wizard.',
          on: { DEPLOY: 'resolving' },
        },
        heroChoosing: {
          description: 'Waits for the hero to attack, defend, or use a technique or an item.',
          on: partyTurn,
        },
        wizardChoosing: {
          description: 'Waits for a wizard to cast, swap, check or skip.',
          on: { ...partyTurn, FORFEIT: '#battle.forfeited' },
        },
        resolving: {
          description: 'The chosen action is rolled and takes effect.',
          entry: ['takeTurn', raise({ type: 'RESOLVED' })],
          on: { RESOLVED: [whenDecided, toHero, toWizard, toMonsters] },
        },
        monsterMoving: {
          description: 'One monster makes its move. It is entered again for each.',
          entry: ['moveNextMonster', raise({ type: 'MOVED' })],
          on: {
            MOVED: [
              whenDecided,
              { guard: 'hasAttackerLeft', target: 'monsterMoving', reenter: true },
              { target: 'ending' },
            ],
          },
        },
        ending: {
          description: 'Poison and marks bite, and statuses fade.',
          entry: ['endRound', raise({ type: 'ENDED' })],
          on: { ENDED: [whenDecided, whenFallen, { target: 'starting' }] },
        },
      },
    },
    fall: {
      description: 'A wizard has fallen. Waits for a revive, a replacement or a refusal.',
      on: {
        REVIVE: { target: 'recovering', actions: 'changeField' },
        DEPLOY: { target: 'round', actions: 'changeField' },
        DECLINE: { target: 'round', actions: 'changeField' },
      },
    },
    recovering: {
      description: 'A wizard is back on their feet. Another may be down as well.',
      entry: raise({ type: 'READY' }),
      on: { READY: [whenFallen, { target: 'round' }] },
    },
    judging: {
      description: 'The battle is over. The world says how.',
      entry: raise({ type: 'JUDGED' }),
      on: {
        JUDGED: [
          { guard: 'isWon', target: 'victory' },
          { guard: 'isDrawn', target: 'draw' },
          { guard: 'gotAway', target: 'fled' },
          { target: 'defeat' },
        ],
      },
    },
    victory: { description: 'The party, or the first duellist, has won.', ...ending('won') },
    defeat: { description: 'The party, or the first duellist, has lost.', ...ending('lost') },
    draw: { description: 'The duellists have equal health.', ...ending('drawn') },
    fled: { description: 'The party got away.', ...ending('fled') },
    forfeited: { description: 'The player gave up.', ...ending('forfeited') },
  },
});
