import type { Ruleset } from '../../content/ruleset';
import type { DamageEvent, GameEvent } from '../../core/events';
import { isAlly } from './names';
import { capital } from './phrases';

/** The name of the status, mark or relic that did some damage, if it was one of those. */
export function passiveBehind(
  ruleset: Ruleset,
  events: readonly GameEvent[],
  hit: DamageEvent,
): string | undefined {
  const { cause, element, source } = hit;
  if (cause === 'mark') return element ? capital(ruleset.marks[element].name) : 'A mark';
  if (Object.hasOwn(ruleset.statuses, cause)) return capital(ruleset.status(cause).name);
  // A relic is announced once, before the first of its hits. One on the other side is not its work.
  const isAlike = (it: GameEvent): boolean =>
    it.type === 'damage' &&
    it.cause === cause &&
    it.source === source &&
    isAlly(it.target) === isAlly(hit.target);
  const lead = events.slice(0, events.indexOf(hit)).findLast((it) => !isAlike(it));
  return cause === 'effect' && lead?.type === 'relic-fired'
    ? ruleset.relic(lead.relic).name
    : undefined;
}
