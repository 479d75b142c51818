import { entityOf, type World } from '../../components/world';
import type { Action, ItemAction } from '../../core/actions';
import type { Range } from '../../core/dice';
import type { Element, Slots } from '../../core/elements';
import { eventsOf, type EventOf } from '../../core/events';
import { at } from '../../core/lists';
import type { DuelSeat } from '../../core/modes';
import { inBattle } from '../../systems/battle/state';
import { restParty } from '../../systems/descent/sites';
import { theHero } from '../../systems/roster';
import { fullSlots } from '../../systems/slots';
import { costOf } from '../../systems/stamina';
import type { Belief } from '../fork/belief';
import { Trial } from '../fork/trial';
import { duelOdds, type DuelOdds } from './duel';
import { forecast, type Risk } from './forecast';
import { becomesRest, preview, type Preview } from './preview';
import { blowWorkings, workingsOf, type Working } from './sums';
import { isWasted } from './waste';
import { comingBlow } from './wind-up';

export type { DuelOdds, Exchange, Strike } from './duel';
export type { Risk } from './forecast';
export type { Change } from './changes';
export type { Preview } from './preview';
export type { Working } from './sums';

/** The exact answers to what a player might ask at one step. It goes on answering for that step. */
export interface Odds {
  /** `null` for an action that changes nobody. The action must be legal. */
  preview(action: Action): Preview | null;
  /** What the rest of the round would do to each unit on the field, were this its last action. */
  forecast(action?: Action): Risk[];
  /** Whether an item would be spent for nothing, in battle or on the map. The use must be legal. */
  wastes(action: ItemAction): boolean;
  /** Whom a rest at a campfire would heal, and how far. */
  rest(): EventOf<'healed'>[];
  duel(seat: DuelSeat): DuelOdds;
  /** The sums behind an action, or behind the blows of the monster with this id. */
  workings(subject: Action | string): Working[];
  /** What the party's hero pays for a move, by its key. */
  cost(key: string): { stamina: number; health: number };
  /** The casts with which a wizard starts a battle. */
  slots(wizard: Element): Slots;
  /** What a blow of this size from a monster will come to in so many rounds, if it is left alone. */
  blow(monster: string, base: Range, rounds: number): Range;
}

function remembering<Answer>(): (question: string, answer: () => Answer) => Answer {
  const answers = new Map<string, Answer>();
  return (question, answer) => {
    if (!answers.has(question)) answers.set(question, answer());
    return answers.get(question) as Answer;
  };
}

/** The fork is made when it is first needed, and each answer is worked out once. */
export function oddsOf(belief: Belief): Odds {
  let made: Trial | undefined;
  const trial = (): Trial => (made ??= new Trial(belief));
  const world = (): World => trial().world;
  const [previews, forecasts, wastes, duels, blows] = [
    remembering<Preview | null>(),
    remembering<Risk[]>(),
    remembering<boolean>(),
    remembering<DuelOdds>(),
    remembering<Range>(),
  ];
  // Every move that becomes a rest becomes the same one.
  const keyOf = (action?: Action): string =>
    action && becomesRest(world(), action) ? 'rest' : JSON.stringify(action);
  return {
    preview: (action) =>
      previews(keyOf(action), () => (inBattle(world()) ? preview(trial(), action) : null)),
    forecast: (action) =>
      forecasts(keyOf(action), () => (inBattle(world()) ? forecast(trial(), action) : [])),
    wastes: (action) => wastes(keyOf(action), () => isWasted(trial(), action)),
    rest: () =>
      at(
        trial().each(restParty, (events) => eventsOf(events, 'healed')),
        0,
      ).value,
    duel: (seat) => duels(seat, () => duelOdds(trial(), seat)),
    workings: (it) =>
      typeof it === 'string'
        ? blowWorkings(world(), entityOf(world(), it))
        : workingsOf(trial(), it),
    cost: (key) => costOf(world(), theHero(world()), key),
    slots: (wizard) => fullSlots(world(), entityOf(world(), wizard)),
    blow: (id, base, rounds) =>
      blows(JSON.stringify([id, base, rounds]), () => comingBlow(belief, id, base, rounds)),
  };
}
