import { assertEvent, raise } from 'xstate';
import { inBattle } from '../systems/battle/state';
import { breakOff, claimSpoils } from '../systems/descent/aftermath';
import { draft, hasDraft } from '../systems/descent/drafts';
import { isLastStand } from '../systems/descent/encounters';
import { enterFloor } from '../systems/descent/floors';
import { enlist, musterChoices, pickHero } from '../systems/descent/muster';
import { hasHero } from '../systems/descent/party';
import { acceptChallenge, settleWager } from '../systems/descent/rival';
import { buy, camp, leaveSite, relicOffer, takeRelic, visitedKind } from '../systems/descent/sites';
import { answer } from '../systems/descent/tales';
import { tendParty } from '../systems/descent/tending';
import { isDescending, walkParty } from '../systems/descent/walking';
import { isAtFork, takeStairs } from '../systems/descent/ways';
import { childBattle, modeSetup, resultOf } from './mode';

const leave = { target: '#descent.floor.exploring', actions: 'leaveSite' } as const;

export const descentMachine = modeSetup
  .extend({
    guards: {
      needsParty: ({ context }) => musterChoices(context.world).length > 0,
      hasDraft: ({ context }) => hasDraft(context.world),
      needsHero: ({ context }) => !hasHero(context.world),
      isDuelling: ({ context }) =>
        inBattle(context.world) && visitedKind(context.world) === 'rival',
      metPack: ({ context }) => inBattle(context.world),
      tookStairs: ({ context }) => isDescending(context.world),
      hasOffer: ({ context }) => relicOffer(context.world) !== undefined,
      atMerchant: ({ context }) => visitedKind(context.world) === 'merchant',
      atCampfire: ({ context }) => visitedKind(context.world) === 'campfire',
      atRival: ({ context }) => visitedKind(context.world) === 'rival',
      atTale: ({ context }) => visitedKind(context.world) === 'tale',
      atFork: ({ context }) => isAtFork(context.world),
      finalBossSlain: ({ context, event }) =>
        resultOf(event) === 'won' && isLastStand(context.world),
    },
    actions: {
      enlist: ({ context, event }) => {
        assertEvent(event, 'ENLIST');
        enlist(context.world, event.action);
      },
      draft: ({ context, event }) => {
        assertEvent(event, 'DRAFT');
        draft(context.world, event.action);
      },
      pickHero: ({ context, event }) => {
        assertEvent(event, 'PICK_HERO');
        pickHero(context.world, event.action.hero);
      },
      enterFloor: ({ context }) => enterFloor(context.world),
      takeStairs: ({ context, event }) => {
        assertEvent(event, 'TAKE_STAIRS');
        takeStairs(context.world, event.action.way);
      },
      answer: ({ context, event }) => {
        assertEvent(event, 'ANSWER');
        answer(context.world, event.action.option);
      },
      walk: ({ context, event }) => {
        assertEvent(event, 'WALK');
        walkParty(context.world, event.action);
      },
      tendParty: ({ context, event }) => {
        assertEvent(event, ['USE', 'REVIVE']);
        tendParty(context.world, event.action);
      },
      claimSpoils: ({ context }) => claimSpoils(context.world),
      breakOff: ({ context }) => breakOff(context.world),
      takeRelic: ({ context, event }) => {
        assertEvent(event, 'TAKE_RELIC');
        takeRelic(context.world, event.action.relic);
      },
      buy: ({ context, event }) => {
        assertEvent(event, 'BUY');
        buy(context.world, event.action.ware);
      },
      camp: ({ context, event }) => {
        assertEvent(event, 'CAMP');
        camp(context.world, event.action);
      },
      leaveSite: ({ context }) => leaveSite(context.world),
      acceptChallenge: ({ context }) => acceptChallenge(context.world),
      settleWager: ({ context, event }) => settleWager(context.world, resultOf(event)),
    },
  })
  .createMachine({
    id: 'descent',
    description: 'Runs a Descent: the choice of a party, and then floor after floor.',
    context: ({ input }) => input,
    initial: 'opening',
    on: {
      ABANDON: { target: '.lost', actions: { type: 'giveUp', params: { cause: 'abandoned' } } },
    },
    states: {
      opening: {
        description: 'Asks the world where the game stands.',
        on: {
          START: [
            { guard: 'wasWon', target: 'won' },
            { guard: 'isOver', target: 'lost' },
            { guard: 'needsParty', target: 'mustering' },
            { guard: 'needsHero', target: 'choosingHero' },
            { guard: 'isDuelling', target: 'floor.duelling' },
            { target: 'floor' },
          ],
        },
      },
      mustering: {
        description: 'Waits for the player to choose a class, or a wizard to start with.',
        on: { ENLIST: 'enlisting' },
      },
      enlisting: {
        description: 'The choice is noted. There may be another to make.',
        entry: ['enlist', raise({ type: 'READY' })],
        on: { READY: [{ guard: 'needsParty', target: 'mustering' }, { target: 'choosingHero' }] },
      },
      choosingHero: {
        description: 'Waits for the player to pick one of three rolled heroes.',
        on: { PICK_HERO: { target: 'descending', actions: 'pickHero' } },
      },
      descending: {
        description: 'The next floor is made from the seed, the depth and the route.',
        entry: ['enterFloor', raise({ type: 'READY' })],
        on: {
          READY: [{ guard: 'atTale', target: 'floor.pondering' }, { target: 'floor.exploring' }],
        },
      },
      floor: {
        description: 'All that happens on one floor.',
        initial: 'stopping',
        states: {
          exploring: {
            description: 'Waits for a step, a longer walk or an item.',
            on: {
              WALK: { target: 'stopping', actions: 'walk' },
              USE: { target: 'exploring', actions: 'tendParty' },
              REVIVE: { target: 'exploring', actions: 'tendParty' },
            },
          },
          stopping: {
            description: 'The party has stopped. The world says what it has come to.',
            entry: raise({ type: 'STOPPED' }),
            on: {
              STOPPED: [
                { guard: 'metPack', target: 'fighting' },
                { guard: 'atFork', target: 'choosingStairs' },
                { guard: 'tookStairs', target: '#descent.descending' },
                { guard: 'hasDraft', target: 'drafting' },
                { guard: 'hasOffer', target: 'choosingRelic' },
                { guard: 'atMerchant', target: 'shopping' },
                { guard: 'atCampfire', target: 'camping' },
                { guard: 'atRival', target: 'challenged' },
                { guard: 'atTale', target: 'pondering' },
                { target: 'exploring' },
              ],
            },
          },
          fighting: {
            description: 'The battle machine runs a fight with a pack.',
            entry: 'beginBattle',
            invoke: {
              ...childBattle,
              onDone: [
                { guard: 'finalBossSlain', target: '#descent.won', actions: 'win' },
                { guard: 'battleWon', target: 'stopping', actions: 'claimSpoils' },
                { guard: 'battleFled', target: 'exploring', actions: 'breakOff' },
                { target: '#descent.lost', actions: 'beSlain' },
              ],
            },
          },
          drafting: {
            description:
              'Waits for the player to take a technique or a spell, or to give out a level.',
            on: { DRAFT: { target: 'stopping', actions: 'draft' } },
          },
          choosingRelic: {
            description: 'Waits for the player to take one of three relics.',
            on: { TAKE_RELIC: { target: 'exploring', actions: 'takeRelic' } },
          },
          choosingStairs: {
            description: 'Waits for the player to pick one of the ways down.',
            on: { TAKE_STAIRS: { target: '#descent.descending', actions: 'takeStairs' } },
          },
          pondering: {
            description: 'Waits for the player to decide what to do about an event.',
            on: { ANSWER: { target: 'stopping', actions: 'answer' } },
          },
          shopping: {
            description: 'Waits for the player to buy something, or leave.',
            on: { BUY: { target: 'shopping', actions: 'buy' }, LEAVE: leave },
          },
          camping: {
            description: 'Waits for the player to rest, train or raise a wizard, or leave.',
            on: { CAMP: { target: 'exploring', actions: 'camp' }, LEAVE: leave },
          },
          challenged: {
            description: 'Waits for the answer to a wager from a rival.',
            on: { ACCEPT: { target: 'duelling', actions: 'acceptChallenge' }, LEAVE: leave },
          },
          duelling: {
            description: 'The battle machine runs a Duel with the rival.',
            entry: 'beginBattle',
            invoke: { ...childBattle, onDone: { target: 'exploring', actions: 'settleWager' } },
          },
        },
      },
      won: { description: 'The final boss is dead.', type: 'final' },
      lost: { description: 'The hero has fallen, or the run was abandoned.', type: 'final' },
    },
  });
