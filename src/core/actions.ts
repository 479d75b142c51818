import type { Element } from './elements';
import type { Direction } from './grid';

export type DuelAction = { type: 'attack' } | { type: 'defend' };

export type HeroAction =
  | { type: 'hero-attack'; target: string }
  | { type: 'hero-defend'; target: string }
  /** `technique` is its id, whether or not it has been improved. */
  | { type: 'technique'; technique: string; target?: string };

export type WizardAction =
  /** `spell` is its place among the wizard's spells, from 1. */
  | { type: 'cast'; wizard: Element; spell: number; target: string }
  | { type: 'swap'; wizard: Element }
  | { type: 'check-vulnerability'; wizard: Element; target: string }
  | { type: 'check-resistance'; wizard: Element; target: string }
  | { type: 'check'; wizard: Element; target: string }
  | { type: 'special'; wizard: Element; target: string }
  | { type: 'skip' };

/** `target` is present when the item needs one: a monster, `hero` or a wizard. */
export type ItemAction = { type: 'use'; item: string; target?: string };

/** What uses up a turn in battle. */
export type TurnAction = DuelAction | HeroAction | WizardAction | ItemAction;

export type FieldAction =
  { type: 'deploy'; wizard: Element } | { type: 'revive'; wizard: Element } | { type: 'decline' };

export type WalkAction =
  | { type: 'move'; direction: Direction }
  | { type: 'wait' }
  | { type: 'explore' }
  | { type: 'descend' }
  /** Walks to one of the view's `things`, and into it. */
  | { type: 'travel'; target: string }
  /** A wizard turns the ground under a pack against it. */
  | { type: 'ploy'; target: string }
  /** A few steps of `explore` or `descend`, so that a key can stop a long walk. */
  | { type: 'stride'; goal: 'explore' | 'descend' };

export type SiteAction =
  | { type: 'take-relic'; relic: string }
  | { type: 'buy'; ware: number }
  | { type: 'camp-rest' }
  | { type: 'camp-train'; wizard: Element }
  | { type: 'camp-raise'; wizard: Element }
  /** `option` is its place among a tale's, from 0. */
  | { type: 'answer'; option: number }
  | { type: 'accept' }
  | { type: 'leave' };

export type BuildAction =
  | { type: 'pick-class'; class: string }
  | { type: 'pick-wizard'; wizard: Element }
  /** `replace` is the id of the technique that makes room, when the hero has none. */
  | { type: 'draft'; choice: string; replace?: string }
  | { type: 'pass' };

export type Action =
  | TurnAction
  | FieldAction
  | WalkAction
  | SiteAction
  | BuildAction
  | { type: 'pick-hero'; hero: number }
  /** `way` is its place among the stairs on offer, from 0. */
  | { type: 'take-stairs'; way: number }
  | { type: 'flee' }
  | { type: 'forfeit' }
  | { type: 'abandon' };

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** `offered` may be anything that came in from outside. The order of its fields does not matter. */
export function isSameAction(legal: Action, offered: object): boolean {
  const fields: Record<string, unknown> = legal;
  if (legal.type !== (offered as typeof fields).type) return false;
  for (const key in fields) {
    if (fields[key] !== (offered as typeof fields)[key]) return false;
  }
  return Object.keys(offered).length === Object.keys(legal).length;
}
