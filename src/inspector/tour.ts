import type { Action } from '../core/actions';
import type { Session, Store } from '../storage/types';
import type { Topic } from './explain/line';
import type { Place } from './timeline';

export interface Lesson {
  title: string;
  text: string;
  /** The instant that it is about. */
  place: Place;
  /** A part of the inspector, or the answer to a question. */
  shows: 'game' | 'entities' | 'chart' | 'timeline' | Topic;
  /** Something to do on a screen, before going on. */
  task?: string;
}

export const TOUR_NAME = 'Engine tour';

export const TOUR_BLURB = 'Five minutes inside one turn: entities, systems, states and guards.';

const ACTIONS: Action[] = [
  { type: 'deploy', wizard: 'fire' },
  { type: 'cast', wizard: 'fire', spell: 1, target: 'm1' },
];

/** Plays the tour's turn, unsaved. The Campaign's rules are frozen, so this seed's imp lives to strike back. */
export async function playTourTurn(store: Store): Promise<Session> {
  const session = await store.startUnsaved({ mode: 'campaign', seed: 'oak' });
  for (const action of ACTIONS) session.submit(action);
  return session;
}

const BEFORE = { step: 1, index: 1 };
const CAST = { step: 2, index: 0 };
const BLOW = { step: 2, index: 1 };
const AFTER = { step: 2, index: 4 };

export const LESSONS: readonly Lesson[] = [
  {
    title: 'One turn',
    text: 'Fire faces an imp, and is about to cast Firebolt. We will follow that one turn through the real engine. Two ideas run it: a world of entities holds every fact, and a state machine decides what happens when.',
    place: BEFORE,
    shows: 'game',
  },
  {
    title: 'Entities',
    text: 'An entity is a thing in the game, and it is nothing but a number. The wizard is one and the imp is one, but so are the battle, the spell and the run itself. There is no Wizard class and no Monster class. The short names, such as m1 for the imp, are only for us.',
    place: BEFORE,
    shows: 'entities',
    task: 'Move up and down to open each entity.',
  },
  {
    title: 'Components',
    text: 'A component is a little plain data that is attached to an entity. It has no behaviour. This entity is a monster only because it has the component Monster, and can be hurt only because it has Health. The wizard has the very same Health, so one piece of code can hurt them both.',
    place: BEFORE,
    shows: { about: 'entity', id: 'm1' },
    task: 'Move down to Health and choose it, to see who else has it.',
  },
  {
    title: 'Queries',
    text: 'Code finds entities by their components, with a query. This one asks for all that have Health and lack Monster, and so it finds the party. Attach a component or take it away, and the entity joins or leaves every such query at once. That is how a monster is queued to move, as we shall see.',
    place: BEFORE,
    shows: { about: 'query', text: 'Health !Monster' },
  },
  {
    title: 'States',
    text: 'The world holds the facts, but not what happens next. That is the work of a state machine, which is always in one state at each level. Now it is in wizardChoosing, inside round, inside battle. In this state it does nothing at all but wait for you.',
    place: BEFORE,
    shows: 'chart',
  },
  {
    title: 'Events',
    text: 'An event is a message, and only an event moves the machine. These are the four that wizardChoosing has a transition for. Choosing Firebolt sends it ACT, which leads to the state resolving. A state ignores every other event, so nobody can cast while the monsters move.',
    place: BEFORE,
    shows: { about: 'state', id: 'battle.round.wizardChoosing' },
  },
  {
    title: 'Systems',
    text: 'ACT has come, and entering resolving ran takeTurn. That is a system: a plain function that queries the world and writes to it. It called castSpell, and so on down to hurt, which changed the Health of m1. The machine says when, and the systems say what.',
    place: CAST,
    shows: { about: 'instant' },
    task: 'Move down until you find the line that changes m1.Health.',
  },
  {
    title: 'Guards',
    text: 'Its work done, resolving raised the event RESOLVED, which has four transitions. A guard is the yes-or-no question on one. They are tried in order, and the first yes wins. isDecided read the Health of both sides, and said no. So did the others, which left "else": the monsters move.',
    place: BLOW,
    shows: { about: 'instant' },
    task: 'Further down, see the imp gain the component Queued, and lose it.',
  },
  {
    title: 'Who changed this?',
    text: 'The imp has struck. Any system may write to any component, so "who changed this?" is the first question in debugging such a game. The inspector knows the last writer of each. Here it is hurt again: the system that hurt the imp, called this time for a monster.',
    place: BLOW,
    shows: { about: 'component', name: 'Health', entity: 'fire' },
  },
  {
    title: 'Round to the next choice',
    text: 'Each brief state raises the event that leads on: MOVED, ENDED, READY. After five transitions the machine is back in wizardChoosing, and waits. All of this took place between your key and the next drawing of the screen. The timeline keeps it, so that you can go back.',
    place: AFTER,
    shows: 'timeline',
    task: 'Move up and down to go through the turn.',
  },
  {
    title: 'The turn as a whole',
    text: 'Systems also report what they did, as the small events at the end of this list. Those move no machine: the log is written from them. Each number has its sum. The roll of Firebolt stays secret, because it would give away what the monster fears before you check.',
    place: AFTER,
    shows: { about: 'turn' },
  },
  {
    title: 'What if?',
    text: 'The machine keeps nothing of its own, and the world is plain data. So a copy of the world is a whole game, which can be played in a sandbox. The odds that you see in battle are worked out on such copies too.',
    place: AFTER,
    shows: { about: 'choices' },
    task: 'Move down to another action and choose it, to compare.',
  },
];

export const TOUR_SUMMARY =
  'Entities are numbers, components are their data, and systems change it. A machine waits in a state, an event moves it, and guards choose which way.';
