import type { Ruleset } from '../../../content/ruleset';
import type { Spell, Status, Technique } from '../../../content/schema/entries';

/** What the aims that depend on an effect's owner are called. */
export type Voice = Record<'self' | 'target' | 'others', string>;

export const PARTY_VOICE: Voice = {
  self: 'whoever did it',
  target: 'the target',
  others: 'every other monster',
};
export const MONSTER_VOICE: Voice = { self: 'itself', target: 'its victim', others: 'its allies' };

/** All that the words of a rule depend on, besides the rule. */
export interface Wording {
  ruleset: Ruleset;
  /** The floor that growing amounts are given for. */
  depth: number;
  voice: Voice;
  /** In a status, the points that its bearer has. Without them, the rule is told in general. */
  points?: number;
  /** The hero's move that the rule is of. The hero is then the subject of its sentences. */
  move?: Technique;
  spell?: Spell;
  /** Whether a wizard sets the rule off, and not the hero. */
  byWizard?: boolean;
  /** What the measure `amount` is the size of, at the moment that the rule waits for. */
  amount?: string;
}

/** Whether the rule's owner is the subject of its sentence, as a monster or a status's bearer is. */
export const isSubject = ({ self }: Voice): boolean => self === MONSTER_VOICE.self;

/** What the points of a status stand for, which decides how it is spoken of. */
export function pointsMean(status: Status): 'strength' | 'countdown' | 'rounds' | 'nothing' {
  const { soaks, foretells, fades, stacking, prevents, modifiers = [], triggers = [] } = status;
  const parts = [...modifiers, ...triggers.flatMap(({ effects }) => effects)];
  if (soaks || foretells || parts.some((part) => 'perPoint' in part)) return 'strength';
  // Points that only add up are there for some other rule to count.
  if (!fades) return stacking === 'sum' ? 'strength' : 'nothing';
  // One that hinders while it lasts is no mere wait for what follows it.
  return !prevents && triggers.some(({ on }) => on === 'expiry') ? 'countdown' : 'rounds';
}
