import type { World } from '../components/world';
import type { Action, ActionOf } from '../core/actions';
import { keysOf } from '../core/lists';

/** A machine keeps no game facts of its own, only a way to the world that has them. */
export interface WorldContext {
  world: World;
}

/** What a player's actions are called in the charts, and the types of action that each name covers. */
const EVENT_NAMES = {
  SEAL: ['attack', 'defend'],
  ACT: [
    'hero-attack',
    'hero-defend',
    'technique',
    'cast',
    'swap',
    'check',
    'check-vulnerability',
    'check-resistance',
    'special',
    'skip',
  ],
  USE: ['use'],
  DEPLOY: ['deploy'],
  REVIVE: ['revive'],
  DECLINE: ['decline'],
  ENLIST: ['pick-class', 'pick-wizard'],
  DRAFT: ['draft', 'pass'],
  PICK_HERO: ['pick-hero'],
  WALK: ['move', 'wait', 'explore', 'descend', 'travel', 'stride', 'ploy'],
  TAKE_RELIC: ['take-relic'],
  TAKE_STAIRS: ['take-stairs'],
  ANSWER: ['answer'],
  BUY: ['buy'],
  CAMP: ['camp-rest', 'camp-train', 'camp-raise'],
  FLEE: ['flee'],
  FORFEIT: ['forfeit'],
  ACCEPT: ['accept'],
  LEAVE: ['leave'],
  ABANDON: ['abandon'],
} as const satisfies Record<string, Action['type'][]>;

type Names = typeof EVENT_NAMES;

export type PlayerEvent = {
  [Name in keyof Names]: { type: Name; action: ActionOf<Names[Name][number]> };
}[keyof Names];

export function eventFor(action: Action): PlayerEvent {
  const covers = (name: keyof Names): boolean => EVENT_NAMES[name].some((it) => it === action.type);
  return { type: keysOf(EVENT_NAMES).find(covers), action } as PlayerEvent;
}
