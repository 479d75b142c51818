import type { GameEvent } from '../core/events';
import type { StepLine } from './journal/format';
import type { Milestone } from './types';

const WORTH_TELLING: readonly GameEvent['type'][] = [
  'hero-made',
  'floor-entered',
  'battle-began',
  'battle-ended',
  'duel-settled',
  'joined',
  'relic-taken',
  'level-up',
  'fell',
  'revived',
];

export function milestonesOf({ step, stage, events }: StepLine): Milestone[] {
  return events
    .filter((event) => WORTH_TELLING.includes(event.type))
    .map((event) => ({ step, stage, event }));
}
